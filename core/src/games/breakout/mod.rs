//! Breakout: a paddle, a ball and a wall of bricks.
//!
//! The same `rules` play every mode. A mode is a list of `levels` and a `Tuning`.

mod autopilot;
mod bot;
mod cabinet;
mod controls;
mod editor;
mod level_map;
mod levels;
mod music;
mod rally;
mod rules;
mod sounds;
mod view;
mod worlds;

pub use cabinet::CABINET;
