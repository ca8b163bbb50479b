//! Tumbler: park balls on levers, then spill them all at once.

mod autopilot;
mod cabinet;
mod controls;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
