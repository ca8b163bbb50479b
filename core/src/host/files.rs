//! Reading and writing the files that a player names.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::error::Error;
use super::storage::{DiskStorage, Storage};
use crate::text;

/// The directory for players' data: `given`, or else the platform's.
pub fn data_directory(given: Option<&Path>) -> Result<PathBuf, Error> {
    let default = || {
        let directories = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Error::Refused("there is no home directory: give --data-dir".into()))?;
        Ok(directories.data_dir().join("dotcade"))
    };
    given.map_or_else(default, |given| Ok(given.to_owned()))
}

/// The text of a file, unless it is larger than `max_mebibytes`.
pub fn read_text(path: &Path, max_mebibytes: u64) -> Result<String, Error> {
    let bytes = DiskStorage.read(path, max_mebibytes).map_err(file_error(path))?;
    Ok(text::decode(&bytes))
}

/// Writes a file that the player asked for.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    DiskStorage.replace(path, contents.as_ref()).map_err(file_error(path))
}

fn file_error(path: &Path) -> impl FnOnce(io::Error) -> Error {
    |source| Error::File { path: path.to_owned(), source }
}
