//! The pages of help.

use super::actors::{self, Actors};
use crate::game::GuidePage;
use crate::games::asteroids::controls::{AUTO_FIRE, BRAKE};
use crate::games::asteroids::rules::POINTS_PER_LIFE;
use crate::games::asteroids::rules::alien::{Alien, Kind};
use crate::games::asteroids::rules::rock::{Rock, Size};
use crate::games::asteroids::rules::ship::{self, Ship};
use crate::games::asteroids::rules::shot::{Shot, Side};
use crate::games::asteroids::rules::space::Body;
use crate::geometry::{Vec2, vec2};
use crate::rng::Rng;
use crate::scene::{Scene, line_y, palette};
use crate::text;

/// Gives the asteroids on these pages their shapes.
const SEED: u64 = 4;
const PICTURE_Y: f32 = line_y(5);

pub const GUIDE: &[GuidePage] = &[
    GuidePage { heading: "TARGETS", draw: targets_page },
    GuidePage { heading: "FLYING", draw: flying_page },
];

fn targets_page(scene: &mut Scene) {
    let place = |index: usize| vec2(96.0 + 112.0 * index as f32, PICTURE_Y);
    let sizes = [Size::Large, Size::Medium, Size::Small];
    let rocks = rocks([0, 1, 2].map(|index| (sizes[index], place(index))));
    draw_still(Actors { rocks: &rocks, ..Actors::default() }, scene);
    let kinds = [Kind::Large, Kind::Small];
    for (kind, index) in kinds.into_iter().zip(sizes.len()..) {
        draw_still(
            Actors { alien: Some(alien_at(kind, place(index))), ..Actors::default() },
            scene,
        );
    }
    let points = sizes.map(|size| size.properties().points).into_iter();
    let points = points.chain(kinds.map(|kind| kind.properties().points));
    for (index, points) in points.enumerate() {
        scene.label(place(index).with_y(line_y(8)), &format!("{points} pts"), palette::YELLOW);
    }

    let life = format!("Each {} points earn another.", text::with_commas(POINTS_PER_LIFE));
    let topics = [
        ("Asteroids", "Large and medium ones split in two."),
        ("Aliens", "The large one fires at random."),
        ("", "The small one comes later, and it aims."),
        ("Levels", "Each starts with one more asteroid."),
        ("Lives", "A crash or an alien's shot costs one."),
        ("", &life),
        ("Stopping", "Leave at any time: RESUME brings it back."),
    ];
    scene.topics(10, &topics);
}

fn flying_page(scene: &mut Scene) {
    let ship = Ship { heading: 0.0, thrusting: true, ..Ship::new(vec2(230.0, line_y(4) + 6.0)) };
    let shot =
        Shot { body: Shot::fired_by(&ship).body.after(0.21), side: Side::Player, travelled: 100.0 };
    let rocks = rocks([(Size::Medium, ship.body.at + vec2(200.0, 0.0))]);
    draw_still(
        Actors { rocks: &rocks, shots: &[shot], ship: Some(ship), ..Actors::default() },
        scene,
    );

    let brake = format!("{} turns the ship about and stops it.", scene.keymap.hint(BRAKE));
    let auto_fire = format!("Press {}, and just steer.", scene.keymap.hint(AUTO_FIRE));
    let cap = format!("Top speed is {} units a second.", ship::MAX_SPEED_PER_SECOND);
    let topics = [
        ("Drift", "Only thrust the other way slows you."),
        ("", &cap),
        ("Brake", &brake),
        ("Edges", "Leave by one, come back by the other."),
        ("Hyperspace", "Leaves you at rest, somewhere clear."),
        ("Auto-fire", &auto_fire),
        ("Mouse", "Press anywhere to aim and fire."),
        ("", "Drag the ship to move it."),
        ("", "Click the ship for hyperspace."),
    ];
    scene.topics(7, &topics);
}

pub fn draw_still(actors: Actors, scene: &mut Scene) {
    actors::draw(actors, 0.0, scene);
}

pub fn rocks<const N: usize>(places: [(Size, Vec2); N]) -> [Rock; N] {
    let mut rng = Rng::for_cosmetics(SEED);
    places.map(|(size, at)| Rock::new(size, Body { at, ..Body::default() }, &mut rng))
}

pub fn alien_at(kind: Kind, at: Vec2) -> Alien {
    Alien { kind, body: Body { at, ..Body::default() }, age_ticks: 0 }
}
