//! Games written down as text: replays, which are played back, and journals, which are resumed.
//! The formats are in `docs/files.md`.

mod cursor;
mod entry;
mod header;
pub mod journal;
mod kept;
mod playback;
mod record;
#[cfg(test)]
mod tests;
mod timeline;
mod tokens;

pub(crate) use cursor::{delay_after, step_unattended};
pub use header::{Credit, with_credit};
pub use kept::{Conclusion, KeptRun, from_journal};
pub use playback::{Playback, Rate};
pub use record::{Recorder, RecorderPosition};
