//! The rules of every mode. [`State::tick`] advances them, and returns [`Event`]s.

pub mod ball;
pub mod bonus;
mod bonus_effects;
mod brick;
mod capsule;
mod damage;
mod event;
mod flight;
mod layout;
pub mod level;
pub mod paddle;
mod save;
mod state;
pub mod tuning;
mod weapons;

mod sweep;
#[cfg(test)]
mod tests;
mod timers;
pub mod wall;

pub use brick::{Brick, Hue, Kind};
pub use capsule::{CAPSULE_SIZE, Capsule};
pub use event::Event;
pub use flight::{NET_Y, Obstacle};
pub use layout::Layout;
pub use level::Level;
pub use state::{Interlude, State};
