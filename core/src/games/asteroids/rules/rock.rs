//! The asteroids.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use super::outline::Outline;
use super::space::{self, Body};
use super::tuning::Tuning;
use crate::geometry::Vec2;
use crate::rng::Rng;
use crate::scene::{Color, palette};
use crate::time::TICK_SECONDS;

/// The speed of the first asteroid of every level.
pub const SLOW_SPEED_PER_SECOND: Range<f32> = 20.0..26.0;
/// Each level makes the others faster by this share of their speed on the first, up to a limit.
const SPEED_UP_PER_LEVEL: f32 = 0.05;
const MAX_SPEED_FACTOR: f32 = 1.7;
/// How far from the ship a level's asteroids appear.
const ARRIVAL_DISTANCE: Range<f32> = 185.0..215.0;
/// The first appears above the ship, clear of the hints: radians, clockwise from the right.
const FIRST_BEARING: Range<f32> = -0.3 * PI..-0.15 * PI;
/// How fast the rim turns, either way, in units a second.
const RIM_SPEED_PER_SECOND: Range<f32> = 5.0..12.0;
/// How far corners are from the centre, as shares of the radius: most, and those of dents.
const CORNER_SHARE: Range<f32> = 0.9..1.08;
const DENT_SHARE: Range<f32> = 0.66..0.8;
/// Every third corner may be a dent.
const CORNERS_PER_DENT: usize = 3;
const DENT_CHANCE: f32 = 0.7;
/// How far a corner may stray round the rim, as a share of the space between corners.
const CORNER_STRAY: Range<f32> = -0.22..0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Medium,
    Small,
}

/// The constants for one size of asteroid.
#[derive(Debug)]
pub struct SizeProperties {
    pub radius: f32,
    pub points: u32,
    pub color: Color,
    /// How many hits clear it and all its pieces.
    pub hits: u32,
    corners: usize,
    speed_per_second: Range<f32>,
    pieces: Option<Size>,
}

impl Size {
    pub const fn properties(self) -> &'static SizeProperties {
        match self {
            Self::Large => &SizeProperties {
                radius: 40.0,
                points: 5,
                color: palette::VIOLET,
                hits: 7,
                corners: 12,
                speed_per_second: 28.0..44.0,
                pieces: Some(Self::Medium),
            },
            Self::Medium => &SizeProperties {
                radius: 22.0,
                points: 10,
                color: palette::PINK,
                hits: 3,
                corners: 9,
                speed_per_second: 42.0..70.0,
                pieces: Some(Self::Small),
            },
            Self::Small => &SizeProperties {
                radius: 12.0,
                points: 20,
                color: palette::ORANGE,
                hits: 1,
                corners: 6,
                speed_per_second: 62.0..98.0,
                pieces: None,
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rock {
    pub body: Body,
    pub size: Size,
    /// In radians.
    pub angle: f32,
    /// In radians a second.
    pub spin: f32,
    corners: Vec<Vec2>,
}

impl Rock {
    /// An asteroid of a random shape.
    pub fn new(size: Size, body: Body, rng: &mut Rng) -> Self {
        let SizeProperties { radius, corners, .. } = *size.properties();
        let corner = |index: usize| {
            let dented =
                size != Size::Small && index % CORNERS_PER_DENT == 1 && rng.chance(DENT_CHANCE);
            let share = rng.between(if dented { DENT_SHARE } else { CORNER_SHARE });
            let round = (index as f32 + rng.between(CORNER_STRAY)) / corners as f32;
            Vec2::from_angle(round * TAU) * radius * share
        };
        let corners = (0..corners).map(corner).collect();
        let way_round = if rng.chance(0.5) { 1.0 } else { -1.0 };
        let spin = way_round * rng.between(RIM_SPEED_PER_SECOND) / radius;
        Self { body, size, angle: rng.between(0.0..TAU), spin, corners }
    }

    /// The asteroids that `level` starts with, in a wide ring around the ship.
    pub fn field(level: u32, tuning: &Tuning, ship: Vec2, rng: &mut Rng) -> Vec<Self> {
        let first_bearing = rng.between(FIRST_BEARING);
        let rock = |index: u32| {
            let bearing = Vec2::from_angle(first_bearing + TAU * index as f32 / level as f32);
            let at = space::wrap(ship + bearing * rng.between(ARRIVAL_DISTANCE));
            let speed = match index {
                0 => rng.between(SLOW_SPEED_PER_SECOND),
                _ => speed(Size::Large, level, rng),
            };
            Self::new(
                Size::Large,
                Body { at, velocity: rng.direction() * speed * tuning.rock_speed_factor },
                rng,
            )
        };
        (0..level).map(rock).collect()
    }

    /// What it breaks into: two of the next size, or nothing.
    pub fn pieces(&self, level: u32, tuning: &Tuning, rng: &mut Rng) -> Vec<Self> {
        let piece = |size: Size| {
            let direction = rng.direction();
            let room = self.size.properties().radius - size.properties().radius;
            let at = space::wrap(self.body.at + direction * room / 2.0);
            let velocity = direction * speed(size, level, rng) * tuning.rock_speed_factor;
            Self::new(size, Body { at, velocity }, rng)
        };
        [self.size.properties().pieces; 2].into_iter().flatten().map(piece).collect()
    }

    /// No corner is farther than this from its centre.
    pub fn reach(&self) -> f32 {
        self.size.properties().radius * CORNER_SHARE.end
    }

    pub fn outline(&self) -> Outline {
        Outline::new(&self.corners, self.angle, 1.0)
    }

    pub fn drift(&mut self) {
        self.body = self.body.after(TICK_SECONDS);
        self.angle = (self.angle + self.spin * TICK_SECONDS) % TAU;
    }
}

fn speed(size: Size, level: u32, rng: &mut Rng) -> f32 {
    let speed_factor = (1.0 + SPEED_UP_PER_LEVEL * (level - 1) as f32).min(MAX_SPEED_FACTOR);
    rng.between(size.properties().speed_per_second.clone()) * speed_factor
}
