//! Breakout's side of the level editor.

mod palette;
#[cfg(test)]
mod tests;
mod trial;

use super::levels::{self, records};
use super::rules::Brick;
use super::view;
use crate::editor::{Cell, Layer, LevelFormat, Sheet};

pub static FORMAT: LevelFormat = LevelFormat {
    max_levels: levels::MAX_LEVELS,
    // The original games cut a longer name, even in the middle of a character.
    max_name_bytes: 30,
    head: "Version: 1.00\n",
    read: records::read,
    parse: records::parse,
    write: records::write,
    hash,
    palette: palette::of,
    draw_cell: view::draw_cell,
    draw_brush: view::draw_brush,
    trial: trial::run,
};

fn is_breakable(sheet: &Sheet, cell: Cell) -> bool {
    Brick::of(sheet.get(Layer::Bricks, cell)).is_some_and(Brick::is_breakable)
}

fn hash(sheet: &Sheet) -> Option<u32> {
    let letters = Cell::all().map(|cell| sheet.letters(cell).into());
    Cell::all().any(|cell| is_breakable(sheet, cell)).then(|| levels::level_hash(letters))
}
