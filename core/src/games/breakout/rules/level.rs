//! Levels, before they are played.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::bonus::Bonus;
use super::boss::BossKind;
use super::brick::Brick;
use super::layout::Layout;
use super::wall::Wall;

/// A level's time to beat is this, and some more for each hit that its bricks take.
const PAR_SECONDS: u32 = 30;
const PAR_SECONDS_PER_HIT: f32 = 0.6;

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

    pub fn info(&self) -> LevelInfo {
        let (title, author) = (self.title.clone(), self.author.clone());
        let breakable = self.bricks.iter().flatten().filter(|brick| brick.is_breakable());
        let hits: u32 = breakable.map(|brick| brick.hits_left(0)).sum();
        LevelInfo {
            title,
            author,
            layout: self.layout,
            bricks_to_clear: self.bricks_to_clear(),
            par_seconds: PAR_SECONDS + (PAR_SECONDS_PER_HIT * hits as f32) as u32,
            world: None,
            boss: None,
        }
    }
}

/// A [`Level`] without its wall.
#[derive(Clone, Debug)]
pub struct LevelInfo {
    pub title: String,
    pub author: String,
    pub layout: Layout,
    pub bricks_to_clear: usize,
    /// The time to beat, at the normal difficulty.
    pub par_seconds: u32,
    /// The index of its world, in a set that has them.
    pub world: Option<usize>,
    pub boss: Option<BossKind>,
}

impl LevelInfo {
    /// Whether there is anything to break. Other levels are passed over.
    pub fn is_playable(&self) -> bool {
        self.bricks_to_clear > 0 || self.boss.is_some()
    }
}

/// The levels of a game. Each wall is built only when it is played.
#[derive(Clone)]
pub struct LevelSet {
    levels: Arc<[LevelInfo]>,
    build_wall: Arc<dyn Fn(usize) -> Wall + Send + Sync>,
}

impl LevelSet {
    pub fn new(
        levels: Vec<LevelInfo>,
        build_wall: impl Fn(usize) -> Wall + Send + Sync + 'static,
    ) -> Self {
        Self { levels: levels.into(), build_wall: Arc::new(build_wall) }
    }

    pub fn wall(&self, index: usize) -> Wall {
        (self.build_wall)(index)
    }

    /// The first level from `start` on that has anything to break.
    pub fn next_playable(&self, start: usize) -> Option<usize> {
        (start..self.len()).find(|&index| self[index].is_playable())
    }
}

/// The placeholder in a state that has just been deserialized.
impl Default for LevelSet {
    fn default() -> Self {
        Self::new(Vec::new(), |_| Wall::empty())
    }
}

impl Deref for LevelSet {
    type Target = [LevelInfo];

    fn deref(&self) -> &[LevelInfo] {
        &self.levels
    }
}

impl fmt::Debug for LevelSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.levels.fmt(formatter)
    }
}
