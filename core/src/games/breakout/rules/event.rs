//! What the rules report to the view and the sounds.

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
    /// A stuck ball was returned to the paddle.
    Recalled(Vec2),
    /// A ball was lost, but others are still in play.
    Dropped(Vec2),
    LifeLost(Vec2),
    Cleared,
    Won,
    Lost(Vec2),
}
