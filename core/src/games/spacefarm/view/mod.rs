//! SpaceFarming3D's pictures. Everything is painted from back to front.

mod hud;
mod lens;
pub mod pages;
mod paint;
mod scenery;
mod sky;
mod things;
#[cfg(test)]
mod trials;

use super::controls::CROSSHAIR;
use super::effects::Effects;
use super::rules::Farm;
use crate::geometry::{Rect, WORLD};
use crate::scene::{Backdrop, Scene};
use lens::Lens;

/// All of the screen above the status line.
const WINDSCREEN: Rect = Rect::new(0.0, 0.0, WORLD.max.x, 452.0);
/// This gives a view about 72 degrees wide.
const FOCAL_LENGTH: f32 = 440.0;

pub fn draw(farm: &Farm, effects: &Effects, scene: &mut Scene) {
    let lens = Lens::new(farm.ship.place, farm.ship.attitude, CROSSHAIR, FOCAL_LENGTH, WINDSCREEN);
    scene.backdrop = Backdrop::Plain;
    sky::draw(&lens, scene);
    scenery::draw(farm, effects, &lens, scene);
    effects.draw_sparks(scene);
    hud::draw(farm, effects, &lens, scene);
}
