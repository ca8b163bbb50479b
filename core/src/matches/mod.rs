//! One game from start to end, with no screen attached.

mod checkpoints;
mod driver;
mod game_match;
mod journalling;
mod result;
#[cfg(test)]
mod tests;

pub use checkpoints::CheckpointId;
pub use driver::Driver;
pub use game_match::{Match, Phase, Recording};
pub use result::MatchResult;
