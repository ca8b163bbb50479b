//! Breakout: a paddle, a ball and a wall of bricks.
//!
//! One `engine` plays all three modes. A mode is a list of `levels` and a set of `rules`.

mod autopilot;
mod cabinet;
mod controls;
mod engine;
mod levels;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
