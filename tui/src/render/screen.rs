//! The cells that a terminal is showing, and how to bring them up to date.

use dotcade_core::geometry::Vec2;
use dotcade_core::scene::{Area, Backdrop, ButtonStyle, Damage, Fit, Line, Scene, palette};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::mark::Mark;
use super::paint::Painter;
use super::viewport::Viewport;
use super::{backdrop, chrome, shapes};
use crate::look::{Glyphs, Look};
use crate::size::Size;

/// A terminal's worth of cells.
#[derive(Debug)]
pub struct Screen {
    size: Size,
    look: Look,
    /// What is on the terminal, a line to a buffer. A line is absent until it has been drawn.
    lines: Vec<Option<Buffer>>,
    scratch: Buffer,
    damage: Damage,
    setting: Setting,
}

/// What stays the same from frame to frame.
#[derive(Debug)]
struct Setting {
    of: (Backdrop, Fit),
    viewport: Viewport,
    marks: Vec<Mark>,
}

impl Setting {
    fn new(backdrop: Backdrop, fit: Fit, size: Size, look: Look) -> Self {
        let viewport = Viewport::new(size, fit);
        let marks = backdrop::place(backdrop, fit, &viewport, size, look);
        Self { of: (backdrop, fit), viewport, marks }
    }
}

impl Screen {
    /// A screen of which nothing is known, so that the first frame paints every cell.
    pub fn new(size: Size, look: Look) -> Self {
        let size = size.usable();
        Self {
            size,
            look,
            lines: vec![None; size.lines.into()],
            scratch: Buffer::empty(Rect::ZERO),
            damage: Damage::new(1, size.lines.into(), 1, 1),
            setting: Setting::new(Backdrop::Plain, Fit::Text, size, look),
        }
    }

    /// Its size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How it looks.
    pub fn look(&self) -> Look {
        self.look
    }

    /// The place in the world at this many cells across and down, in the scene last drawn.
    pub fn to_world(&self, cells: Vec2) -> Vec2 {
        self.setting.viewport.cells_to_world(cells)
    }

    /// Draws `scene`, and passes each cell that changes to `changed`, with its column and line.
    pub fn draw(&mut self, scene: &Scene, mut changed: impl FnMut(u16, u16, &Cell)) {
        if self.setting.of != (scene.backdrop, scene.fit) {
            self.setting = Setting::new(scene.backdrop, scene.fit, self.size, self.look);
        }
        let placed = if self.size.holds(Size::MIN) { self.place(scene) } else { self.too_small() };
        let marks: Vec<(Area, &Mark)> =
            self.setting.marks.iter().chain(&placed).map(|mark| (mark.lines(), mark)).collect();
        marks.iter().for_each(|(lines, mark)| self.damage.draw(*lines, mark));

        for line in self.damage.finish().into_iter().flat_map(|area| area.top..area.bottom) {
            self.scratch.resize(Rect::new(0, line as u16, self.size.columns, 1));
            let mut painter = Painter::new(&mut self.scratch, self.look);
            let touching =
                marks.iter().filter(|(lines, _)| (lines.top..lines.bottom).contains(&line));
            touching.for_each(|(_, mark)| painter.paint(mark));
            painter.finish();

            let shown = self.lines[line as usize]
                .get_or_insert_with(|| Buffer::filled(self.scratch.area, Cell::new("\u{fffd}")));
            if self.look.glyphs == Glyphs::Braille {
                shown.diff_iter(&self.scratch).for_each(|(x, y, cell)| changed(x, y, cell));
            } else {
                diff_and_wipe_spills(shown, &self.scratch, &mut changed);
            }
            std::mem::swap(shown, &mut self.scratch);
        }
    }

    /// The cells of each line that has been drawn.
    pub fn cells(&self) -> impl Iterator<Item = &[Cell]> {
        self.lines.iter().flatten().map(|line| &line.content[..])
    }

    /// The characters on it, a line to a line.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in self.cells() {
            let mut covered = 0;
            for cell in line {
                if covered == 0 {
                    text += cell.symbol();
                    covered = dotcade_core::words::width(cell.symbol()).max(1);
                }
                covered -= 1;
            }
            text.push('\n');
        }
        text
    }

    fn place(&self, scene: &Scene) -> Vec<Mark> {
        let mut marks = Vec::with_capacity(2 * scene.shapes.len() + 16);
        self.place_chrome(scene, true, &mut marks);
        shapes::place(&scene.shapes, &self.setting.viewport, self.look, &mut marks);
        if let Some(page) = &scene.page {
            chrome::place_page(page, &self.setting.viewport, &mut marks);
        }
        self.place_chrome(scene, false, &mut marks);
        marks
    }

    /// Places the text and buttons that shapes pass over, or the rest.
    fn place_chrome(&self, scene: &Scene, behind: bool, marks: &mut Vec<Mark>) {
        let viewport = &self.setting.viewport;
        for text in scene.texts.iter().filter(|text| text.behind == behind) {
            chrome::place_text(text, viewport, self.size, marks);
        }
        // A lone ghost is the pause button, which must not hide play.
        let lone_ghost = matches!(&scene.buttons[..], [only] if only.style == ButtonStyle::Ghost);
        for button in scene.buttons.iter().filter(|_| lone_ghost == behind) {
            chrome::place_button(button, viewport, self.look, marks);
        }
    }

    fn too_small(&self) -> Vec<Mark> {
        let (columns, lines) = (i32::from(self.size.columns), i32::from(self.size.lines));
        let mut marks = vec![Mark::Clear(Area::new(0, 0, columns, lines), palette::NIGHT)];
        let message = [
            Line::new(format!("Needs {}", Size::MIN), palette::YELLOW),
            Line::new(format!("This is {}", self.size), palette::TEXT),
        ];
        for (line, text) in ((lines - 1) / 2..).zip(&message) {
            chrome::place_line(text, (columns - text.width() as i32).max(0) / 2, line, &mut marks);
        }
        marks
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
