//! What identifies a player's key.

use russh::keys::{HashAlg, PublicKey};

/// Identifies a player's key, in a form that is safe as a file name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyId(pub String);

impl KeyId {
    pub fn of(key: &PublicKey) -> Self {
        let digest = key.fingerprint(HashAlg::Sha256);
        Self(digest.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
