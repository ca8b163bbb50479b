//! Games written down as text: replays, which are played back, and journals, which are resumed.
//! The formats are in `docs/files.md`.

mod entry;
mod header;
pub mod journal;
mod playback;
mod record;
#[cfg(test)]
mod tests;
mod tokens;

pub use playback::{Playback, Replay};
pub use record::{Recorder, RecorderPosition};
