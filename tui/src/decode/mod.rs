//! From a terminal's bytes to events.

mod decoder;
mod event;
#[cfg(test)]
mod tests;

pub use decoder::Decoder;
pub use event::{Capability, TerminalEvent};
