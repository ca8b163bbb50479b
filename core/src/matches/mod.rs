//! One game from start to end, with no screen attached.

mod checkpoints;
mod driver;
mod game_match;
mod result;
#[cfg(test)]
mod tests;

pub use checkpoints::CheckpointId;
pub use driver::Driver;
pub use game_match::{Match, Phase};
pub use result::{MatchResult, Progress};
