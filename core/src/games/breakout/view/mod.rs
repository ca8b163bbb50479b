//! Drawing. Nothing here affects the rules.

mod effects;
mod field;
mod guide;
mod hud;
mod pictograms;
mod poster;
mod style;

pub use effects::Effects;
pub use guide::GUIDE;
pub use poster::{poster, preview};

use super::rules::State;
use crate::scene::Scene;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    field::draw(game, effects, scene);
    hud::draw(game, scene);
}
