//! What there is to play: Classic's wall, the campaign, and other people's level sets.

pub mod campaign;
mod parse;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use parse::{COLUMNS, ROWS, read};

use super::rules::level::LevelSet;
use super::rules::wall::Wall;
use super::rules::{Brick, Hue, Kind, Layout, Level};
use crate::diagnostic::Diagnostic;
use crate::game::Content;

/// The colour and points of each of Classic's rows, from the top.
pub const CLASSIC_ROWS: [(Hue, u16); 4] =
    [(Hue::Pink, 40), (Hue::Orange, 30), (Hue::Green, 20), (Hue::Blue, 10)];

/// Classic's one level.
pub fn classic() -> LevelSet {
    let layout = Layout::Classic;
    let brick = |(hue, points)| Some(Brick::new(Kind::Plain(hue), 1, points));
    let bricks = layout.cells().map(|cell| brick(CLASSIC_ROWS[cell.row])).collect();
    let (title, author) = Default::default();
    let level = Level { title, author, layout, bricks, bonuses: Vec::new() };
    LevelSet::new(vec![level.info()], move |_| level.wall())
}

/// One level with no bricks, for Rush to fill.
pub fn empty() -> LevelSet {
    let (title, author, bricks, bonuses) = Default::default();
    let level = Level { title, author, layout: Layout::Tall, bricks, bonuses };
    LevelSet::new(vec![level.info()], move |_| level.wall())
}

/// Every level of a set, of which there is at least one.
pub fn set(text: &str) -> Result<LevelSet, Vec<Diagnostic>> {
    index(&text.into())
}

/// The set in a player's file. Everyone who plays that file shares one copy.
pub fn of_file(content: &Content) -> Result<LevelSet, Vec<Diagnostic>> {
    content.parsed(index)
}

/// Checks every level, but keeps only where each starts, since a wall is many times its text.
fn index(text: &Arc<str>) -> Result<LevelSet, Vec<Diagnostic>> {
    let levels = parse::read_with_offsets(text).map(|read| read.map(|(at, it)| (at, it.info())));
    let (offsets, infos): (Vec<usize>, Vec<_>) =
        levels.collect::<Result<_, _>>().map_err(|diagnostic| vec![diagnostic])?;
    let text = Arc::clone(text);
    Ok(LevelSet::new(infos, move |index| match read(&text[offsets[index]..]).next() {
        Some(Ok(level)) => level.wall(),
        _ => Wall::empty(),
    }))
}
