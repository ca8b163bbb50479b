//! The one engine behind every mode.

pub mod ball;
pub mod bonus;
mod brick;
mod capsule;
mod catching;
mod damage;
mod event;
mod flight;
mod game;
mod layout;
mod level;
mod munitions;
pub mod paddle;
mod save;
#[cfg(test)]
mod scenarios;
mod sweep;
mod timers;
#[cfg(test)]
mod trials;
mod wall;

pub use brick::{Brick, Hue, Kind};
pub use capsule::{CAPSULE_SIZE, Capsule};
pub use event::Event;
pub use flight::{NET_Y, Obstacle};
pub use game::{Breakout, Interlude};
pub use layout::Layout;
pub use level::Level;
