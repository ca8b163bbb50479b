//! The window front end: scenes in a 640 by 480 framebuffer, one pixel to a unit.

mod cli;
#[cfg(windows)]
mod console;
mod export;
mod render;
mod window;

pub use cli::main;
pub use render::{Frame, HEIGHT, WIDTH};
#[cfg(not(any(target_os = "macos", windows)))]
pub use window::Presenter;
pub use window::{Letterbox, PixelFormat, Scaling};
