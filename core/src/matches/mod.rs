//! One game from start to end, with no screen attached.

mod checkpoints;
mod compensation;
mod driver;
mod forecast;
mod game_match;
mod journalling;
mod result;
#[cfg(test)]
mod tests;

pub use checkpoints::CheckpointId;
pub use compensation::MAX_COMPENSATED_LAG;
pub use driver::Driver;
pub use game_match::{Match, Phase, Recording};
pub use result::MatchResult;
