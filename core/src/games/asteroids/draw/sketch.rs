//! The lean picture, for terminals, where each cell that changes costs bytes.
//!
//! Outlines move whole, a dot at a time, so that they neither shimmer nor cost anything between
//! steps. Each kind of thing also moves on frames of its own, which saves changes of colour. No
//! corner strays more than two dots of the usual terminal from where it truly is.

use super::super::alien::{self, Alien};
use super::super::effects::{Splinter, Stuff};
use super::super::outline::Outline;
use super::super::rock::Rock;
use super::super::ship::{self, Ship};
use super::super::shot::{self, Shot};
use super::super::space::{self, Body};
use super::{Cast, SHIELD_RADIUS, SIGHT, shot_color};
use crate::geometry::{Vec2, vec2};
use crate::scene::{Color, Form, Scene, palette};
use crate::time::TICK_SECONDS;

/// The size of a braille dot at 80x24.
const DOT: f32 = 5.0;
/// Thin enough to be one dot wide in a terminal of any likely size.
const STROKE: f32 = 1.0;
const ROCK_BEAT: Beat = Beat { ticks: 8, phase: 0 };
const SHOT_BEAT: Beat = Beat { ticks: 4, phase: 2 };
const FLICKER_TICKS: u32 = 8;
/// How far behind the ship's centre its flame ends, by turns.
const FLAME_LENGTHS: [f32; 2] = [34.0, 44.0];
/// From here to the nose, the ship is white.
const NOSE_START: f32 = 14.0;

/// The ticks on which a kind of thing is redrawn.
#[derive(Clone, Copy, Debug)]
struct Beat {
    ticks: u32,
    phase: u32,
}

impl Beat {
    /// The time from `now` to the middle of its beat, so that a thing leads as much as it lags.
    fn seconds_to_middle(self, now: u32) -> f32 {
        let into = (now % self.ticks + self.phase) % self.ticks;
        ((self.ticks - 1) as f32 / 2.0 - into as f32) * TICK_SECONDS
    }

    fn place(self, body: Body, now: u32) -> Vec2 {
        on_dot(body.after(self.seconds_to_middle(now)).at)
    }
}

pub fn draw(cast: Cast, scene: &mut Scene) {
    cast.rocks.iter().for_each(|each| rock(each, cast.ticks, scene));
    cast.alien.iter().for_each(|each| alien(each, cast.ticks, scene));
    cast.shots.iter().for_each(|each| shot(each, cast.ticks, scene));
    cast.ship.iter().for_each(|each| ship(each, cast.ticks, scene));
}

pub fn wreck(splinters: &[Splinter], now: u32, scene: &mut Scene) {
    for splinter in splinters.iter().filter(|splinter| splinter.stuff == Stuff::Wreck) {
        let turn = Vec2::from_angle(splinter.spin * ROCK_BEAT.seconds_to_middle(now));
        let arm = turn.rotate(splinter.arm) * splinter.left().sqrt().max(0.5);
        let arm = (arm / DOT).round() * DOT;
        for at in space::images(ROCK_BEAT.place(splinter.body, now), arm.length()) {
            stroke([at - arm, at + arm], splinter.color, scene);
        }
    }
}

fn rock(rock: &Rock, now: u32, scene: &mut Scene) {
    let traits = rock.size.traits();
    let notch = DOT / traits.radius;
    let angle = rock.angle + rock.spin * ROCK_BEAT.seconds_to_middle(now);
    let shape = rock.outline_at((angle / notch).round() * notch);
    for at in space::images(ROCK_BEAT.place(rock.body, now), rock.reach()) {
        outline(&shape, at, traits.color, scene);
    }
}

fn alien(alien: &Alien, now: u32, scene: &mut Scene) {
    let Body { at, velocity } = alien.body;
    let at = on_dot(at + velocity * ROCK_BEAT.seconds_to_middle(now));
    outline(&alien.outline(), at, palette::GREEN, scene);
    let rim = [alien::HULL[0], alien::HULL[5]].map(|end| at + end * alien.scale());
    stroke(rim, palette::GREEN, scene);
}

fn shot(shot: &Shot, now: u32, scene: &mut Scene) {
    for at in space::images(SHOT_BEAT.place(shot.body, now), shot::RADIUS) {
        scene.disc(at - DOT / 2.0, shot::RADIUS, shot_color(shot)).standing_in();
    }
}

fn ship(ship: &Ship, now: u32, scene: &mut Scene) {
    let (centre, ahead) = (on_dot(ship.body.at), ship.direction());
    for distance in SIGHT {
        scene.disc(space::wrap(centre + ahead * distance), STROKE, palette::CYAN).standing_in();
    }
    for at in space::images(centre, FLAME_LENGTHS[1]) {
        let point = |along: f32, across: f32| at + ahead.rotate(vec2(along, across));
        if ship.burning {
            let tip = point(-FLAME_LENGTHS[(now / FLICKER_TICKS % 2) as usize], 0.0);
            for side in [-DOT, DOT] {
                stroke([point(-18.0, side), tip], palette::ORANGE, scene);
            }
        }
        if ship.shield_ticks > 0 {
            scene
                .add(Form::Ring { centre: at, radius: SHIELD_RADIUS }, palette::BLUE)
                .standing_in();
        }
        outline(&ship.outline(), at, palette::CYAN, scene);
        stroke([point(NOSE_START, 0.0), point(ship::RADIUS, 0.0)], palette::WHITE, scene);
    }
}

fn outline(outline: &Outline, at: Vec2, color: Color, scene: &mut Scene) {
    outline.edges().for_each(|edge| stroke(edge.map(|end| at + end), color, scene));
}

fn stroke([from, to]: [Vec2; 2], color: Color, scene: &mut Scene) {
    scene.line(from, to, STROKE, color).standing_in();
}

/// The middle of the dot that `place` is in.
fn on_dot(place: Vec2) -> Vec2 {
    ((place / DOT).floor() + 0.5) * DOT
}
