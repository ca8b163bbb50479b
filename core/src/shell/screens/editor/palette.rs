//! The brushes of both layers, beside the canvas.

use super::canvas_view::{PANEL_COLUMN, draw_marker, grid_rect};
use super::command::Command;
use crate::editor::{Brush, Layer, LevelFormat};
use crate::geometry::Rect;
use crate::scene::{Align, Line, Scene, Text, palette};
use crate::text;
use crate::ui::Buttons;

const FIRST_LINE: usize = 1;

/// A brush in its place on the text grid.
struct Entry {
    brush: Brush,
    line: usize,
    column: usize,
    picture_columns: usize,
    caption_column: usize,
}

impl Entry {
    fn picture(&self) -> Rect {
        grid_rect(self.column, self.line, self.picture_columns)
    }

    fn bounds(&self) -> Rect {
        let end = self.caption_column + text::width(&self.brush.caption);
        grid_rect(self.column, self.line, end - self.column)
    }
}

pub struct Palette {
    pub layer: Layer,
    entries: [Vec<Entry>; 2],
    selected: [usize; 2],
}

impl Palette {
    pub fn new(format: &LevelFormat) -> Self {
        let entries = [Layer::Bricks, Layer::Bonuses].map(|layer| lay_out(format, layer));
        Self { layer: Layer::Bricks, entries, selected: [0; 2] }
    }

    pub fn brush(&self) -> &Brush {
        &self.entry().brush
    }

    /// The brush that writes `letter`, and its index.
    pub fn find(&self, layer: Layer, letter: char) -> Option<(usize, &Brush)> {
        let brushes = self.entries[layer as usize].iter().map(|entry| &entry.brush);
        brushes.enumerate().find(|(_, brush)| brush.letter == letter)
    }

    pub fn choose(&mut self, index: usize) {
        self.selected[self.layer as usize] = index.min(self.shown().len() - 1);
    }

    /// The index of the brush that is this far right and down. It wraps around.
    pub fn beside(&self, [right, down]: [isize; 2]) -> usize {
        let (shown, from) = (self.shown(), self.entry());
        let wrapped = |at: usize, step: isize, count: usize| {
            (at as isize + step).rem_euclid(count as isize) as usize
        };
        if down == 0 {
            return wrapped(self.selected[self.layer as usize], right, shown.len());
        }
        let lines = shown[shown.len() - 1].line + 1 - FIRST_LINE;
        let line = FIRST_LINE + wrapped(from.line - FIRST_LINE, down, lines);
        let row = shown.iter().enumerate().filter(|(_, entry)| entry.line == line);
        row.min_by_key(|(_, entry)| entry.column.abs_diff(from.column)).map_or(0, |(at, _)| at)
    }

    pub fn add_buttons(&self, buttons: &mut Buttons<Command>) {
        for (index, entry) in self.shown().iter().enumerate() {
            buttons.add_link(entry.bounds(), Command::Choose(index), &entry.brush.name);
        }
    }

    pub fn draw(&self, format: &LevelFormat, has_focus: bool, scene: &mut Scene) {
        let is_of_bricks = self.layer == Layer::Bricks;
        for entry in self.shown() {
            let Brush { letter, caption, color, .. } = &entry.brush;
            (format.draw_brush)(self.layer, *letter, entry.picture(), scene);
            let caption = match !is_of_bricks && *letter == self.brush().letter {
                true => Line::default().and_inverse(caption, *color),
                false => Line::new(caption, *color),
            };
            if caption.width() > 0 {
                let column = entry.caption_column;
                scene.texts.push(Text::block(column, entry.line, Align::Left, vec![caption]));
            }
        }
        if is_of_bricks {
            let color = if has_focus { palette::YELLOW } else { palette::WHITE };
            draw_marker(self.entry().picture(), ["[", "]"], color, scene);
        }
    }

    fn shown(&self) -> &[Entry] {
        &self.entries[self.layer as usize]
    }

    fn entry(&self) -> &Entry {
        &self.shown()[self.selected[self.layer as usize]]
    }
}

fn lay_out(format: &LevelFormat, layer: Layer) -> Vec<Entry> {
    // A bonus's picture is narrow, and has its own margins.
    let (left, picture_columns, gap) = match layer {
        Layer::Bricks => (PANEL_COLUMN, 3, 1),
        Layer::Bonuses => (PANEL_COLUMN - 1, 2, 0),
    };
    let mut entries = Vec::new();
    for (row, line) in (format.palette)(layer).into_iter().zip(FIRST_LINE..) {
        let mut column = left;
        for brush in row {
            let gap = if brush.caption.is_empty() { 0 } else { gap };
            let caption_column = column + picture_columns + gap;
            let next = caption_column + text::width(&brush.caption) + gap;
            entries.push(Entry { brush, line, column, picture_columns, caption_column });
            column = next;
        }
    }
    entries
}
