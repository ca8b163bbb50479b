//! The flying saucers, which weave across the field. The large one fires at random, and the small
//! one aims.

use std::ops::Range;

use super::outline::Outline;
use super::shot::{Shot, Side};
use super::space::{self, Body};
use super::tuning::SmallAlien;
use crate::game::Checksum;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::rng::Rng;
use crate::time::{TICK_SECONDS, ticks};

/// No corner of the hull is farther than this from its centre.
const RADIUS: f32 = 28.0;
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

/// It keeps between these heights.
const LANE: Range<f32> = 40.0..420.0;
/// It grows to full size over this distance from a side, so that it never straddles the edge.
const FADE_IN_DISTANCE: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Large,
    Small,
}

/// The constants for one kind of alien.
#[derive(Debug)]
pub struct KindProperties {
    pub points: u32,
    /// As a share of [`HULL`].
    size: f32,
    crossing_speed_per_second: f32,
    weaving_speed_per_second: f32,
    swerve_ticks: u32,
    reload_ticks: u32,
    shot_speed_per_second: f32,
}

impl Kind {
    pub const fn properties(self) -> &'static KindProperties {
        const LARGE: KindProperties = KindProperties {
            points: 50,
            size: 1.0,
            crossing_speed_per_second: 80.0,
            weaving_speed_per_second: 45.0,
            swerve_ticks: ticks(1.3),
            reload_ticks: ticks(1.1),
            shot_speed_per_second: 170.0,
        };
        const SMALL: KindProperties = KindProperties {
            points: 150,
            size: 0.65,
            crossing_speed_per_second: 95.0,
            weaving_speed_per_second: 60.0,
            swerve_ticks: ticks(1.0),
            reload_ticks: ticks(1.6),
            shot_speed_per_second: 190.0,
        };
        match self {
            Self::Large => &LARGE,
            Self::Small => &SMALL,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alien {
    pub kind: Kind,
    pub body: Body,
    pub age_ticks: u32,
}

impl Alien {
    /// An alien at one side, as far above or below the ship as it can be.
    pub fn arriving(kind: Kind, ship: Vec2, rng: &mut Rng) -> Self {
        let y = space::wrap(ship + WORLD.centre()).y.clamp(LANE.start, LANE.end);
        let (x, way) = if rng.chance(0.5) { (WORLD.min.x, 1.0) } else { (WORLD.max.x, -1.0) };
        let velocity = vec2(way * kind.properties().crossing_speed_per_second, 0.0);
        Self { kind, body: Body { at: vec2(x, y), velocity }, age_ticks: 0 }
    }

    /// Flies for one tick, in which it may fire. A small one needs a `target`: the ship, and how
    /// to aim at it.
    pub fn fly(&mut self, target: Option<(Body, SmallAlien)>, rng: &mut Rng) -> Option<Shot> {
        let properties = self.kind.properties();
        self.age_ticks += 1;
        let Body { at, velocity } = &mut self.body;
        if self.age_ticks.is_multiple_of(properties.swerve_ticks) {
            velocity.y = (rng.below(3) as f32 - 1.0) * properties.weaving_speed_per_second;
        }
        if !LANE.contains(&(at.y + velocity.y * TICK_SECONDS)) {
            velocity.y = 0.0;
        }
        *at += *velocity * TICK_SECONDS;
        if !self.age_ticks.is_multiple_of(properties.reload_ticks) {
            return None;
        }
        let direction = match self.kind {
            Kind::Large => rng.direction(),
            Kind::Small => target.map(|(ship, skill)| self.aim(ship, skill, rng))?,
        };
        let at = space::wrap(self.body.at + direction * self.radius() / 2.0);
        let velocity = direction * properties.shot_speed_per_second;
        Some(Shot::new(Body { at, velocity }, Side::Alien))
    }

    /// It never aims across an edge, where the player would not see the shot coming.
    fn aim(&self, ship: Body, skill: SmallAlien, rng: &mut Rng) -> Vec2 {
        let (offset, speed) =
            (ship.at - self.body.at, self.kind.properties().shot_speed_per_second);
        let drift = if skill.leads { ship.velocity } else { Vec2::ZERO };
        let later = |place: Vec2| offset + drift * place.length() / speed;
        let stray = Vec2::from_angle(rng.between(-skill.spread_radians..skill.spread_radians));
        stray.rotate(later(later(offset)).normalize_or(Vec2::X))
    }

    /// Its outline lies within this distance of its centre.
    pub fn radius(&self) -> f32 {
        RADIUS * self.kind.properties().size
    }

    pub fn has_left(&self) -> bool {
        self.scale() < 0.0
    }

    /// Its size, as a share of [`HULL`]. It is 0 at a side.
    pub fn scale(&self) -> f32 {
        let from_side = self.body.at.x.min(WORLD.max.x - self.body.at.x);
        (from_side / FADE_IN_DISTANCE).min(1.0) * self.kind.properties().size
    }

    pub fn outline(&self) -> Outline {
        Outline::new(&HULL, 0.0, self.scale())
    }

    pub fn check(&self, sum: &mut Checksum) {
        self.body.check(sum).count(self.age_ticks);
    }
}
