//! The field in play.

use super::actors::{self, Actors};
use super::effects::Effects;
use super::sky;
use crate::games::asteroids::rules::State;
use crate::games::asteroids::rules::steering::Manoeuvre;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::{Backdrop, Geometry, Scene, palette};

/// Above the shell's own headlines.
const BANNER_AT: Vec2 = vec2(WORLD.centre().x, 70.0);
const BANNER_HEIGHT: f32 = 48.0;
const TOW_MARK_RADIUS: f32 = 10.0;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    scene.backdrop = Backdrop::Stars;
    sky::draw(game.level, game.ticks, scene);
    if game.rocks.is_empty() && game.lives > 0 {
        let banner = format!("LEVEL {}", game.level + 1);
        scene.title(BANNER_AT, BANNER_HEIGHT, &banner, [palette::PINK; 2]);
    }
    if let (Manoeuvre::Tow(centre), Some(_)) = (game.steering.manoeuvre, game.ship) {
        scene.add(Geometry::Ring { centre, radius: TOW_MARK_RADIUS }, palette::BLUE).glowing(4.0);
    }
    let State { ref rocks, ref shots, alien, ship, ticks, .. } = *game;
    let actors = Actors { rocks, shots, alien, ship, ticks };
    effects.draw(scene);
    actors::draw(actors, scene.flash(game.heartbeat.pulse()), scene);
}
