//! Reading and writing the files that a player names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::Error;
use crate::words;

pub(super) const MEBIBYTE: u64 = 1 << 20;

/// The directory for players' data: `given`, or else the platform's.
pub fn data_directory(given: Option<&Path>) -> Result<PathBuf, Error> {
    let usual = || {
        let places = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Error::Refused("there is no home directory: give --data-dir".into()))?;
        Ok(places.data_dir().join("dotcade"))
    };
    given.map_or_else(usual, |given| Ok(given.to_owned()))
}

/// The bytes of a file, unless it is larger than `max_mebibytes`.
pub(super) fn read_bytes(path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_mebibytes * MEBIBYTE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_mebibytes * MEBIBYTE {
        let cause = format!("larger than the limit of {max_mebibytes} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// The text of a file, unless it is larger than `max_mebibytes`.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, Error> {
    let bytes = read_bytes(path, max_mebibytes).map_err(about(path))?;
    Ok(words::from_file(&bytes))
}

/// Writes a file that the player asked for.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    fs::write(path, contents).map_err(about(path))
}

/// Finds out now, without changing it, whether a file could be written later.
pub(super) fn check_writable(path: &Path) -> Result<(), Error> {
    match File::create_new(path) {
        Ok(_) => fs::remove_file(path),
        Err(_) => File::options().append(true).open(path).map(drop),
    }
    .map_err(about(path))
}

fn about(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |source| Error::File { path: path.to_owned(), source }
}
