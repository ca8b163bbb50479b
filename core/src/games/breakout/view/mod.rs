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

pub fn draw(game: &Breakout, show: &Show, scene: &mut Scene) {
    field::draw(game, show, scene);
    status::draw(game, scene);
}
