//! The kinds of brick.

use serde::{Deserialize, Serialize};

use crate::time::ticks;

const MAX_HEALED_HITS: u32 = 3;
const TICKS_PER_HEALED_HIT: u32 = ticks(4.0);

/// The colour of a plain brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hue {
    Red,
    Orange,
    Green,
    Blue,
    Yellow,
    Pink,
    Pale,
    Grey,
}

impl Hue {
    /// What a growing brick chooses from.
    pub const GROWN: [Self; 6] =
        [Self::Green, Self::Blue, Self::Yellow, Self::Pink, Self::Pale, Self::Grey];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Plain(Hue),
    /// A plain brick that the level did not start with.
    Grown(Hue),
    Strong,
    /// Unseen until it is hit, and strong from then on.
    Invisible,
    /// Regains hits while it is left alone.
    Regenerating,
    /// Destroys its neighbours too.
    Explosive,
    /// Fills the empty cells around it when it is destroyed.
    Growing,
    /// A wall that nothing breaks.
    Steel,
    /// A wall that only an energy ball breaks.
    Stone,
    /// Stone that sends the ball anywhere.
    Bumper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brick {
    pub kind: Kind,
    /// Its points when destroyed.
    pub points: u16,
    /// The hits that it had left at `hit_at`.
    hits: u8,
    /// The time of the last hit, on its wall's clock.
    hit_at: u32,
}

impl Brick {
    pub const fn new(kind: Kind, hits: u8, points: u16) -> Self {
        Self { kind, points, hits, hit_at: 0 }
    }

    /// The brick that this character stands for in a level file.
    pub fn of(character: char) -> Option<Self> {
        let plain = |hue| Self::new(Kind::Plain(hue), 1, 100);
        Some(match character {
            'E' => Self::new(Kind::Steel, 1, 0),
            '#' => Self::new(Kind::Stone, 1, 1000),
            '@' => Self::new(Kind::Bumper, 1, 1000),
            'a' => Self::new(Kind::Strong, 1, 100),
            'b' => Self::new(Kind::Strong, 2, 200),
            'c' => Self::new(Kind::Strong, 3, 300),
            'v' => Self::new(Kind::Invisible, 4, 400),
            'x' => Self::new(Kind::Regenerating, 1, 200),
            'y' => Self::new(Kind::Regenerating, 2, 400),
            'z' => Self::new(Kind::Regenerating, 3, 600),
            '*' => Self::new(Kind::Explosive, 1, 200),
            '!' => Self::new(Kind::Growing, 1, 200),
            'd' => plain(Hue::Red),
            'e' => plain(Hue::Orange),
            'f' | 'F' => plain(Hue::Green),
            'g' | 'G' => plain(Hue::Blue),
            'h' | 'H' => plain(Hue::Yellow),
            'i' | 'I' => plain(Hue::Pink),
            'j' | 'J' => plain(Hue::Pale),
            'k' | 'K' => plain(Hue::Grey),
            _ => return None,
        })
    }

    /// Whether ordinary hits break it. A level is cleared when no such brick is left.
    pub fn is_breakable(self) -> bool {
        !matches!(self.kind, Kind::Steel | Kind::Stone | Kind::Bumper)
    }

    /// How many hits would destroy it at this time on its wall's clock.
    pub fn hits_left(self, now: u32) -> u32 {
        let hits = u32::from(self.hits);
        match self.kind {
            Kind::Regenerating => {
                (hits + now.saturating_sub(self.hit_at) / TICKS_PER_HEALED_HIT).min(MAX_HEALED_HITS)
            }
            _ => hits,
        }
    }

    /// The brick after one hit, if it survives.
    pub fn dented(self, now: u32) -> Option<Self> {
        let hits = self.hits_left(now).saturating_sub(1) as u8;
        let kind = if self.kind == Kind::Invisible { Kind::Strong } else { self.kind };
        (hits > 0).then_some(Self { kind, hits, hit_at: now, ..self })
    }
}
