//! A bonus on its way down.

use serde::{Deserialize, Serialize};

use super::bonus::Bonus;
use crate::geometry::{Rect, Vec2, WORLD, vec2};

pub const CAPSULE_SIZE: Vec2 = vec2(56.0, 20.0);
pub const FALL_SPEED_PER_SECOND: f32 = 50.0;

/// A falling bonus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Capsule {
    pub bonus: Bonus,
    pub at: Vec2,
}

impl Capsule {
    /// A capsule as close to `at` as the sides of the field allow.
    pub fn new(bonus: Bonus, at: Vec2) -> Self {
        let half = CAPSULE_SIZE.x / 2.0;
        Self { bonus, at: at.with_x(at.x.clamp(half, WORLD.max.x - half)) }
    }

    pub fn rect(&self) -> Rect {
        Rect::around(self.at, CAPSULE_SIZE)
    }

    /// How long it takes to come down to `y`.
    pub fn seconds_to(&self, y: f32) -> f32 {
        (y - self.rect().max.y) / FALL_SPEED_PER_SECOND
    }
}
