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
    /// In Rush, a row is about to come.
    RowAnnounced,
    RowAdded,
    /// In a battle, a rival's rows have been announced.
    Attacked,
    /// A cut has cancelled some of those, or sent rows of its own.
    Answered {
        at: Vec2,
        cancelled: usize,
        sent: usize,
    },
    /// One brick of a piece that has been cut loose.
    Loosened(Vec2, Brick),
    /// The whole of such a piece.
    Fell {
        at: Vec2,
        bricks: usize,
        points: u32,
        is_clean: bool,
    },
    Refilled {
        points: u32,
    },
    LaserGranted(Vec2),
    /// The laser fired, from one point to the other.
    Beamed([Vec2; 2]),
    /// The laser has locked on to the last brick.
    FinalCharge,
    /// The last brick, or a boss, was destroyed.
    FinalHit(Vec2),
    BossFired(Vec2),
    BossStunned(Vec2),
    BossHurt {
        at: Vec2,
        points: u32,
    },
    /// A part of a boss was blown off.
    PartBroken(Vec2),
    /// One of the ending's fireworks went off.
    Firework(Vec2),
    Cleared,
    Won,
    Lost(Vec2),
}
