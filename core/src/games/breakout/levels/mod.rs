//! What there is to play: Classic's wall, the campaign, and other people's level sets.

pub mod campaign;
mod fingerprint;
mod parse;
pub mod records;
#[cfg(test)]
pub mod tests;
mod warnings;

use std::sync::Arc;

pub use fingerprint::level_hash;
pub use parse::{COLUMNS, MAX_LEVELS, ROWS, read};
pub use warnings::warnings;

use super::rules::level::LevelSet;
use super::rules::wall::Wall;
use super::rules::{Brick, Hue, Kind, Layout, Level};
use crate::diagnostic::Diagnostic;
use crate::game::{Content, Fingerprint};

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
    Ok(index(&text.into())?.0)
}

/// The set in a player's file. Everyone who plays that file shares one copy.
pub fn of_file(content: &Content) -> Result<LevelSet, Vec<Diagnostic>> {
    Ok(content.parsed(index)?.0)
}

/// The fingerprint of a player's file, unless it cannot be played.
pub fn fingerprint(content: &Content) -> Option<Fingerprint> {
    Some(content.parsed(index).ok()?.1)
}

/// Checks every level, but keeps only where each starts, since a wall is many times its text.
fn index(text: &Arc<str>) -> Result<(LevelSet, Fingerprint), Vec<Diagnostic>> {
    let (mut offsets, mut infos, mut hashes) = (Vec::new(), Vec::new(), Vec::new());
    for lines in parse::split(text) {
        let lines = lines.map_err(|diagnostic| vec![diagnostic])?;
        offsets.push(lines.start.1.as_ptr().addr() - text.as_ptr().addr());
        infos.push(lines.level().info());
        hashes.push(level_hash(lines.grids[0].letters().zip(lines.grids[1].letters())));
    }
    let text = Arc::clone(text);
    let levels = LevelSet::new(infos, move |index| match read(&text[offsets[index]..]).next() {
        Some(Ok(level)) => level.wall(),
        _ => Wall::empty(),
    });
    Ok((levels, Fingerprint::new(hashes)))
}
