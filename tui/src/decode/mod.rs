//! From a terminal's bytes to events.

#[cfg(any(windows, test))]
pub mod console;
mod decoder;
mod event;
mod key;
#[cfg(test)]
mod tests;

pub use decoder::Decoder;
pub use event::{Capability, TerminalEvent};
