//! All that is seen and heard of a game. Nothing here changes a rule.

mod field;
mod guide;
mod looks;
mod pictures;
mod show;
mod status;

pub use guide::GUIDE;
pub use pictures::{poster, preview};
pub use show::Show;

use super::engine::Breakout;
use crate::scene::Scene;

pub fn draw(game: &Breakout, scene: &mut Scene) {
    field::draw(game, scene);
    status::draw(game, scene);
}
