//! Paints primitives on a run of cells in one line.

use dotcade_core::geometry::vec2;
use dotcade_core::scene::{Area, Color, Face};
use dotcade_core::text;
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color as CellColor, Modifier, Style};

use super::primitive::{Dot, Primitive};
use super::viewport::{CELL_HEIGHT, CELL_WIDTH};
use crate::glyphs::Glyphs;
use crate::render_mode::RenderMode;

/// The layer of dots that give way to any others.
const YIELDING_LAYER: u8 = u8::MAX;
const NOWHERE: Area = Area::new(0, 0, 0, 0);

/// How the dots that are being painted behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pen {
    Plain,
    Yielding,
    Solid(Glyphs),
}

/// The dots of one cell. It has one colour, which goes to whatever was painted last.
#[derive(Clone, Copy, Debug, Default)]
struct Dots {
    bits: u8,
    foreground: CellColor,
    layer: u8,
    /// What to draw them with, if not the usual glyphs.
    glyphs: Option<Glyphs>,
}

/// A run of cells as it is painted.
pub struct RowPainter<'a> {
    mode: RenderMode,
    buffer: &'a mut Buffer,
    /// The cells of `buffer` that are painted.
    row: Rect,
    /// The scene's column at the start of `row`.
    first_column: i32,
    dots: Vec<Dots>,
    /// All the dots of the run, and those that may be painted.
    line: Area,
    clip: Area,
    /// `clip` as it would be if the run were the whole line. A tint's edges depend on that.
    layer_dots: Area,
    layer: u8,
    pen: Pen,
    /// The column, text and colour of each floating text. They are painted last, if there is room.
    floating_texts: Vec<(i32, &'a str, Color)>,
}

impl<'a> RowPainter<'a> {
    /// Starts painting these `cells` of the scene on `row` of `buffer`, which must contain it.
    pub fn new(buffer: &'a mut Buffer, row: Rect, cells: Area, mode: RenderMode) -> Self {
        let line = Area::new(
            cells.left * CELL_WIDTH,
            cells.top * CELL_HEIGHT,
            cells.width() * CELL_WIDTH,
            CELL_HEIGHT,
        );
        Self {
            mode,
            buffer,
            row,
            first_column: cells.left,
            dots: vec![Dots::default(); row.width.into()],
            line,
            clip: line,
            layer_dots: line,
            layer: 0,
            pen: Pen::Plain,
            floating_texts: Vec::new(),
        }
    }

    pub fn paint(&mut self, primitive: &'a Primitive) {
        match *primitive {
            Primitive::Fill(dots, color) => self.fill(dots, self.mode.foreground(color)),
            Primitive::Ellipse { dots, hollow, color } => {
                self.ellipse(dots, hollow, self.mode.foreground(color))
            }
            Primitive::Stroke { ends, brush, color } => {
                self.stroke(ends, brush, self.mode.foreground(color))
            }
            Primitive::Yielding(ref inner) => self.paint_with(Pen::Yielding, inner),
            Primitive::Solid(glyphs, ref inner) => self.paint_with(Pen::Solid(glyphs), inner),
            Primitive::Polygon(ref corners, color) => {
                for y in self.clip.top..self.clip.bottom {
                    let span = span(corners, y, self.clip);
                    self.fill(
                        Area::new(span.start, y, span.len() as i32, 1),
                        self.mode.foreground(color),
                    );
                }
            }
            Primitive::TintPolygon(ref corners, color) => {
                let span = span(corners, self.line.top + CELL_HEIGHT / 2, self.layer_dots);
                if !span.is_empty() {
                    // Overlapping the next polygon by a cell hides any gap that rounding leaves.
                    let right = (span.end + CELL_WIDTH).min(self.layer_dots.right);
                    self.tint(span.start / CELL_WIDTH, right / CELL_WIDTH, color);
                }
            }
            Primitive::Erase(ref corners) => self.erase(corners),
            Primitive::Clear(cells, color) => {
                let columns = self.columns(cells.left, cells.right);
                let mut blank = Cell::EMPTY;
                blank.set_bg(self.mode.background(color));
                self.cells()[columns.clone()].fill(blank);
                self.dots[columns].fill(Dots::default());
            }
            Primitive::Tint(cells, color) => self.tint(cells.left, cells.right, color),
            Primitive::Text { column, ref text, color, inverse, .. } => {
                self.write(column, text, color, inverse)
            }
            Primitive::FloatingText { column, ref text, color, .. } => {
                self.floating_texts.push((column, text, color))
            }
            Primitive::Layer(dots) => {
                let whole_line = Area { left: dots.left, right: dots.right, ..self.line };
                self.layer_dots = dots.intersection(whole_line).unwrap_or(NOWHERE);
                self.clip = dots.intersection(self.line).unwrap_or(NOWHERE);
                self.layer += 1;
            }
        }
    }

