//! Paints marks on one line of cells.

use dotcade_core::geometry::vec2;
use dotcade_core::scene::{Area, Color, Face};
use dotcade_core::words;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color as CellColor, Modifier, Style};

use super::mark::{Dot, Mark};
use super::viewport::{CELL_HEIGHT, CELL_WIDTH};
use crate::look::Look;

/// The dots of one cell. It has one ink, which goes to whatever was painted last.
#[derive(Clone, Copy, Debug, Default)]
struct Dots {
    bits: u8,
    ink: CellColor,
    layer: u8,
}

/// One line of cells as it is painted.
pub struct Painter<'a> {
    look: Look,
    cells: &'a mut Buffer,
    dots: Vec<Dots>,
    /// All the dots of this line, and those that may be painted.
    line: Area,
    clip: Area,
    layer: u8,
    /// The column, text and colour of what waits to see if there is room.
    floats: Vec<(i32, &'a str, Color)>,
}

impl<'a> Painter<'a> {
    /// Starts on `cells`, which are one line high.
    pub fn new(cells: &'a mut Buffer, look: Look) -> Self {
        let (columns, top) = (cells.area.width, i32::from(cells.area.y) * CELL_HEIGHT);
        let line = Area::new(0, top, i32::from(columns) * CELL_WIDTH, CELL_HEIGHT);
        Self {
            look,
            cells,
            dots: vec![Dots::default(); columns.into()],
            line,
            clip: line,
            layer: 0,
            floats: Vec::new(),
        }
    }

    pub fn paint(&mut self, mark: &'a Mark) {
        match *mark {
            Mark::Fill(dots, color) => self.fill(dots, self.look.ink(color)),
            Mark::Oval { dots, hollow, color } => self.oval(dots, hollow, self.look.ink(color)),
            Mark::Stroke { ends, brush, color } => self.stroke(ends, brush, self.look.ink(color)),
            Mark::Speck(dot, color) => self.speck(dot, self.look.ink(color)),
            Mark::Blank(ref corners) => self.blank(corners),
            Mark::Clear(cells, color) => {
                let columns = self.columns(cells.left, cells.right);
                let mut blank = Cell::EMPTY;
                blank.set_bg(self.look.paper(color));
                self.cells.content[columns.clone()].fill(blank);
                self.dots[columns].fill(Dots::default());
            }
            Mark::Tint(cells, color) => {
                let (columns, paper) =
                    (self.columns(cells.left, cells.right), self.look.paper(color));
                self.cells.content[columns].iter_mut().for_each(|cell| cell.bg = paper);
            }
            Mark::Write { column, ref text, color, inverse, .. } => {
                self.write(column, text, color, inverse)
            }
            Mark::Float { column, ref text, color, .. } => self.floats.push((column, text, color)),
            Mark::Layer(dots) => {
                self.clip = dots.within(self.line).unwrap_or(Area::new(0, 0, 0, 0));
                self.layer += 1;
            }
        }
    }

    /// Turns the dots into characters. An empty cell stays a space, since some fonts draw U+2800.
    pub fn finish(mut self) {
        for (column, text, color) in std::mem::take(&mut self.floats) {
            if self
                .columns(column, column + words::width(text) as i32)
                .all(|column| self.is_free(column))
            {
                self.write(column, text, color, false);
            }
        }
        for (cell, dots) in self.cells.content.iter_mut().zip(self.dots) {
            if dots.bits != 0 {
                cell.set_char(self.look.glyph(dots.bits)).set_fg(dots.ink);
                cell.modifier = Modifier::empty();
            } else if cell.symbol() == " " && cell.modifier.is_empty() {
                cell.fg = CellColor::Reset;
            }
        }
    }

    fn columns(&self, left: i32, right: i32) -> std::ops::Range<usize> {
        let clamp = |column: i32| (column.max(0) as usize).min(self.dots.len());
        clamp(left)..clamp(right.max(left))
    }

    fn write(&mut self, column: i32, text: &str, color: Color, inverse: bool) {
        let start = self.columns(column, column).start;
        let style = match (inverse, self.look.ink(color)) {
            (false, ink) => Style::new().fg(ink),
            (true, CellColor::Reset) => Style::new().add_modifier(Modifier::REVERSED),
            // Bold black is grey on many terminals, but black paper swapped with the ink never is.
            (true, ink) if !self.look.is_rich() => {
                Style::new().fg(ink).add_modifier(Modifier::REVERSED)
            }
            (true, ink) => {
                Style::new().fg(self.look.paper(dotcade_core::scene::palette::VOID)).bg(ink)
            }
        };
        let line = self.cells.area.y;
        let (end, _) = self.cells.set_stringn(start as u16, line, text, usize::MAX, style);
        self.dots[start..usize::from(end).max(start)].fill(Dots::default());
    }

