//! Versioned JSON files, updated atomically and under a lock.

use std::io;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::storage::{Lock, Storage};

/// The version of every stored format that is written, and the newest that is read.
const VERSION: u32 = 1;
const MAX_MEBIBYTES: u64 = 64;
/// A program that holds the lock for longer than this has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Why a stored file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// It cannot be parsed.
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
    /// It cannot be read or written.
    #[error("{}: {source}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
}

impl StoreError {
    /// The error in one line of the screen, where `contents` is what the file holds.
    pub(super) fn notice(&self, contents: &str) -> String {
        match self {
            Self::Damaged { .. } => {
                format!("The {contents} file is damaged. It was left as it is.")
            }
            Self::Newer { .. } => {
                format!("The {contents} file is from a newer version, and is kept.")
            }
            Self::Io { .. } => format!("Cannot save: this run's {contents} will not last."),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// A JSON file that holds a `T`.
#[derive(Clone, Debug)]
pub struct JsonFile<T> {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    holds: PhantomData<fn() -> T>,
}

impl<T: Default + Serialize + DeserializeOwned> JsonFile<T> {
    /// The file at `path`, which need not exist.
    pub fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { storage, path, holds: PhantomData }
    }

    /// What it holds. A missing or blank file holds the default.
    pub fn read(&self) -> Result<T, StoreError> {
        let bytes = match self.storage.read(&self.path, MAX_MEBIBYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|source| self.io_error(source))?,
        };
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        if json.trim_ascii().is_empty() {
            return Ok(T::default());
        }
        let is_newer =
            || serde_json::from_slice(json).is_ok_and(|Version { version }| version > VERSION);
        match serde_json::from_slice(json) {
            Ok(Versioned { version: ..=VERSION, data }) => Ok(data),
            Err(cause) if !is_newer() => {
                Err(StoreError::Damaged { path: self.path.clone(), cause })
            }
            _ => Err(StoreError::Newer { path: self.path.clone() }),
        }
    }

    /// Changes what it holds, with every other program locked out. A file that cannot be read is
    /// never written.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T, StoreError> {
        let _lock = self.lock().map_err(|source| self.io_error(source))?;
        let mut data = self.read()?;
        change(&mut data);
        self.replace(&data).map_err(|source| self.io_error(source))?;
        Ok(data)
    }

    fn lock(&self) -> io::Result<Lock> {
        let (path, deadline) = (self.path.with_extension("lock"), Instant::now() + LOCK_TIMEOUT);
        loop {
            match self.storage.try_lock(&path)? {
                Some(lock) => return Ok(lock),
                None if Instant::now() < deadline => std::thread::sleep(LOCK_RETRY),
                None => return Err(io::Error::other("another program has it locked")),
            }
        }
    }

    fn replace(&self, data: &T) -> io::Result<()> {
        let mut json = serde_json::to_vec_pretty(&Versioned { version: VERSION, data })?;
        json.push(b'\n');
        self.storage.replace(&self.path, &json)
    }

    fn io_error(&self, source: io::Error) -> StoreError {
        StoreError::Io { path: self.path.clone(), source }
    }
}
