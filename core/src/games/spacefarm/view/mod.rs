//! Drawing, from back to front. Nothing here affects the rules.

mod camera;
mod effects;
mod field;
mod guide;
mod hud;
mod models;
mod objects;
mod poster;
mod shading;
mod sky;
#[cfg(test)]
mod tests;

use camera::Camera;
pub use effects::Effects;
pub use guide::GUIDE;
pub use poster::poster;

use super::controls::CROSSHAIR;
use super::rules::State;
use crate::geometry::{Rect, WORLD};
use crate::scene::{Backdrop, Scene};

/// All of the screen above the status line.
const VIEWPORT: Rect = Rect::new(0.0, 0.0, WORLD.max.x, 452.0);
/// This gives a view about 72 degrees wide.
const FOCAL_LENGTH: f32 = 440.0;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    let camera =
        Camera::new(game.ship.place, game.ship.orientation, CROSSHAIR, FOCAL_LENGTH, VIEWPORT);
    scene.backdrop = Backdrop::Plain;
    sky::draw(&camera, scene);
    field::draw(game, effects, &camera, scene);
    effects.draw_sparks(scene);
    hud::draw(game, effects, &camera, scene);
}
