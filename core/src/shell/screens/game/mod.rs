//! A match on the screen, under one of three overlays: playing, paused or ended.

mod best;
mod drag_tip;
mod ended;
mod overlay;
mod paused;
mod playing;
mod result;
mod screen;

pub use overlay::PAUSE_KEYS;
pub use screen::GameScreen;
