//! Plays in a minifb window.

mod keys;
mod letterbox;
#[cfg(any(target_os = "macos", windows))]
mod polled;
mod run;
#[cfg(not(any(target_os = "macos", windows)))]
mod x11;

pub use run::play;
