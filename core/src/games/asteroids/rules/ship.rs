//! The ship. Nothing slows it but its own engine.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::outline::Outline;
use super::space::Body;
use crate::geometry::{Vec2, vec2};
use crate::time::TICK_SECONDS;

/// The speed that one second of thrust adds, in units a second.
pub const THRUST_PER_SECOND: f32 = 200.0;
pub const MAX_SPEED_PER_SECOND: f32 = 480.0;
/// From its centre to its nose, which is its farthest point.
pub const RADIUS: f32 = 25.0;
/// A long, notched dart: the shape whose heading is plainest in a few dots.
pub const HULL: [Vec2; 4] =
    [vec2(RADIUS, 0.0), vec2(-17.0, 14.0), vec2(-9.0, 0.0), vec2(-17.0, -14.0)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub body: Body,
    /// In radians, clockwise from the right.
    pub heading: f32,
    pub thrusting: bool,
    /// Ticks of invulnerability left.
    pub shield_ticks: u32,
}

impl Ship {
    /// A ship at rest, pointing up.
    pub fn new(at: Vec2) -> Self {
        let body = Body { at, velocity: Vec2::ZERO };
        Self { body, heading: -FRAC_PI_2, thrusting: false, shield_ticks: 0 }
    }

    pub fn direction(&self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// The smaller turn, in radians, that would point it along `direction`.
    pub fn turn_to(&self, direction: Vec2) -> f32 {
        let ahead = self.direction();
        libm::atan2f(ahead.perp_dot(direction), ahead.dot(direction))
    }

    pub fn outline(&self) -> Outline {
        Outline::new(&HULL, self.heading, 1.0)
    }

    /// Flies for one tick, turning by `turn` radians, with `thrust` from 0 to 1.
    pub fn fly(&mut self, turn: f32, thrust: f32) {
        self.heading = (self.heading + turn) % TAU;
        self.thrusting = thrust > 0.0;
        let push = self.direction() * thrust * THRUST_PER_SECOND * TICK_SECONDS;
        self.body.velocity = (self.body.velocity + push).clamp_length_max(MAX_SPEED_PER_SECOND);
        self.body = self.body.after(TICK_SECONDS);
        self.shield_ticks = self.shield_ticks.saturating_sub(1);
    }
}
