//! Versioned files that several programs may change at once, and that no crash can tear.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files;

/// The version of every stored format that is written, and the newest that is read.
const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 64;
/// A program that holds the lock for longer than this has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Why a stored file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// It is not what was written.
    #[error("{} is damaged, and was left as it is: {cause}", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong, and on which line.
        cause: serde_json::Error,
    },
    /// A later version wrote it.
    #[error("{} is from a newer Dotcade, and was left as it is", path.display())]
    Newer {
        /// The file.
        path: PathBuf,
    },
    /// The system refused.
    #[error("{}: {source}", path.display())]
    Unreachable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
}

impl StoreError {
    /// The trouble in one line of the screen, where `things` is what the file holds.
    pub(super) fn notice(&self, things: &str) -> String {
        match self {
            Self::Damaged { .. } => format!("The {things} file is damaged. It was left as it is."),
            Self::Newer { .. } => {
                format!("The {things} file is from a newer version, and is kept.")
            }
            Self::Unreachable { .. } => format!("Cannot save: this run's {things} will not last."),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// A JSON file that holds a `T`.
#[derive(Clone, Debug)]
pub struct Document<T> {
    path: PathBuf,
    holds: PhantomData<fn() -> T>,
}

impl<T: Default + Serialize + DeserializeOwned> Document<T> {
    /// The document at `path`, which need not exist.
    pub fn new(path: PathBuf) -> Self {
        Self { path, holds: PhantomData }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it holds. A missing or blank file holds the default.
    pub fn read(&self) -> Result<T, StoreError> {
        let bytes = match files::read_bytes(&self.path, MAX_MEBIBYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|source| self.unreachable(source))?,
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if json.trim_ascii().is_empty() {
            return Ok(T::default());
        }
        let is_newer =
            || serde_json::from_slice(json).is_ok_and(|Version { version }| version > VERSION);
        match serde_json::from_slice(json) {
            Ok(Envelope { version: ..=VERSION, data }) => Ok(data),
            Err(cause) if !is_newer() => {
                Err(StoreError::Damaged { path: self.path.clone(), cause })
            }
            _ => Err(StoreError::Newer { path: self.path.clone() }),
        }
    }

    /// Changes what it holds, with every other program locked out. A file that cannot be read is
    /// never written.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
        let _lock = self.lock().map_err(|source| self.unreachable(source))?;
        let mut data = self.read()?;
        change(&mut data);
        self.replace(&data).map_err(|source| self.unreachable(source))?;
        Ok(data)
    }

    fn lock(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        let deadline = Instant::now() + LOCK_PATIENCE;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    std::thread::sleep(LOCK_RETRY);
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Writes beside the file and renames, so that a reader or a crash sees all or nothing.
    fn replace(&self, data: &T) -> io::Result<()> {
        let mut json = serde_json::to_vec_pretty(&Envelope { version: VERSION, data })?;
        json.push(b'\n');
        let draft_path = self.path.with_extension("draft");
        let mut draft = File::create(&draft_path)?;
        draft.write_all(&json)?;
        draft.sync_all()?;
        fs::rename(draft_path, &self.path)
    }

    fn unreachable(&self, source: io::Error) -> StoreError {
        StoreError::Unreachable { path: self.path.clone(), source }
    }
}
