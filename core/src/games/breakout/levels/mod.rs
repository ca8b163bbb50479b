//! What there is to play: Classic's wall, the campaign, and other people's level sets.

mod parse;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use parse::{COLUMNS, ROWS, read};

use super::engine::bonus::Bonus;
use super::engine::{Brick, Hue, Kind, Layout, Wall};
use crate::words::Problem;

/// The built-in level set.
pub const CAMPAIGN: &str = include_str!("campaign.txt");

/// The colour and points of each of Classic's rows, from the top.
pub const CLASSIC_ROWS: [(Hue, u16); 4] =
    [(Hue::Pink, 40), (Hue::Orange, 30), (Hue::Green, 20), (Hue::Blue, 10)];

/// A wall as it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub title: String,
    pub author: String,
    pub layout: Layout,
    /// In reading order.
    bricks: Vec<Option<Brick>>,
    bonuses: Vec<Option<Bonus>>,
}

impl Level {
    pub fn wall(&self) -> Wall {
        Wall::new(self.layout, self.bricks.clone(), self.bonuses.clone())
    }

    pub fn bricks_to_clear(&self) -> usize {
        self.bricks.iter().flatten().filter(|brick| brick.is_breakable()).count()
    }

    /// Whether there is anything to break. Other levels are passed over.
    pub fn is_playable(&self) -> bool {
        self.bricks_to_clear() > 0
    }
}

/// Classic's one level.
pub fn classic() -> Arc<[Level]> {
    let layout = Layout::Classic;
    let brick = |(hue, points)| Some(Brick::new(Kind::Plain(hue), 1, points));
    let bricks = layout.cells().map(|cell| brick(CLASSIC_ROWS[cell.row])).collect();
    let (title, author) = Default::default();
    Arc::new([Level { title, author, layout, bricks, bonuses: Vec::new() }])
}

/// Every level of a set, of which there is at least one.
pub fn set(text: &str) -> Result<Arc<[Level]>, Vec<Problem>> {
    read(text).collect::<Result<_, _>>().map_err(|problem| vec![problem])
}

/// How many levels a set has.
pub fn count(text: &str) -> Result<usize, Vec<Problem>> {
    read(text).try_fold(0, |count, level| level.map(|_| count + 1)).map_err(|problem| vec![problem])
}
