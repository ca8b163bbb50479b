//! Plays in a minifb window.
//!
//! minifb opens the window and reads the keyboard everywhere. `portable` also has it read the mouse
//! and show frames. On X11, `accelerator` does those two jobs better. `desktop` has what minifb
//! lacks on each platform, such as full screen.

#[cfg(not(any(target_os = "macos", windows)))]
mod accelerator;
mod backend;
mod desktop;
#[cfg(not(any(target_os = "macos", windows)))]
mod icon;
mod key_names;
mod keys;
mod letterbox;
mod open;
mod pixel_format;
mod portable;
#[cfg(not(any(target_os = "macos", windows)))]
mod presenter;
mod run;

pub use letterbox::{Letterbox, Scaling};
pub use pixel_format::PixelFormat;
#[cfg(not(any(target_os = "macos", windows)))]
pub use presenter::Presenter;
pub use run::play;
