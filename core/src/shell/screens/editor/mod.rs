//! The level editor: a canvas with its palette, a list of levels, questions, and test play.

mod canvas;
mod canvas_keys;
mod canvas_view;
mod command;
mod dialog;
mod help;
mod level_list;
mod palette;
mod playtest;
mod screen;
mod work;

pub use playtest::PlaytestScreen;
pub use screen::EditorScreen;
