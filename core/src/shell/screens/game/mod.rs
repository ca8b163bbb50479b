//! A match on the screen, under one of three overlays: playing, paused or ended.

mod best;
mod drag_tip;
mod ended;
mod outcome;
mod overlay;
mod paused;
mod playing;
mod race;
mod result;
mod screen;

pub use outcome::draw_result;
pub use overlay::{
    Command as GameCommand, PAUSE_KEYS, cover_game, draw_corner_label, draw_headline, draw_paused,
};
pub use playing::{Playing, captures};
pub use result::finish;
pub use screen::GameScreen;
