//! Drawing. Nothing here affects the rules.

mod celebration;
mod effects;
mod field;
mod guide;
mod hud;
mod pieces;
mod poster;
mod preview;

pub use effects::Effects;
pub use guide::GUIDE;
pub use hud::shown_score;
pub use poster::poster;

use super::rules::State;
use crate::scene::Scene;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    field::draw(game, effects, scene);
    hud::draw(game, scene);
}
