//! Asteroids: a ship without drag, in a field of rocks that wraps at its edges.

mod autopilot;
mod cabinet;
mod controls;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
