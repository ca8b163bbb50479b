//! The cells that a terminal is showing, and how to bring them up to date.

use dotcade_core::geometry::Vec2;
use dotcade_core::scene::{Area, Scene};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::widgets::Widget;

use super::widget::SceneWidget;
use crate::render_mode::RenderMode;
use crate::size::Size;

/// A whole terminal's cells. Unlike ratatui's `Terminal`, it repaints only the cells that change.
#[derive(Debug)]
pub struct Screen {
    size: Size,
    widget: SceneWidget,
    /// What is on the terminal, line after line. It is empty until the first frame.
    shown: Vec<Cell>,
    /// A damaged run of cells, as it was and as it is to be.
    old: Buffer,
    new: Buffer,
}

impl Screen {
    /// A screen of which nothing is known, so that the first frame paints every cell.
    pub fn new(size: Size, mode: RenderMode) -> Self {
        let size = size.usable();
        Self {
            size,
            widget: SceneWidget::new(mode),
            shown: Vec::new(),
            old: Buffer::default(),
            new: Buffer::default(),
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Its colours and glyphs.
    pub fn mode(&self) -> RenderMode {
        self.widget.mode()
    }

    /// Sets whether later frames include the shapes that are only detail.
    pub fn set_detail(&mut self, with_detail: bool) {
        self.widget.set_detail(with_detail);
    }

    /// The place in the world at this many cells across and down, in the scene last drawn.
    pub fn to_world(&self, cells: Vec2) -> Vec2 {
        self.widget.to_world(cells)
    }

    /// Draws `scene`, and passes each cell that changes to `changed`, with its column and line.
    pub fn draw(&mut self, scene: &Scene, mut changed: impl FnMut(u16, u16, &Cell)) {
        self.widget.layout(scene, self.size);

        let whole = Rect::new(0, 0, self.size.columns, self.size.lines);
        let screen = Area::new(0, 0, whole.width.into(), whole.height.into());
        if self.shown.is_empty() {
            self.shown = vec![Cell::new("\u{fffd}"); whole.area() as usize];
        }
        for (line, shown) in (0..).zip(self.shown.chunks_mut(whole.width.max(1).into())) {
            let damage = self.widget.take_damage(line);
            let Some(run) = damage.and_then(|run| run.intersection(screen)) else { continue };
            let shown = &mut shown[run.left as usize..run.right as usize];
            let run = Rect::new(run.left as u16, line, run.width() as u16, 1);
            self.old.resize(run);
            self.new.resize(run);
            self.old.content.swap_with_slice(shown);
            self.widget.render(whole, &mut self.new);
            diff_and_wipe_spills(&self.old, &self.new, &mut changed);
            self.new.content.swap_with_slice(shown);
        }
    }

    /// The cells of each line, once it has been drawn.
    pub fn cells(&self) -> impl Iterator<Item = &[Cell]> {
        self.shown.chunks(self.size.columns.max(1).into())
    }

    /// The characters on it, as lines of text.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in self.cells() {
            let mut covered = 0;
            for cell in line {
                if covered == 0 {
                    text += cell.symbol();
                    covered = dotcade_core::text::width(cell.symbol()).max(1);
                }
                covered -= 1;
            }
            text.push('\n');
        }
        text
    }
}

/// Passes on the cells that differ, and the blank ones beside each block that goes. In many fonts a
/// block spills over its cell, and would leave a hairline there.
fn diff_and_wipe_spills(old: &Buffer, new: &Buffer, changed: &mut impl FnMut(u16, u16, &Cell)) {
    let mut next = 0;
    for (x, y, _) in old.diff_iter(new) {
        let stays_blank = |x: u16| {
            new.cell((x, y)).is_some_and(|cell| cell.symbol() == " " && *cell == old[(x, y)])
        };
        let reach = u16::from(is_block(&old[(x, y)]));
        for column in x.saturating_sub(reach).max(next)..=x + reach {
            if column == x || stays_blank(column) {
                changed(column, y, &new[(column, y)]);
                next = column + 1;
            }
        }
    }
}

fn is_block(cell: &Cell) -> bool {
    cell.symbol().starts_with(|glyph| ('▀'..='▟').contains(&glyph))
}
