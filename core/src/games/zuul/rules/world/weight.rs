//! How heavy things are.

use std::fmt;

const PARTS_PER_UNIT: u64 = 100;
const MAX_UNITS: u64 = 1_000_000_000;

/// A weight, in hundredths so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(pub u64);

impl Weight {
    pub const fn whole(units: u64) -> Self {
        Self(units * PARTS_PER_UNIT)
    }

    /// Reads a number such as `3` or `0.25`.
    pub fn read(word: &str) -> Result<Self, String> {
        let number = |digits: &str| {
            digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse::<u64>().ok())?
        };
        let (units, parts) = word.split_once('.').unwrap_or((word, "0"));
        let units = number(units).filter(|&units| units <= MAX_UNITS);
        let parts = if parts.len() <= 2 { number(&format!("{parts:0<2}")) } else { None };
        units.zip(parts).map(|(units, parts)| Self(Self::whole(units).0 + parts)).ok_or_else(|| {
            format!("`{word}` is a bad weight: use a number like 3 or 0.25, from 0 to {MAX_UNITS}")
        })
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exact = format!("{}.{:02}", self.0 / PARTS_PER_UNIT, self.0 % PARTS_PER_UNIT);
        formatter.write_str(exact.trim_end_matches('0').trim_end_matches('.'))
    }
}
