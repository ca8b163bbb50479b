//! A file system in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Lock, Storage, check_size};

/// Files that last only as long as this value and its clones, for a server's guests and for tests.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    files: BTreeMap<PathBuf, Vec<u8>>,
    locked: BTreeSet<PathBuf>,
}

#[derive(Debug)]
struct MemoryLock {
    storage: MemoryStorage,
    path: PathBuf,
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.storage.state().locked.remove(&self.path);
    }
}

impl MemoryStorage {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
        let contents = self.state().files.get(path).cloned().ok_or(io::ErrorKind::NotFound)?;
        check_size(contents, max_mebibytes)
    }

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.state().files.insert(path.to_owned(), contents.to_vec());
        Ok(())
    }

    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.state();
        Ok(state.files.keys().filter(|path| path.parent() == Some(directory)).cloned().collect())
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        if !self.state().locked.insert(path.to_owned()) {
            return Ok(None);
        }
        Ok(Some(Box::new(MemoryLock { storage: self.clone(), path: path.to_owned() })))
    }
}
