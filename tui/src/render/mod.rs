//! From a scene to cells.
//!
//! A scene is first placed: turned into marks in whole dots and cells. Only the lines whose marks
//! differ from the last frame's are then painted, and only the cells that differ are sent.

mod backdrop;
mod brick;
mod chrome;
mod mark;
mod paint;
mod screen;
mod shapes;
mod viewport;

pub use screen::Screen;
