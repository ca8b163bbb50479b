//! Zuul: a text adventure, and the engine that plays any other from a file.

mod autopilot;
mod cabinet;
mod controls;
mod prompt;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
