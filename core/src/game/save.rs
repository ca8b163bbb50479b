//! Snapshots of a game's state, which are JSON objects with a `version`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::diagnostic::Diagnostic;

/// Why a saved game cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// It cannot be parsed, or its state is impossible.
    #[error("the saved game is damaged")]
    Damaged,
    /// Its version is a later one.
    #[error("the saved game is from a newer Dotcade")]
    Newer,
    /// It was played on a different file. The text names the kind of file.
    #[error("the saved game is of another {0}")]
    WrongContent(&'static str),
}

impl From<LoadError> for Vec<Diagnostic> {
    fn from(error: LoadError) -> Self {
        vec![Diagnostic::new(1, error.to_string())]
    }
}

/// Reads a saved game of this `version`. The caller must still check that it is a possible one.
pub fn read_save<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, LoadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    match serde_json::from_slice::<Header>(text.as_bytes()) {
        Ok(header) if header.version > version => Err(LoadError::Newer),
        Ok(header) if header.version == version => {
            serde_json::from_slice(text.as_bytes()).map_err(|_| LoadError::Damaged)
        }
        _ => Err(LoadError::Damaged),
    }
}
