//! The rules of every mode. [`State::tick`] advances them, and returns [`Event`]s.

pub mod ball;
pub mod bonus;
mod bonus_effects;
pub mod boss;
mod brick;
mod capsule;
mod course;
mod damage;
mod event;
mod finale;
mod flight;
mod layout;
pub mod level;
pub mod paddle;
pub mod rush;
mod save;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod timers;
pub mod tuning;
pub mod wall;
mod weapons;

pub use brick::{Brick, Hue, Kind};
pub use capsule::{CAPSULE_SIZE, Capsule};
pub use course::{ENDING_TICKS, Interlude};
pub use event::Event;
pub use flight::{NET_Y, Obstacle};
pub use layout::Layout;
pub use level::Level;
pub use state::State;
