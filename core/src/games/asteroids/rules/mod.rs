//! The rules. [`State::tick`] advances them, and returns [`Event`]s.

pub mod alien;
mod collisions;
mod event;
mod heartbeat;
pub mod outline;
pub mod rock;
mod safe_spawn;
pub mod ship;
pub mod shot;
pub mod space;
mod state;
pub mod steering;
#[cfg(test)]
mod tests;
mod tick;
pub mod tuning;

pub use event::Event;
pub use state::{POINTS_PER_LIFE, State};
pub use tick::SHIELD_TICKS;
