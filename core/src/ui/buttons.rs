//! Button layout. `C` is the command that a button stands for: a screen's own enum, or a game's
//! [`Action`](crate::input::Action).

use std::ops::Range;

use crate::geometry::{Rect, Vec2};
use crate::input::Key;
use crate::scene::{
    Button, ButtonKind, ButtonState, COLUMN_WIDTH, COLUMNS, Color, LINE_HEIGHT, Scene, column_x,
    line_y,
};
use crate::sound::{Cue, cues};
use crate::text;

/// Three lines of a large terminal, and one of a small one.
const PUSH_BUTTON_HEIGHT: f32 = 38.0;
const TAB_PADDING_COLUMNS: usize = 2;
const TAB_GAP_COLUMNS: usize = 1;
/// An arrow at the end of a row of tabs, with its padding and gap.
const TAB_ARROW_COLUMNS: usize = 1 + TAB_PADDING_COLUMNS + TAB_GAP_COLUMNS;

/// A button that has no position yet.
#[derive(Clone, Debug)]
pub struct ButtonSpec<C> {
    pub(super) command: C,
    pub(super) kind: ButtonKind,
    pub(super) shortcuts: &'static [Key],
    pub(super) sound: Option<Cue>,
    label: String,
    columns: usize,
}

impl<C> ButtonSpec<C> {
    /// An ordinary button, `columns` wide.
    pub fn push(command: C, label: &str, columns: usize) -> Self {
        let (label, sound) = (text::printable(label), Some(cues::BUTTON));
        Self { command, kind: ButtonKind::Push, shortcuts: &[], sound, label, columns }
    }

    /// One of a group, of which one is selected.
    pub fn tab(command: C, label: &str, selected: bool) -> Self {
        let columns = text::width(label) + TAB_PADDING_COLUMNS;
        Self { kind: ButtonKind::Tab { selected }, ..Self::push(command, label, columns) }
    }

    /// A secondary button.
    pub fn subtle(command: C, label: &str) -> Self {
        // Over a field, the smallest terminal has only five cells to six columns.
        let columns = (text::width(label) * 6).div_ceil(5) + 1;
        Self { kind: ButtonKind::Subtle, ..Self::push(command, label, columns) }
    }

    /// A button that lies over play.
    pub fn overlay(command: C, label: &str) -> Self {
        Self { kind: ButtonKind::Overlay, ..Self::subtle(command, label) }
    }

    /// This button at another width.
    pub fn with_columns(self, columns: usize) -> Self {
        Self { columns, ..self }
    }

    /// This button, which any of `keys` also presses.
    pub fn with_shortcuts(self, keys: &'static [Key]) -> Self {
        Self { shortcuts: keys, ..self }
    }

