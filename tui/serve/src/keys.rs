//! What identifies a player's key.

use std::fmt;

use russh::keys::{HashAlg, PublicKey};
use serde::{Deserialize, Serialize};

/// As much of an id as people are shown.
const SHORT_DIGITS: usize = 12;

/// Identifies a player's key, in a form that is safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct KeyId(pub String);

impl KeyId {
    pub fn of(key: &PublicKey) -> Self {
        let digest = key.fingerprint(HashAlg::Sha256);
        Self(digest.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Display for KeyId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.SHORT_DIGITS$}", self.0)
    }
}
