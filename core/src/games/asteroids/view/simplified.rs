//! The simplified picture, for terminals, where each cell that changes costs bytes.
//!
//! Outlines move whole, a dot at a time, so that they neither shimmer nor cost anything between
//! steps, and they are redrawn less often than every frame. An asteroid's corners stay within
//! two dots of the usual terminal of where they truly are.

use std::ops::Range;

use super::actors::{Actors, SHIELD_RADIUS, SIGHT, shot_color};
use super::effects::{Particle, ParticleKind};
use crate::games::asteroids::rules::alien::{self, Alien};
use crate::games::asteroids::rules::outline::Outline;
use crate::games::asteroids::rules::rock::Rock;
use crate::games::asteroids::rules::ship::{self, Ship};
use crate::games::asteroids::rules::shot::{self, Shot};
use crate::games::asteroids::rules::space::{self, Body};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::{Color, Geometry, LINE_HEIGHT, Scene, Subject, palette};
use crate::time::TICK_SECONDS;

/// The size of a braille dot at 80x24.
const DOT: f32 = 5.0;
/// Thin enough to be one dot wide in a terminal of any likely size.
const STROKE: f32 = 1.0;
const DRIFT_RATE: RedrawRate = RedrawRate { ticks: 10, phase: 6 };
/// Slower asteroids than these step half as often, and faster ones as often as shots.
const USUAL_SPEED_PER_SECOND: Range<f32> = 38.0..108.0;
/// Each size steps on frames of its own, which saves changes of colour.
const TICKS_BETWEEN_SIZES: u32 = 2;
const SHOT_RATE: RedrawRate = RedrawRate { ticks: 6, phase: 0 };
const FLICKER_TICKS: u32 = 12;
/// How far behind the ship's centre its flame ends, by turns.
const FLAME_LENGTHS: [f32; 2] = [42.0, 54.0];
/// From here to the nose, the ship is white.
const NOSE_START: f32 = 19.0;
/// The ship is filled with this many strokes on each side, so that it is the one solid thing.
const RIBS: u32 = 6;

/// How often a kind of thing is redrawn.
#[derive(Clone, Copy, Debug)]
struct RedrawRate {
    ticks: u32,
    phase: u32,
}

impl RedrawRate {
    /// The time from `now` to the middle of its interval, so that a thing leads as much as it lags.
    fn seconds_to_middle(self, now: u32) -> f32 {
        let into = (now % self.ticks + self.phase) % self.ticks;
        ((self.ticks - 1) as f32 / 2.0 - into as f32) * TICK_SECONDS
    }

    fn place(self, body: Body, now: u32) -> Vec2 {
        on_dot(body.after(self.seconds_to_middle(now)).at)
    }
}

/// A `spinning` ship keeps only the far dot of its sight, and no white on its nose.
pub fn draw(actors: Actors, spinning: bool, scene: &mut Scene) {
    if let Some(each) = &actors.ship {
        sight(each, spinning, scene);
    }
    for each in actors.rocks {
        rock(each, actors.ticks, scene);
    }
    if let Some(each) = &actors.alien {
        alien(each, actors.ticks, scene);
    }
    for each in actors.shots {
        shot(each, actors.ticks, scene);
    }
    if let Some(each) = &actors.ship {
        ship(each, spinning, actors.ticks, scene);
    }
}

pub fn particles(particles: &[Particle], now: u32, scene: &mut Scene) {
    for particle in particles {
        let arm = match particle.kind {
            ParticleKind::Debris | ParticleKind::Flash => continue,
            ParticleKind::Spark => Vec2::ZERO,
            ParticleKind::Wreck => {
                let turn = Vec2::from_angle(particle.spin * DRIFT_RATE.seconds_to_middle(now));
                (turn.rotate(particle.arm) * particle.life_left().sqrt() / DOT).round() * DOT
            }
        };
        for at in space::wrapped_copies(DRIFT_RATE.place(particle.body, now), arm.length()) {
            stroke([at - arm, at + arm], particle.color, scene);
        }
    }
}

