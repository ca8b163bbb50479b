//! Asteroids: a ship without drag, in a field of rocks that has no edges.

mod alien;
mod autopilot;
mod cabinet;
mod collisions;
mod controls;
mod draw;
mod effects;
mod glimpse;
mod haven;
mod heartbeat;
mod helm;
mod outline;
mod rock;
mod rules;
mod ship;
mod shot;
mod sounds;
mod space;
mod state;
#[cfg(test)]
mod trials;

pub use cabinet::CABINET;
