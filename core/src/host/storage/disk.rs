//! The real file system.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Lock, MEBIBYTE, Storage, check_size};

/// The machine's file system.
#[derive(Clone, Copy, Debug)]
pub struct DiskStorage;

impl Storage for DiskStorage {
    fn read(&self, path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
        let mut contents = Vec::new();
        File::open(path)?.take(max_mebibytes * MEBIBYTE + 1).read_to_end(&mut contents)?;
        check_size(contents, max_mebibytes)
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        // A pipe or a device, such as /dev/stdout, has no old contents to protect.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(path, contents);
        }
        // Renaming over a symbolic link would replace the link, and not the file that it names.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft_path = draft_path(&path);
        let _ = fs::remove_file(&draft_path);
        let mut draft = File::create_new(&draft_path)?;
        let mut write = || {
            if let Some(existing) = &existing {
                draft.set_permissions(existing.permissions())?;
            }
            draft.write_all(contents)?;
            draft.sync_all()?;
            fs::rename(&draft_path, &path)
        };
        write().inspect_err(|_| _ = fs::remove_file(&draft_path))
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>> {
        let paths = fs::read_dir(directory)?.flatten().map(|entry| entry.path());
        Ok(paths.filter(|path| path.is_file()).collect())
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        if let Some(directory) = path.parent() {
            fs::create_dir_all(directory)?;
        }
        let file = File::create(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

/// The hidden file beside `path` that is written first, and then renamed to it.
fn draft_path(path: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([path.file_name().unwrap_or_default(), ".draft".as_ref()]);
    path.with_file_name(name)
}
