//! The flying saucer, which weaves across the field and fires at random.

use std::ops::Range;

use super::outline::Outline;
use super::shot::{Shot, Side};
use super::space::{self, Body};
use crate::game::Checksum;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::rng::Rng;
use crate::time::{TICK_SECONDS, ticks};

pub const POINTS: u32 = 50;
/// How long the field is free of aliens.
pub const ABSENCE_SECONDS: Range<f32> = 14.0..24.0;
pub const RADIUS: f32 = 28.0;
pub const HULL: [Vec2; 10] = [
    vec2(-27.5, 2.5),
    vec2(-12.5, -5.0),
    vec2(-7.5, -15.0),
    vec2(7.5, -15.0),
    vec2(12.5, -5.0),
    vec2(27.5, 2.5),
    vec2(20.0, 8.0),
    vec2(12.5, 12.5),
    vec2(-12.5, 12.5),
    vec2(-20.0, 8.0),
];

const CROSSING_SPEED_PER_SECOND: f32 = 80.0;
const WEAVING_SPEED_PER_SECOND: f32 = 45.0;
/// It keeps between these heights.
const LANE: Range<f32> = 40.0..420.0;
const SWERVE_TICKS: u32 = ticks(1.3);
const RELOAD_TICKS: u32 = ticks(1.1);
const SHOT_SPEED_PER_SECOND: f32 = 170.0;
/// It grows to full size over this distance from a side, so that it never straddles the edge.
const FADE_IN_DISTANCE: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alien {
    pub body: Body,
    pub age_ticks: u32,
}

impl Alien {
    /// An alien at one side, as far above or below the ship as it can be.
    pub fn arriving(ship: Vec2, rng: &mut Rng) -> Self {
        let y = space::wrap(ship + WORLD.centre()).y.clamp(LANE.start, LANE.end);
        let (x, way) = if rng.chance(0.5) { (WORLD.min.x, 1.0) } else { (WORLD.max.x, -1.0) };
        let velocity = vec2(way * CROSSING_SPEED_PER_SECOND, 0.0);
        Self { body: Body { at: vec2(x, y), velocity }, age_ticks: 0 }
    }

    /// Flies for one tick, in which it may fire.
    pub fn fly(&mut self, rng: &mut Rng) -> Option<Shot> {
        self.age_ticks += 1;
        let Body { at, velocity } = &mut self.body;
        if self.age_ticks.is_multiple_of(SWERVE_TICKS) {
            velocity.y = (rng.below(3) as f32 - 1.0) * WEAVING_SPEED_PER_SECOND;
        }
        if !LANE.contains(&(at.y + velocity.y * TICK_SECONDS)) {
            velocity.y = 0.0;
        }
        *at += *velocity * TICK_SECONDS;
        if !self.age_ticks.is_multiple_of(RELOAD_TICKS) {
            return None;
        }
        let direction = rng.direction();
        let at = space::wrap(*at + direction * RADIUS / 2.0);
        Some(Shot::new(Body { at, velocity: direction * SHOT_SPEED_PER_SECOND }, Side::Alien))
    }

    pub fn has_left(&self) -> bool {
        self.scale() < 0.0
    }

    /// Its size, from 0 at a side to 1.
    pub fn scale(&self) -> f32 {
        let from_side = self.body.at.x.min(WORLD.max.x - self.body.at.x);
        (from_side / FADE_IN_DISTANCE).min(1.0)
    }

    pub fn outline(&self) -> Outline {
        Outline::new(&HULL, 0.0, self.scale())
    }

    pub fn check(&self, sum: &mut Checksum) {
        self.body.check(sum).count(self.age_ticks);
    }
}
