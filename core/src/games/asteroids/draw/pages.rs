//! The poster and the pages of help.

use super::cast::Cast;
use super::{neon, sketch};
use crate::games::asteroids::alien::{self, Alien};
use crate::games::asteroids::rock::{Rock, Size};
use crate::games::asteroids::ship::{self, Ship};
use crate::games::asteroids::shot::{Shot, Side};
use crate::games::asteroids::space::Body;
use crate::games::asteroids::state::POINTS_PER_LIFE;
use crate::geometry::{Rect, Vec2, vec2};
use crate::rng::Rng;
use crate::scene::{Scene, line_y, palette};
use crate::words;

/// Gives the asteroids on these pages their shapes.
const SEED: u64 = 4;
const PICTURE_Y: f32 = line_y(5);

pub fn poster(frame: Rect, scene: &mut Scene) {
    let ship = Ship { heading: -0.35, burning: true, ..Ship::new(frame.at(0.2, 0.74)) };
    let shot = |distance: f32| Shot {
        body: Shot::fired_by(&ship).body.after(distance),
        side: Side::Player,
        travelled: 100.0,
    };
    let rocks = rocks([
        (Size::Large, frame.at(0.84, 0.3)),
        (Size::Medium, frame.at(0.68, 0.83)),
        (Size::Small, frame.at(0.52, 0.16)),
        (Size::Small, frame.at(0.92, 0.84)),
    ]);
    let alien = Some(alien_at(frame.at(0.2, 0.17)));
    show(Cast { rocks: &rocks, shots: &[shot(0.2)], alien, ship: Some(ship), ticks: 0 }, scene);
}

pub fn targets_page(scene: &mut Scene) {
    let place = |index: usize| vec2(140.0 + 120.0 * index as f32, PICTURE_Y);
    let sizes = [Size::Large, Size::Medium, Size::Small];
    let rocks = rocks([0, 1, 2].map(|index| (sizes[index], place(index))));
    show(Cast { rocks: &rocks, alien: Some(alien_at(place(3))), ..Cast::default() }, scene);
    let points = sizes.map(|size| size.traits().points).into_iter().chain([alien::POINTS]);
    for (index, points) in points.enumerate() {
        scene.label(place(index).with_y(line_y(8)), &format!("{points} points"), palette::YELLOW);
    }

    let life = format!("Each {} points earn another.", words::grouped(POINTS_PER_LIFE));
    let topics = [
        ("Asteroids", "Large and medium ones split in two."),
        ("Alien", "It crosses now and then, firing at random."),
        ("Levels", "Each starts with one more asteroid."),
        ("Lives", "A crash or an alien's shot costs one."),
        ("", &life),
        ("Stopping", "Leave at any time: your score is kept."),
    ];
    scene.topics(10, &topics);
}

pub fn flying_page(scene: &mut Scene) {
    let ship = Ship { heading: 0.0, burning: true, ..Ship::new(vec2(230.0, line_y(4) + 6.0)) };
    let shot =
        Shot { body: Shot::fired_by(&ship).body.after(0.21), side: Side::Player, travelled: 100.0 };
    let rocks = rocks([(Size::Medium, ship.body.at + vec2(200.0, 0.0))]);
    show(Cast { rocks: &rocks, shots: &[shot], ship: Some(ship), ..Cast::default() }, scene);

    let cap = format!("Top speed is {} units a second.", ship::MAX_SPEED_PER_SECOND);
    let topics = [
        ("Drift", "Only thrust the other way slows you."),
        ("", &cap),
        ("Brake", "B turns the ship about and stops it."),
        ("Edges", "Leave by one, come back by the other."),
        ("Hyperspace", "Leaves you at rest, somewhere clear."),
        ("Auto-fire", "Press F, and just steer."),
        ("Mouse", "Press anywhere to aim and fire."),
        ("", "Drag the ship to move it."),
        ("", "Click the ship for hyperspace."),
    ];
    scene.topics(7, &topics);
}

fn show(cast: Cast, scene: &mut Scene) {
    neon::draw(cast, 0.0, scene);
    sketch::draw(cast, false, scene);
}

fn rocks<const N: usize>(places: [(Size, Vec2); N]) -> [Rock; N] {
    let mut rng = Rng::for_cosmetics(SEED);
    places.map(|(size, at)| Rock::new(size, Body { at, ..Body::default() }, &mut rng))
}

fn alien_at(at: Vec2) -> Alien {
    Alien { body: Body { at, ..Body::default() }, age_ticks: 0 }
}
