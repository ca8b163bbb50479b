//! Saved games, which are JSON objects with a `version`.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::words::Problem;

/// Why a saved game cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It cannot be read, or no play could have led to it.
    #[error("the saved game is damaged")]
    Damaged,
    /// Its version is a later one.
    #[error("the saved game is from a newer Dotcade")]
    Newer,
    /// It was played on another file, of the kind that this names.
    #[error("the saved game is of another {0}")]
    Foreign(&'static str),
}

impl From<Refusal> for Vec<Problem> {
    fn from(refusal: Refusal) -> Self {
        vec![Problem::new(1, refusal.to_string())]
    }
}

/// Reads a saved game of this `version`. The caller must still check that it is a possible one.
pub fn read_save<T: DeserializeOwned>(text: &str, version: u32) -> Result<T, Refusal> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.version > version => Err(Refusal::Newer),
        Ok(header) if header.version == version => {
            serde_json::from_str(text).map_err(|_| Refusal::Damaged)
        }
        _ => Err(Refusal::Damaged),
    }
}
