//! What there is to play: Classic's wall, the campaign, and other people's level sets.

mod parse;
#[cfg(test)]
pub mod tests;

use std::sync::Arc;

pub use parse::{COLUMNS, ROWS, read};

use super::rules::{Brick, Hue, Kind, Layout, Level};
use crate::diagnostic::Diagnostic;

/// The built-in level set.
pub const CAMPAIGN: &str = include_str!("campaign.txt");

/// The colour and points of each of Classic's rows, from the top.
pub const CLASSIC_ROWS: [(Hue, u16); 4] =
    [(Hue::Pink, 40), (Hue::Orange, 30), (Hue::Green, 20), (Hue::Blue, 10)];

/// Classic's one level.
pub fn classic() -> Arc<[Level]> {
    let layout = Layout::Classic;
    let brick = |(hue, points)| Some(Brick::new(Kind::Plain(hue), 1, points));
    let bricks = layout.cells().map(|cell| brick(CLASSIC_ROWS[cell.row])).collect();
    let (title, author) = Default::default();
    Arc::new([Level { title, author, layout, bricks, bonuses: Vec::new() }])
}

/// Every level of a set, of which there is at least one.
pub fn set(text: &str) -> Result<Arc<[Level]>, Vec<Diagnostic>> {
    read(text).collect::<Result<_, _>>().map_err(|diagnostic| vec![diagnostic])
}

/// How many levels a set has.
pub fn count(text: &str) -> Result<usize, Vec<Diagnostic>> {
    read(text)
        .try_fold(0, |count, level| level.map(|_| count + 1))
        .map_err(|diagnostic| vec![diagnostic])
}
