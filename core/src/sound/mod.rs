//! Effects and music, written as notes and synthesised a sample at a time as they play.

mod cue;
pub mod cues;
mod tune;
mod voice;

pub use cue::{Cue, CueSamples, Note};
pub use tune::{Track, Tune, TuneSamples};
pub use voice::{Instrument, SAMPLES_PER_SECOND};
