//! A level, before it is played.

use super::bonus::Bonus;
use super::brick::Brick;
use super::layout::Layout;
use super::wall::Wall;

/// A wall as it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub title: String,
    pub author: String,
    pub layout: Layout,
    /// In reading order.
    pub bricks: Vec<Option<Brick>>,
    pub bonuses: Vec<Option<Bonus>>,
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
