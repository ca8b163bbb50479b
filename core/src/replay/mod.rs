//! Games written down as text, and played back. The format is in `docs/files.md`.

mod parse;
mod playback;
mod record;

pub use parse::{Replay, VERSION};
pub use playback::Playback;
pub use record::{Recorder, RecorderPosition};
