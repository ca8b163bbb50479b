//! What the rules report to the view and the sounds.

use std::ops::Range;

use super::speed::Speed;
use super::table::Payout;
use super::timeline::Impact;
use crate::geometry::Vec2;

/// Something that has just happened.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The waiting ball moved between these slots.
    Aimed {
        from: usize,
        to: usize,
    },
    Dropped,
    SpeedChanged(Speed),
    /// A ball hit something. `landed` has the round's balls that are in the bins so far.
    Impact {
        impact: Impact,
        landed: Payout,
    },
    /// The last ball of a round came to rest.
    RoundEnded(Payout),
    /// These `seconds` of a celebration have passed. Its size is that of a spill of `balls`.
    Celebrating {
        seconds: Range<f32>,
        balls: usize,
    },
    BinsShifted,
    LevelCleared,
    /// The balls at these positions were removed for the next level.
    BoardEmptied(Vec<Vec2>),
}
