//! Breakout: a paddle, a ball and a wall of bricks.

mod autopilot;
mod ball;
mod cabinet;
mod controls;
mod draw;
mod paddle;
mod rules;
mod sounds;
mod sweep;
#[cfg(test)]
mod trials;
mod wall;

pub use cabinet::CABINET;