    /// Turns the dots into characters. An empty cell stays a space, since some fonts draw U+2800.
    pub fn finish(mut self) {
        for (column, text, color) in std::mem::take(&mut self.floating_texts) {
            if self
                .columns(column, column + text::width(text) as i32)
                .all(|column| self.is_free(column))
            {
                self.write(column, text, color, false);
            }
        }
        let (mode, dots) = (self.mode, std::mem::take(&mut self.dots));
        for (cell, dots) in self.cells().iter_mut().zip(dots) {
            if dots.bits != 0 {
                let glyphs = dots.glyphs.unwrap_or(mode.glyphs);
                cell.set_char(glyphs.glyph(dots.bits)).set_fg(dots.foreground);
                cell.modifier = Modifier::empty();
            } else if cell.symbol() == " " && cell.modifier.is_empty() {
                cell.fg = CellColor::Reset;
            }
        }
    }

    fn paint_with(&mut self, pen: Pen, primitive: &'a Primitive) {
        self.pen = pen;
        self.paint(primitive);
        self.pen = Pen::Plain;
    }

    fn tint(&mut self, left: i32, right: i32, color: Color) {
        let (columns, background) = (self.columns(left, right), self.mode.background(color));
        for cell in &mut self.cells()[columns] {
            cell.bg = background;
        }
    }

    fn cells(&mut self) -> &mut [Cell] {
        let start = self.buffer.index_of(self.row.x, self.row.y);
        &mut self.buffer.content[start..][..self.row.width.into()]
    }

    /// The indices in the run of these columns of the scene.
    fn columns(&self, left: i32, right: i32) -> std::ops::Range<usize> {
        let clamp =
            |column: i32| ((column - self.first_column).max(0) as usize).min(self.dots.len());
        clamp(left)..clamp(right.max(left))
    }

    fn write(&mut self, column: i32, text: &str, color: Color, inverse: bool) {
        if column.max(0) < self.first_column {
            return;
        }
        let start = self.columns(column, column).start;
        let style = match (inverse, self.mode.foreground(color)) {
            (false, foreground) => Style::new().fg(foreground),
            (true, CellColor::Reset) => Style::new().add_modifier(Modifier::REVERSED),
            // Bold black is grey on many terminals, and reverse video is never sent in bold.
            (true, foreground) if !self.mode.has_256_colors() => {
                Style::new().fg(foreground).add_modifier(Modifier::REVERSED)
            }
            (true, foreground) => Style::new()
                .fg(self.mode.background(dotcade_core::scene::palette::VOID))
                .bg(foreground),
        };
        let Rect { x, y, width, .. } = self.row;
        let room = usize::from(width) - start;
        let (end, _) = self.buffer.set_stringn(x + start as u16, y, text, room, style);
        self.dots[start..usize::from(end - x).max(start)].fill(Dots::default());
    }

    fn fill(&mut self, dots: Area, foreground: CellColor) {
        let Some(dots) = dots.intersection(self.clip) else { return };
        let rows =
            (dots.top..dots.bottom).fold(0, |rows, y| rows | 1 << (y % CELL_HEIGHT * CELL_WIDTH));
        let layer = if self.pen == Pen::Yielding { YIELDING_LAYER } else { self.layer };
        let glyphs = if let Pen::Solid(glyphs) = self.pen { Some(glyphs) } else { None };
        for x in dots.left..dots.right {
            let column = (x / CELL_WIDTH - self.first_column) as usize;
            if self.pen != Pen::Yielding || self.is_free(column) {
                let cell = &mut self.dots[column];
                let kept = if cell.layer == layer { cell.bits } else { 0 };
                *cell = Dots { bits: kept | rows << (x % CELL_WIDTH), foreground, layer, glyphs };
            }
        }
    }

