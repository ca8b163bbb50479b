//! The cryptography that the server offers.

use dotcade_core::text;
use russh::{AlgorithmKind, Preferred, kex};

/// For clients that may use nothing else, as in FIPS mode.
const NIST_KEY_EXCHANGES: [kex::Name; 3] =
    [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
/// As much of a client's list of algorithms as the log shows.
const MAX_OFFER_COLUMNS: usize = 200;

/// russh's defaults, and the NIST key exchanges.
pub fn preferred() -> Preferred {
    let defaults = Preferred::default();
    Preferred { kex: [&defaults.kex[..], &NIST_KEY_EXCHANGES].concat().into(), ..defaults }
}

/// What the log says of a client that `offered` no algorithm of this kind that the server has.
pub fn explain_mismatch(kind: AlgorithmKind, offered: &[String]) -> String {
    let kind = match kind {
        AlgorithmKind::Kex => "key exchange",
        AlgorithmKind::Key => "host key type",
        AlgorithmKind::Cipher => "cipher",
        AlgorithmKind::Compression => "compression",
        AlgorithmKind::Mac => "MAC",
    };
    let offered = offered.join(",");
    format!("No {kind} in common. It offered {}", text::truncate(&offered, MAX_OFFER_COLUMNS))
}
