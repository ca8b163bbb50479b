//! From a terminal's bytes to what they report.

mod frames;
mod reports;
#[cfg(test)]
mod tests;

pub use frames::Decoder;
pub use reports::{Ability, Report};
