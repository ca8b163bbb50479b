//! What the engine tells the eye and the ear. No rule depends on it.

use super::bonus::Bonus;
use super::brick::Brick;
use crate::geometry::Vec2;

/// Something that has just happened, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Served(Vec2),
    /// A ball bounced off an edge of the field, the net or the paddle's side.
    Bounced(Vec2),
    /// The paddle sent a ball back.
    Returned(Vec2),
    /// A brick was hit to no effect.
    Resisted(Vec2),
    Dented(Vec2, Brick),
    Destroyed {
        at: Vec2,
        brick: Brick,
        points: u32,
        streak: u32,
    },
    Exploded(Vec2),
    Grew(Vec2),
    Fired,
    Caught(Vec2, Bonus),
    /// An idle ball was taken back to the paddle.
    Recalled(Vec2),
    /// A ball left the field, but not the last one.
    Dropped(Vec2),
    LifeLost(Vec2),
    Cleared,
    Won,
    Lost(Vec2),
}
