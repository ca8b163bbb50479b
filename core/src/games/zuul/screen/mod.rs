//! The game on a screen: the line being typed, the story so far and the map.

mod draw;
mod editor;
mod map;
mod scrollback;

pub use draw::{SIDE_MAP, View, WIDE_MAP, draw};
pub use editor::Editor;
pub use map::{Map, draw_room};
pub use scrollback::Scrollback;
