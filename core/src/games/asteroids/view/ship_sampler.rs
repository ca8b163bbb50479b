//! Samples the ship at a lower rate for terminals, to save bytes.

use crate::games::asteroids::rules::ship::{self, Ship};
use crate::time::TICK_SECONDS;

/// The least time between samples: while turning, and while drifting.
const TURNING_TICKS: u32 = 6;
const DRIFTING_TICKS: u32 = 10;
/// How far the ship must have turned since the last sample to count as turning, and as spinning.
const TURNING_RADIANS: f32 = 0.1;
const SPINNING_RADIANS: f32 = 0.22;
/// A ship that is this far from its sample has jumped, or crossed an edge.
const TELEPORT_DISTANCE: f32 = 2.0 * ship::RADIUS;

#[derive(Clone, Copy, Debug)]
pub struct ShipSampler {
    /// Extrapolated a little, since each sample is shown for a few ticks.
    pub ship: Option<Ship>,
    /// Whether it turns too fast for anyone to aim.
    pub spinning: bool,
    age_ticks: u32,
}

impl ShipSampler {
    pub fn of(ship: Option<Ship>) -> Self {
        Self { ship, spinning: false, age_ticks: DRIFTING_TICKS }
    }

    /// Advances one tick. A ship that has been still is redrawn as soon as it moves.
    pub fn follow(&mut self, ship: Option<Ship>) {
        self.age_ticks = self.age_ticks.saturating_add(1);
        let lead_seconds = TURNING_TICKS as f32 / 2.0 * TICK_SECONDS;
        let ship = ship.map(|ship| Ship { body: ship.body.after(lead_seconds), ..ship });
        let Some((then, now)) = self
            .ship
            .zip(ship)
            .filter(|(then, now)| then.body.at.distance(now.body.at) < TELEPORT_DISTANCE)
        else {
            *self = Self::of(ship);
            return;
        };
        let turned = then.turn_to(now.direction()).abs();
        let wait = if turned > TURNING_RADIANS { TURNING_TICKS } else { DRIFTING_TICKS };
        if self.age_ticks >= wait && (then != now || self.spinning) {
            *self = Self { ship, spinning: turned > SPINNING_RADIANS, age_ticks: 0 };
        }
    }
}