    fn fill(&mut self, dots: Area, ink: CellColor) {
        let Some(dots) = dots.within(self.clip) else { return };
        let rows =
            (dots.top..dots.bottom).fold(0, |rows, y| rows | 1 << (y % CELL_HEIGHT * CELL_WIDTH));
        for x in dots.left..dots.right {
            let cell = &mut self.dots[(x / CELL_WIDTH) as usize];
            let kept = if cell.layer == self.layer { cell.bits } else { 0 };
            *cell = Dots { bits: kept | rows << (x % CELL_WIDTH), ink, layer: self.layer };
        }
    }

    /// Whether a cell has nothing but backdrop and specks.
    fn is_free(&self, column: usize) -> bool {
        let Dots { bits, layer, .. } = self.dots[column];
        (bits == 0 || layer != self.layer) && self.cells.content[column].symbol() == " "
    }

    fn speck(&mut self, [x, y]: Dot, ink: CellColor) {
        let Some(dot) = Area::new(x, y, 1, 1).within(self.clip) else { return };
        let column = (x / CELL_WIDTH) as usize;
        if self.is_free(column) {
            self.fill(dot, ink);
            self.dots[column].layer = 0;
        }
    }

    fn blank(&mut self, corners: &[Dot]) {
        let corners = corners.iter().map(|&[x, y]| vec2(x as f32, y as f32));
        for y in self.clip.top..self.clip.bottom {
            let Some([left, right]) = Face::span(corners.clone(), y as f32) else { continue };
            for x in
                (left.ceil() as i32).max(self.clip.left)..(right.ceil() as i32).min(self.clip.right)
            {
                let bit = y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH;
                let column = (x / CELL_WIDTH) as usize;
                self.dots[column].bits &= !(1 << bit);
                // A character cannot be hidden in part, so it goes with one dot in its middle.
                if bit == CELL_WIDTH {
                    self.cells.content[column].set_char(' ');
                }
            }
        }
    }

    fn oval(&mut self, dots: Area, hollow: bool, ink: CellColor) {
        let inside = |x: i32, y: i32| {
            let across = (2 * (x - dots.left) + 1 - dots.width()) as f32 / dots.width() as f32;
            let down = (2 * (y - dots.top) + 1 - dots.height()) as f32 / dots.height() as f32;
            across * across + down * down <= 1.0
        };
        let Some(part) = dots.within(self.clip) else { return };
        for (x, y) in
            (part.top..part.bottom).flat_map(|y| (part.left..part.right).map(move |x| (x, y)))
        {
            let buried =
                || inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
            if inside(x, y) && !(hollow && buried()) {
                self.fill(Area::new(x, y, 1, 1), ink);
            }
        }
    }

    fn stroke(&mut self, mut ends: [Dot; 2], brush: i32, ink: CellColor) {
        ends.sort_by_key(|&[x, y]| (y, x));
        let [[x, top], [end_x, bottom]] = ends;
        let (run, rise) = (i64::from(end_x - x), i64::from(bottom - top));
        // Where the line is, half a dot at a time down from its top.
        let x_at = |half_dots: i64| {
            let exact_twice = (run * half_dots.clamp(0, 2 * rise)).checked_div(rise);
            x + (exact_twice.unwrap_or(run * (half_dots + 1)) + 1).div_euclid(2) as i32
        };
        for y in top.max(self.clip.top - brush + 1)..=bottom.min(self.clip.bottom - 1) {
            let middle = 2 * i64::from(y - top);
            let (from, to) = match (x_at(middle - 1), x_at(middle + 1)) {
                _ if run.abs() <= rise => (x_at(middle), x_at(middle)),
                (from, to) if y == bottom => (from, to),
                (from, to) => (from, if from == to { to } else { to - run.signum() as i32 }),
            };
            self.fill(Area::new(from.min(to), y, (from - to).abs() + brush, brush), ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use dotcade_core::scene::palette::WHITE;
    use ratatui::layout::Rect;

    use super::*;

    fn painted(mark: &Mark) -> [String; 2] {
        [0, 1].map(|line| {
            let mut cells = Buffer::empty(Rect::new(0, line, 6, 1));
            let mut painter = Painter::new(&mut cells, Look::BEST);
            painter.paint(mark);
            painter.finish();
            cells.content.iter().map(Cell::symbol).collect()
        })
    }

    #[test]
    fn a_ball_is_round() {
        let ball = Mark::Oval { dots: Area::new(0, 0, 4, 4), hollow: false, color: WHITE };
        assert_eq!(painted(&ball), ["⢾⡷    ", "      "]);
    }

    #[test]
    fn a_stroke_has_no_gap_and_is_the_same_from_either_end() {
        let stroke = |ends| painted(&Mark::Stroke { ends, brush: 1, color: WHITE });
        assert_eq!(stroke([[0, 0], [7, 7]]), ["⠑⢄    ", "  ⠑⢄  "]);
        assert_eq!(stroke([[11, 1], [0, 1]]), ["⠒⠒⠒⠒⠒⠒", "      "]);
        assert_eq!(stroke([[0, 6], [11, 1]]), stroke([[11, 1], [0, 6]]));
    }
}
