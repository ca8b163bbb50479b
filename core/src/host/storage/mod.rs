//! The file operations that the host needs, on disk or in memory.

mod disk;
mod memory;

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};

pub use disk::DiskStorage;
pub use memory::MemoryStorage;

pub(super) const MEBIBYTE: u64 = 1 << 20;

/// An exclusive lock, which is released when this is dropped.
pub type Lock = Box<dyn Debug + Send>;

/// A file system.
pub trait Storage: Debug + Send + Sync {
    /// The contents of a file, unless it is larger than `max_mebibytes`.
    fn read(&self, path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>>;

    /// Writes a file atomically: a reader or a crash sees either all of it or the old one.
    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// The files in a directory, in no particular order.
    fn list(&self, directory: &Path) -> io::Result<Vec<PathBuf>>;

    /// Locks `path`, creating it and its directory. Returns `None` if it is locked already.
    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>>;
}

fn check_size(contents: Vec<u8>, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    if contents.len() as u64 > max_mebibytes * MEBIBYTE {
        let message = format!("larger than the limit of {max_mebibytes} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(contents)
}
