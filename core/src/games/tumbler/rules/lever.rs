//! The shape of a lever, measured from its pivot, and how it moves.
//!
//! It is a seesaw. The low end opens into a cup, which is the platform, and the high end is a
//! bare arm, which is the trigger. Both draw in while it tips, so that balls can get past.

use super::board::Side;
use super::layout::{BALL_RADIUS, COLUMN_WIDTH};
use crate::geometry::{Vec2, vec2};

pub const THICKNESS: f32 = 8.0;
/// How long the arms take to swing.
pub const SWING_SECONDS: f32 = 0.15;
/// How long until both ends are out again.
pub const TIP_SECONDS: f32 = 0.36;
const FOLD_SECONDS: f32 = 0.06;
const UNFOLD_SECONDS: f32 = 0.11;

/// The end of the low arm, on the right.
const ELBOW: Vec2 = vec2(38.0, 10.0);
/// The platform's corners, from that end.
const CUP: [Vec2; 4] = [vec2(-7.0, -16.0), vec2(0.0, 0.0), vec2(30.7, 0.0), vec2(37.7, -16.0)];
/// How much longer the trigger is than the low arm.
const TRIGGER_REACH: f32 = 0.42;
/// From the middle of an arm to the middle of a ball that lies on it.
const CLEARANCE: f32 = BALL_RADIUS + THICKNESS / 2.0;
const COLUMN_MIDDLE: f32 = COLUMN_WIDTH / 2.0;

/// A lever at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The side that is low, or on its way down.
    pub platform: Side,
    /// Seconds since it began to tip that way.
    pub age: f32,
}

impl Pose {
    pub fn resting(platform: Side) -> Self {
        Self { platform, age: TIP_SECONDS }
    }

    /// From 1 as it starts to tip, down to 0 at rest.
    pub fn flash(self) -> f32 {
        1.0 - progress(self.age, TIP_SECONDS)
    }

    /// The side that looks like the platform just now.
    pub fn low_side(self) -> Side {
        if self.age < SWING_SECONDS / 2.0 { self.platform.other() } else { self.platform }
    }

    /// The outer end of the arm on `side`.
    pub fn arm(self, side: Side) -> Vec2 {
        // The swing goes a little too far and springs back.
        let swung = progress(self.age, SWING_SECONDS);
        let spring = progress(self.age - SWING_SECONDS, TIP_SECONDS - SWING_SECONDS);
        let rebound = 2.4 * spring * (1.0 - spring) * (1.0 - spring);
        let lean = 2.0 * swung - 1.0 + rebound;
        let (lean, reach) =
            if side == self.platform { (lean, 1.0 - swung) } else { (-lean, self.unfolded()) };
        ELBOW * vec2(side.sign(), lean) * (1.0 + TRIGGER_REACH * reach)
    }

    /// The corners of the platform, from its inner lip to its outer one.
    pub fn cup(self) -> [Vec2; 4] {
        let (side, size) = (self.low_side(), self.unfolded().max(1.0 - self.age / FOLD_SECONDS));
        CUP.map(|corner| self.arm(side) + corner * vec2(side.sign(), 1.0) * size)
    }

    /// How far the new platform and trigger have come out, from 0 to 1.
    fn unfolded(self) -> f32 {
        progress(self.age - (TIP_SECONDS - UNFOLD_SECONDS), UNFOLD_SECONDS)
    }
}

/// The middle of a ball that is parked on `side`.
pub fn parked_position(side: Side) -> Vec2 {
    vec2(side.sign() * COLUMN_MIDDLE, ELBOW.y - CLEARANCE)
}

/// The middle of a ball that has landed on a parked one.
pub fn stacked_position(side: Side) -> Vec2 {
    parked_position(side) - vec2(0.0, 2.0 * BALL_RADIUS)
}

/// The middle of a ball on the beam, `reach` of the way from the pivot to the `trigger`'s column.
pub fn on_beam(trigger: Side, reach: f32) -> Vec2 {
    let along = reach * COLUMN_MIDDLE;
    vec2(trigger.sign() * along, -along * ELBOW.y / ELBOW.x - CLEARANCE)
}

/// How much of `whole` has passed, from 0 to 1.
pub fn progress(passed: f32, whole: f32) -> f32 {
    (passed / whole).clamp(0.0, 1.0)
}
