//! Drawing. Nothing here affects the rules.

mod field;
mod guide;
mod hud;
mod map;
mod poster;
mod scrollback;

pub use field::{SIDE_MAP, WIDE_MAP};
pub use guide::GUIDE;
pub use map::Map;
pub use poster::poster;
pub use scrollback::Scrollback;

use super::prompt::Prompt;
use super::rules::state::State;
use super::rules::world::World;
use crate::scene::Scene;

/// All that the screen shows.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
    pub prompt: &'a Prompt,
    pub scrollback: &'a Scrollback,
    pub map_is_open: bool,
}

pub fn draw(view: View, scene: &mut Scene) {
    field::draw(view, scene);
    hud::draw_status(view.world, view.state, scene);
}
