//! Places bricks so that each can be counted and keeps its colour.

use dotcade_core::scene::{Area, Brick, Color};

use super::mark::Mark;
use super::viewport::{CELL_HEIGHT, CELL_WIDTH, Viewport, cells_of};
use crate::look::{Glyphs, Look};

pub fn place(brick: &Brick, color: Color, viewport: &Viewport, look: Look, marks: &mut Vec<Mark>) {
    let body = viewport.area(brick.rect);
    let braille = look.glyphs == Glyphs::Braille;
    let whole_cells = [body.left, body.right].iter().all(|x| x % CELL_WIDTH == 0)
        && [body.top, body.bottom].iter().all(|y| y % CELL_HEIGHT == 0);
    if whole_cells && braille {
        let square = (brick.rect.min / brick.rect.size() + 0.25).floor().element_sum() as i32;
        let tint = look.tint(color, square % 2 == 0);
        marks.extend(tint.map(|tint| Mark::Tint(cells_of(body), tint)));
    }
    // A gap of two dots keeps rows that do not fill whole lines out of each other's cells, and is
    // the least that blocks can show.
    let gap = if body.height() % 2 == 0 && (body.height() % CELL_HEIGHT != 0 || !braille) {
        2
    } else {
        1
    };
    let side_gap = if look.glyphs == Glyphs::Halves { CELL_WIDTH } else { 1 };
    let (width, height) = ((body.width() - side_gap).max(1), (body.height() - gap).max(1));
    marks.push(Mark::Fill(Area::new(body.left, body.top, width, height), color));
}
