//! The terminal front end: scenes in braille cells, sent as few bytes as they can be.
//!
//! A [`Session`] turns a terminal's bytes into events and scenes into bytes, and does no I/O, so
//! that the same code serves this process's terminal and one at the end of an SSH channel.

mod abilities;
mod cli;
mod decode;
mod encode;
mod frame_rate;
mod link;
mod local;
mod look;
mod modes;
mod render;
mod session;
mod size;

pub use cli::main;
pub use local::play;
pub use look::{Colors, Glyphs, Look};
pub use render::Screen;
pub use session::Session;
pub use size::Size;
