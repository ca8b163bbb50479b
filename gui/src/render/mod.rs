//! From a scene to pixels.
//!
//! A scene is first turned into sprites with whole-number measures. Only the tiles whose sprites
//! differ from the last frame's are then painted.

mod backdrop;
mod brick;
mod canvas;
mod damage;
mod frame;
mod glyphs;
mod shapes;
mod sprite;
mod ui;

pub use canvas::{HEIGHT, WIDTH};
pub use frame::Frame;
