//! Breakout's music. All of it is in A minor or C major, so that the bricks' notes fit.

pub mod campaign;
mod classic;
mod rush;

pub use classic::CLASSIC;
pub use rush::Tension;