    /// Whether a cell has nothing but backdrop and yielding dots.
    fn is_free(&self, column: usize) -> bool {
        let Dots { bits, layer, .. } = self.dots[column];
        (bits == 0 || layer != self.layer)
            && self.buffer[(self.row.x + column as u16, self.row.y)].symbol() == " "
    }

    fn erase(&mut self, corners: &[Dot]) {
        for y in self.clip.top..self.clip.bottom {
            for x in span(corners, y, self.clip) {
                let bit = y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH;
                let column = (x / CELL_WIDTH - self.first_column) as usize;
                self.dots[column].bits &= !(1 << bit);
                // A character cannot be hidden in part, so it goes with one dot in its middle.
                if bit == CELL_WIDTH {
                    self.cells()[column].set_char(' ');
                }
            }
        }
    }

    fn ellipse(&mut self, dots: Area, hollow: bool, foreground: CellColor) {
        let inside = |x: i32, y: i32| {
            let across = (2 * (x - dots.left) + 1 - dots.width()) as f32 / dots.width() as f32;
            let down = (2 * (y - dots.top) + 1 - dots.height()) as f32 / dots.height() as f32;
            across * across + down * down <= 1.0
        };
        let Some(part) = dots.intersection(self.clip) else { return };
        for (x, y) in
            (part.top..part.bottom).flat_map(|y| (part.left..part.right).map(move |x| (x, y)))
        {
            let buried =
                || inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
            if inside(x, y) && !(hollow && buried()) {
                self.fill(Area::new(x, y, 1, 1), foreground);
            }
        }
    }

    fn stroke(&mut self, [a, b]: [Dot; 2], brush: i32, foreground: CellColor) {
        let [[x, top], [end_x, bottom]] =
            if (a[1], a[0]) <= (b[1], b[0]) { [a, b] } else { [b, a] };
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
            self.fill(Area::new(from.min(to), y, (from - to).abs() + brush, brush), foreground);
        }
    }
}

/// The dots of row `y` that are within both a convex polygon and the sides of `clip`.
fn span(corners: &[Dot], y: i32, clip: Area) -> std::ops::Range<i32> {
    let corners = corners.iter().map(|&[x, y]| vec2(x as f32, y as f32));
    Face::span(corners, y as f32).map_or(0..0, |[left, right]| {
        (left.ceil() as i32).max(clip.left)..(right.ceil() as i32).min(clip.right)
    })
}

#[cfg(test)]
mod tests {
    use dotcade_core::scene::palette::WHITE;

    use super::*;

    fn painted(primitive: &Primitive) -> [String; 2] {
        [0, 1].map(|line| {
            let row = Rect::new(0, 0, 6, 1);
            let mut cells = Buffer::empty(row);
            let mut painter =
                RowPainter::new(&mut cells, row, Area::new(0, line, 6, 1), RenderMode::BEST);
            painter.paint(primitive);
            painter.finish();
            cells.content.iter().map(Cell::symbol).collect()
        })
    }

    #[test]
    fn a_ball_is_round() {
        let ball = Primitive::Ellipse { dots: Area::new(0, 0, 4, 4), hollow: false, color: WHITE };
        assert_eq!(painted(&ball), ["⢾⡷    ", "      "]);
    }

    #[test]
    fn a_stroke_has_no_gap_and_is_the_same_from_either_end() {
        let stroke = |ends| painted(&Primitive::Stroke { ends, brush: 1, color: WHITE });
        assert_eq!(stroke([[0, 0], [7, 7]]), ["⠑⢄    ", "  ⠑⢄  "]);
        assert_eq!(stroke([[11, 1], [0, 1]]), ["⠒⠒⠒⠒⠒⠒", "      "]);
        assert_eq!(stroke([[0, 6], [11, 1]]), stroke([[11, 1], [0, 6]]));
    }
}
