//! Shots, the ship's and the alien's.

use super::outline::Outline;
use super::ship::{self, Ship};
use super::space::{self, Body};
use crate::time::TICK_SECONDS;

pub const RADIUS: f32 = 4.0;
/// What the gun adds to the ship's own velocity. No ship can overtake its shots.
pub const MUZZLE_SPEED_PER_SECOND: f32 = 520.0;
/// How far any shot travels across the field.
pub const RANGE: f32 = 400.0;

/// Who fired a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Player,
    Alien,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub body: Body,
    pub side: Side,
    pub travelled: f32,
}

impl Shot {
    pub fn new(body: Body, side: Side) -> Self {
        Self { body, side, travelled: 0.0 }
    }

    pub fn fired_by(ship: &Ship) -> Self {
        let at = space::wrap(ship.body.at + ship.direction() * ship::RADIUS);
        let velocity = ship.body.velocity + ship.direction() * MUZZLE_SPEED_PER_SECOND;
        Self::new(Body { at, velocity }, Side::Player)
    }

    pub fn fly(&mut self) {
        self.body = self.body.after(TICK_SECONDS);
        self.travelled += self.body.velocity.length() * TICK_SECONDS;
    }

    pub fn is_spent(&self) -> bool {
        self.travelled >= RANGE
    }

    /// Whether it touched a target at any moment of the last tick. The target's outline lies
    /// within `radius`, and is worked out only if the shot came that close.
    pub fn hit(&self, target: Body, radius: f32, outline: impl FnOnce() -> Outline) -> bool {
        let Body { at, velocity } = self.body.seen_from(target);
        let step = velocity * TICK_SECONDS;
        at.length() <= radius + RADIUS + step.length()
            && outline().is_swept_by([at - step, at], RADIUS)
    }
}
