//! The server's own key, and the keys that it admits.

use std::io::{self, Write};
use std::path::Path;

use dotcade_core::diagnostic::Diagnostic;
use dotcade_core::host::{self, Error};
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PublicKey};

/// Room for ten thousand of the largest keys.
const MAX_MEBIBYTES: u64 = 16;

/// Identifies a player's key, in a form that is safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyId(pub String);

impl KeyId {
    pub fn of(key: &PublicKey) -> Self {
        let digest = key.fingerprint(HashAlg::Sha256);
        Self(digest.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

/// The key in `directory`, which is made the first time.
pub fn host_key(directory: &Path) -> Result<PrivateKey, Error> {
    let path = directory.join("host_key");
    if !path.exists() {
        make_host_key(directory, &path)
            .map_err(|source| Error::File { path: path.clone(), source })?;
    }
    #[cfg(unix)]
    if path.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o077 != 0) {
        return Err(Error::Refused(format!(
            "others can read {0}: run `chmod 600 {0}`",
            path.display()
        )));
    }
    PrivateKey::from_openssh(host::read_text(&path, MAX_MEBIBYTES)?).map_err(|cause| {
        Error::Refused(format!("{} is not a private key: {cause}", path.display()))
    })
}

fn make_host_key(directory: &Path, path: &Path) -> io::Result<()> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).map_err(io::Error::other)?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    std::fs::create_dir_all(directory)?;
    // A temporary file is private to its owner from the start.
    let mut draft = tempfile::NamedTempFile::new_in(directory)?;
    draft.write_all(key.to_openssh(LineEnding::LF).map_err(io::Error::other)?.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

/// The keys in a file of OpenSSH's `authorized_keys` format.
pub fn authorized(path: &Path) -> Result<Vec<KeyId>, Error> {
    let text = host::read_text(path, MAX_MEBIBYTES)?;
    let lines = text.lines().map(str::trim).zip(1..);
    let (mut keys, mut diagnostics) = (Vec::new(), Vec::new());
    for (line, number) in lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        match authorized_key(line) {
            Ok(key) => keys.push(key),
            Err(cause) => diagnostics.push(Diagnostic::new(number, cause)),
        }
    }
    if keys.is_empty() && diagnostics.is_empty() {
        diagnostics.push(Diagnostic::new(1, "there is no key here, so nobody could join"));
    }
    if diagnostics.is_empty() {
        Ok(keys)
    } else {
        Err(Error::Content { path: path.to_owned(), diagnostics })
    }
}

fn authorized_key(line: &str) -> Result<KeyId, String> {
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Ok(key) = PublicKey::from_openssh(&line) {
        return Ok(KeyId::of(&key));
    }
    let entry: Entry = line.parse().map_err(|_| "this is not a public key".to_owned())?;
    // Ignoring an option such as `from=` would admit more than the owner meant to.
    let is_met =
        |option: &&str| *option == "restrict" || (option.starts_with("no-") && *option != "no-pty");
    match entry.config_opts().iter().find(|option| !is_met(option)) {
        Some(option) => Err(format!("the option `{option}` is not supported")),
        None => Ok(KeyId::of(entry.public_key())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<KeyId>, Error> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        authorized(file.path())
    }

    fn public_key() -> PublicKey {
        PrivateKey::from(Ed25519Keypair::from_seed(&[7; 32])).public_key().clone()
    }

    #[test]
    fn the_host_key_is_made_once_and_is_private() {
        let directory = tempfile::tempdir().unwrap();
        assert_eq!(host_key(directory.path()).unwrap(), host_key(directory.path()).unwrap());
        #[cfg(unix)]
        {
            let readable = std::os::unix::fs::PermissionsExt::from_mode(0o644);
            std::fs::set_permissions(directory.path().join("host_key"), readable).unwrap();
            assert!(host_key(directory.path()).unwrap_err().to_string().contains("chmod 600"));
        }
    }

    #[test]
    fn an_untidy_file_admits_the_same_keys() {
        let key = public_key().to_openssh().unwrap();
        let untidy = format!(
            "\u{feff}# friends\r\n\r\n  {} Ada L \r\nrestrict {key} x",
            key.replace(' ', " \t")
        );
        assert_eq!(read(&untidy).unwrap(), vec![KeyId::of(&public_key()); 2]);
    }

    #[test]
    fn every_bad_line_is_named() {
        let key = public_key().to_openssh().unwrap();
        let error_for = read(&format!("{key}\nssh-ed25519 oops\nfrom=\"10.*\" {key} x\n"))
            .unwrap_err()
            .to_string();
        assert!(
            error_for.contains("line 2: this is not")
                && error_for.contains("line 3: the option `from="),
            "{error_for}"
        );
        assert!(read("\n").unwrap_err().to_string().contains("nobody could join"));
    }
}
