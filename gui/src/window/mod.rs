//! Plays in a minifb window.
//!
//! minifb opens the window and reads the keyboard everywhere. `portable` also has it read the mouse
//! and show frames. Where `x11` applies, it does those two jobs better.

mod backend;
mod keys;
mod letterbox;
mod open;
mod portable;
mod run;
#[cfg(not(any(target_os = "macos", windows)))]
mod x11;

pub use run::play;