fn rock(rock: &Rock, now: u32, scene: &mut Scene) {
    let properties = rock.size.properties();
    let notch = DOT / properties.radius;
    let ticks = match rock.body.velocity.length() {
        speed if speed < USUAL_SPEED_PER_SECOND.start => 2 * DRIFT_RATE.ticks,
        speed if speed < USUAL_SPEED_PER_SECOND.end => DRIFT_RATE.ticks,
        _ => SHOT_RATE.ticks,
    };
    let rate = RedrawRate { ticks, phase: rock.size as u32 * TICKS_BETWEEN_SIZES };
    let angle = rock.angle + rock.spin * rate.seconds_to_middle(now);
    let shape = rock.outline_at((angle / notch).round() * notch);
    for at in space::wrapped_copies(rate.place(rock.body, now), rock.reach()) {
        outline(&shape, at, properties.color, scene);
    }
}

fn alien(alien: &Alien, now: u32, scene: &mut Scene) {
    let Body { at, velocity } = alien.body;
    let at = on_dot(at + velocity * DRIFT_RATE.seconds_to_middle(now));
    outline(&alien.outline(), at, palette::GREEN, scene);
    let rim = [alien::HULL[0], alien::HULL[5]].map(|end| at + end * alien.scale());
    stroke(rim, palette::GREEN, scene);
}

/// A shot is two dots square, and placed so that it never takes more than one cell.
fn shot(shot: &Shot, now: u32, scene: &mut Scene) {
    let at = middle_of_square(SHOT_RATE.place(shot.body, now), 2.0 * DOT);
    scene.disc(at, shot::RADIUS, shot_color(shot)).stand_in();
}

fn sight(ship: &Ship, spinning: bool, scene: &mut Scene) {
    for distance in SIGHT.into_iter().skip(if spinning { SIGHT.len() - 1 } else { 0 }) {
        let at = space::wrap(on_dot(ship.body.at) + ship.direction() * distance);
        // On the status line, a dot would take the place of a digit.
        if at.y < WORLD.max.y - LINE_HEIGHT {
            scene.disc(at, STROKE, palette::CYAN).stand_in();
        }
    }
}

fn ship(ship: &Ship, spinning: bool, now: u32, scene: &mut Scene) {
    let (centre, ahead) = (on_dot(ship.body.at), ship.direction());
    let [nose, wing, notch, far_wing] = ship::HULL.map(|corner| ahead.rotate(corner));
    for at in space::wrapped_copies(centre, FLAME_LENGTHS[1]) {
        let point = |along: f32, across: f32| at + ahead.rotate(vec2(along, across));
        if ship.thrusting {
            let tip = point(-FLAME_LENGTHS[(now / FLICKER_TICKS % 2) as usize], 0.0);
            for side in [-DOT, 0.0, DOT] {
                stroke([point(-18.0, side), tip], palette::ORANGE, scene);
            }
        }
        if ship.shield_ticks > 0 {
            scene
                .add(Geometry::Ring { centre: at, radius: SHIELD_RADIUS }, palette::CYAN)
                .stand_in();
        }
        outline(&ship.outline(), at, palette::CYAN, scene);
        for (rib, tip) in (0..RIBS).flat_map(|rib| [(rib, wing), (rib, far_wing)]) {
            let root = notch.lerp(tip, rib as f32 / RIBS as f32);
            stroke([at + root, at + nose], palette::CYAN, scene);
        }
        let (color, subject) = if spinning {
            (palette::CYAN, Subject::Other)
        } else {
            (palette::WHITE, Subject::ShipNose)
        };
        scene.line(point(NOSE_START, 0.0), at + nose, STROKE, color).stand_in().depicting(subject);
    }
}

fn outline(outline: &Outline, at: Vec2, color: Color, scene: &mut Scene) {
    for edge in outline.edges() {
        stroke(edge.map(|end| at + end), color, scene);
    }
}

fn stroke([from, to]: [Vec2; 2], color: Color, scene: &mut Scene) {
    scene.line(from, to, STROKE, color).stand_in();
}

/// The middle of the dot that `place` is in.
fn on_dot(place: Vec2) -> Vec2 {
    middle_of_square(place, DOT)
}

fn middle_of_square(place: Vec2, side: f32) -> Vec2 {
    ((place / side).floor() + 0.5) * side
}
