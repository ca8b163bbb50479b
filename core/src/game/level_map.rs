//! What the LEVELS screen needs to know of a mode that is played level by level.

use serde::{Deserialize, Serialize};

use crate::geometry::Rect;
use crate::scene::{Color, Scene};

/// The most stars that a level gives.
pub const MAX_STARS: u8 = 3;

/// The levels of a mode.
pub struct LevelMap {
    /// Those that can be played, in order.
    pub levels: Vec<MapLevel>,
    /// The name and colour of each row of the map, if its rows are worlds.
    pub worlds: Vec<(&'static str, Color)>,
    /// Draws the level with an index.
    pub preview: Box<Preview>,
}

/// Draws the level with this index within this frame.
pub type Preview = dyn Fn(usize, Rect, &mut Scene) + Send;

/// One level on a map.
#[derive(Clone, Debug)]
pub struct MapLevel {
    /// Its place among all the levels, for [`Start`].
    pub index: usize,
    /// What the status line calls it, in up to five columns.
    pub number: String,
    /// Its name.
    pub title: String,
    /// What each of its stars asks for, in up to 20 columns.
    pub goals: [String; MAX_STARS as usize],
}

/// Where a game begins, and whether it goes on from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// The index of its first level.
    pub level: usize,
    /// Whether it ends with that level.
    pub is_practice: bool,
}

impl Start {
    /// Whether the game is a whole run, and so may enter the score tables.
    pub fn is_full_run(self) -> bool {
        self == Self::default()
    }
}

/// How well a level was cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelRecord {
    /// The points that were made on it.
    pub score: u32,
    /// How long it took.
    pub seconds: u32,
    /// Which of its [goals](MapLevel::goals) were met.
    pub stars: [bool; MAX_STARS as usize],
}

impl LevelRecord {
    /// Keeps the best of each part, so that stars can be earned one at a time.
    pub fn improve(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.seconds = self.seconds.min(other.seconds);
        self.stars = std::array::from_fn(|goal| self.stars[goal] || other.stars[goal]);
    }
}

/// How a star is written, whether earned or not.
pub fn star(is_earned: bool) -> char {
    if is_earned { '★' } else { '·' }
}
