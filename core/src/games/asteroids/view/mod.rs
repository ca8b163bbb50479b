//! Drawing. Nothing here affects the rules.
//!
//! Everything on the field is drawn twice. The [`detailed`] picture is exact, and all of it is
//! decoration. The [`simplified`] one stands in for it in a terminal.

mod actors;
mod detailed;
mod effects;
mod field;
mod guide;
mod hud;
mod poster;
mod ship_sampler;
mod simplified;

pub use effects::Effects;
pub use guide::GUIDE;
pub use poster::poster;

use super::rules::State;
use crate::scene::Scene;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    field::draw(game, effects, scene);
    hud::draw(game, effects, scene);
}
