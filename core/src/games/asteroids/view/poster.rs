//! The picture on the menu.

use super::actors::Actors;
use super::guide::{alien_at, draw_still, rocks};
use crate::games::asteroids::rules::alien::Kind;
use crate::games::asteroids::rules::rock::Size;
use crate::games::asteroids::rules::ship::Ship;
use crate::games::asteroids::rules::shot::{Shot, Side};
use crate::geometry::Rect;
use crate::scene::Scene;

pub fn poster(frame: Rect, scene: &mut Scene) {
    let ship = Ship { heading: -0.35, thrusting: true, ..Ship::new(frame.at(0.2, 0.74)) };
    let shot = |seconds: f32| Shot {
        body: Shot::fired_by(&ship).body.after(seconds),
        side: Side::Player,
        travelled: 100.0,
    };
    let rocks = rocks([
        (Size::Large, frame.at(0.84, 0.3)),
        (Size::Medium, frame.at(0.68, 0.83)),
        (Size::Small, frame.at(0.52, 0.16)),
        (Size::Small, frame.at(0.92, 0.84)),
    ]);
    let alien = Some(alien_at(Kind::Large, frame.at(0.2, 0.17)));
    draw_still(
        Actors { rocks: &rocks, shots: &[shot(0.2)], alien, ship: Some(ship), ticks: 0 },
        scene,
    );
}