    /// This button without its click, for a command that has a sound of its own.
    pub fn silent(self) -> Self {
        Self { sound: None, ..self }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Placed<C> {
    pub spec: ButtonSpec<C>,
    pub rect: Rect,
}

/// Buttons with their positions, in the rows that the arrow keys move through.
#[derive(Clone, Debug)]
pub struct Buttons<C> {
    color: Color,
    pub(super) rows: Vec<Vec<Placed<C>>>,
}

impl<C: Copy> Buttons<C> {
    /// An empty layout, whose buttons light up in `color`.
    pub fn new(color: Color) -> Self {
        Self { color, rows: Vec::new() }
    }

    /// Adds a button with its left edge at `column` of the text grid.
    pub fn add(&mut self, column: usize, line: usize, spec: ButtonSpec<C>) {
        self.add_row_at(column, line, 0, [spec]);
    }

    /// Adds a row of buttons in the middle of `line`, `gap` columns apart.
    pub fn add_row(
        &mut self,
        line: usize,
        gap: usize,
        specs: impl IntoIterator<Item = ButtonSpec<C>>,
    ) {
        let specs: Vec<ButtonSpec<C>> = specs.into_iter().collect();
        let width: usize = specs.iter().map(|spec| spec.columns + gap).sum();
        self.add_row_at((COLUMNS + gap).saturating_sub(width) / 2, line, gap, specs);
    }

    /// Adds a row of buttons that starts at `column`.
    pub fn add_row_at(
        &mut self,
        mut column: usize,
        line: usize,
        gap: usize,
        specs: impl IntoIterator<Item = ButtonSpec<C>>,
    ) {
        let mut row = Vec::new();
        for spec in specs {
            let next_column = column + spec.columns + gap;
            row.push(place(column, line, spec));
            column = next_column;
        }
        self.rows.push(row);
    }

    /// Adds a row of tabs. If they do not all fit, it shows the page that holds the selected one,
    /// between arrows that select the nearest hidden tabs.
    pub fn add_tabs(
        &mut self,
        line: usize,
        labels: &[impl AsRef<str>],
        selected: usize,
        command: impl Fn(usize) -> C,
    ) {
        let tab = |index: usize, label| ButtonSpec::tab(command(index), label, index == selected);
        let tabs: Vec<ButtonSpec<C>> =
            labels.iter().enumerate().map(|(index, label)| tab(index, label.as_ref())).collect();
        let widths: Vec<usize> = tabs.iter().map(|tab| tab.columns + TAB_GAP_COLUMNS).collect();
        if widths.iter().sum::<usize>() <= COLUMNS + TAB_GAP_COLUMNS {
            return self.add_row(line, TAB_GAP_COLUMNS, tabs);
        }
        let page = page_with(selected, &widths, COLUMNS + TAB_GAP_COLUMNS - 2 * TAB_ARROW_COLUMNS);
        let previous = tab((page.start + tabs.len() - 1) % tabs.len(), "<");
        let next = tab(page.end % tabs.len(), ">");
        let row = [previous].into_iter().chain(tabs[page].iter().cloned()).chain([next]);
        self.add_row(line, TAB_GAP_COLUMNS, row);
    }

    /// Makes `rect` clickable. The caller draws `label` there, as part of a line of its own text.
    pub fn add_link(&mut self, rect: Rect, command: C, label: &str) {
        let spec = ButtonSpec { kind: ButtonKind::Link, ..ButtonSpec::push(command, label, 0) };
        self.rows.push(vec![Placed { spec, rect }]);
    }

    /// The command of the button under `point`.
    pub fn command_at(&self, point: Vec2) -> Option<C> {
        self.spec_at(point).map(|spec| spec.command)
    }

    /// The command of every button, in the order that they were added.
    pub fn commands(&self) -> impl Iterator<Item = C> {
        self.specs().map(|spec| spec.command)
    }

    /// The rectangle around the buttons on `line`, if there are any.
    pub fn bounds_on(&self, line: usize) -> Option<Rect> {
        let rects = self.rows.iter().flatten().map(|placed| placed.rect);
        rects.filter(|rect| rect.centre().y == line_y(line)).reduce(Rect::union)
    }

    /// Adds the buttons to `scene`, with none focused.
    pub fn draw(&self, scene: &mut Scene) {
        self.draw_with(scene, |_| ButtonState::Idle);
    }

    pub(super) fn draw_with(&self, scene: &mut Scene, state: impl Fn(C) -> ButtonState) {
        scene.buttons.extend(self.rows.iter().flatten().map(|Placed { spec, rect }| Button {
            rect: *rect,
            label: spec.label.clone(),
            color: self.color,
            kind: spec.kind,
            state: state(spec.command),
        }));
    }

    pub(super) fn specs(&self) -> impl Iterator<Item = &ButtonSpec<C>> {
        self.rows.iter().flatten().map(|placed| &placed.spec)
    }

    pub(super) fn spec_at(&self, point: Vec2) -> Option<&ButtonSpec<C>> {
        let placed = self.rows.iter().flatten().find(|placed| placed.rect.contains(point));
        placed.map(|placed| &placed.spec)
    }
}

fn place<C>(column: usize, line: usize, spec: ButtonSpec<C>) -> Placed<C> {
    let height = if spec.kind == ButtonKind::Push { PUSH_BUTTON_HEIGHT } else { LINE_HEIGHT };
    let width = spec.columns as f32 * COLUMN_WIDTH;
    Placed { rect: Rect::new(column_x(column), line_y(line) - height / 2.0, width, height), spec }
}

/// Splits `widths` into pages of at most `room`, and returns the page that holds `index`.
fn page_with(index: usize, widths: &[usize], room: usize) -> Range<usize> {
    let (mut start, mut used) = (0, 0);
    for (next, width) in widths.iter().enumerate() {
        if used + width > room && next > start {
            if index < next {
                return start..next;
            }
            (start, used) = (next, 0);
        }
        used += width;
    }
    start..widths.len()
}
