//! Bosses: formations that move, shoot, and can be hurt only at their core.

mod fight;
mod formation;
#[cfg(test)]
mod tests;

pub use fight::{Boss, SHOT_RADIUS, ShotKind};
pub use formation::{BossKind, PartKind};
