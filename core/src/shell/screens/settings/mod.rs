//! SETTINGS, and the screen for rebinding keys behind it.

mod keys;
mod rows;
mod sample;
mod screen;

pub use screen::SettingsScreen;
