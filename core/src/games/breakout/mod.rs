//! Breakout: a paddle, a ball and a wall of bricks.
//!
//! The same `rules` play all three modes. A mode is a list of `levels` and a `Tuning`.

mod autopilot;
mod cabinet;
mod controls;
mod levels;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
