//! Button layout. `C` is the command that a button stands for: a screen's own enum, or a game's
//! [`Action`](crate::input::Action).

use std::ops::Range;

use super::layout::{Layout, Properties};
use crate::geometry::{Rect, Vec2};
use crate::input::Key;
use crate::scene::{Button, ButtonKind, ButtonState, COLUMNS, Color, Scene};
use crate::sound::cues;
use crate::text;

const TAB_PADDING_COLUMNS: usize = 2;
const TAB_GAP_COLUMNS: usize = 1;
/// An arrow at the end of a row of tabs, with its padding and gap.
const TAB_ARROW_COLUMNS: usize = 1 + TAB_PADDING_COLUMNS + TAB_GAP_COLUMNS;

/// A button that has no position yet.
#[derive(Clone, Debug)]
pub struct ButtonSpec<C> {
    command: C,
    properties: Properties,
}

impl<C> ButtonSpec<C> {
    /// An ordinary button, `columns` wide.
    pub fn push(command: C, label: &str, columns: usize) -> Self {
        Self::new(command, ButtonKind::Push, label, columns)
    }

    /// One of a group, of which one is selected.
    pub fn tab(command: C, label: &str, selected: bool) -> Self {
        let columns = text::width(label) + TAB_PADDING_COLUMNS;
        Self::new(command, ButtonKind::Tab { selected }, label, columns)
    }

    /// A secondary button.
    pub fn subtle(command: C, label: &str) -> Self {
        Self::new(command, ButtonKind::Subtle, label, columns_over_field(label))
    }

    /// A button that lies over play.
    pub fn overlay(command: C, label: &str) -> Self {
        Self::new(command, ButtonKind::Overlay, label, columns_over_field(label))
    }

    /// This button at another width.
    pub fn with_columns(mut self, columns: usize) -> Self {
        self.properties.columns = columns;
        self
    }

    /// This button, which any of `keys` also presses.
    pub fn with_shortcuts(mut self, keys: &'static [Key]) -> Self {
        self.properties.shortcuts = keys;
        self
    }

    /// This button without its click, for a command that has a sound of its own.
    pub fn silent(mut self) -> Self {
        self.properties.sound = None;
        self
    }

    fn new(command: C, kind: ButtonKind, label: &str, columns: usize) -> Self {
        let (label, sound) = (text::printable(label), Some(cues::BUTTON));
        Self { command, properties: Properties { kind, label, columns, shortcuts: &[], sound } }
    }
}

/// Over a field, the smallest terminal has only five cells to six columns.
fn columns_over_field(label: &str) -> usize {
    (text::width(label) * 6).div_ceil(5) + 1
}

/// Buttons with their positions, in the rows that the arrow keys move through.
#[derive(Clone, Debug)]
pub struct Buttons<C> {
    color: Color,
    pub(super) layout: Layout,
    /// The command of each button of the layout.
    pub(super) commands: Vec<C>,
}

impl<C: Copy> Buttons<C> {
    /// An empty layout, whose buttons light up in `color`.
    pub fn new(color: Color) -> Self {
        Self { color, layout: Layout::default(), commands: Vec::new() }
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
        let row = self.take_commands(specs);
        self.layout.add_row(None, line, gap, row);
    }

    /// Adds a row of buttons that starts at `column`.
    pub fn add_row_at(
        &mut self,
        column: usize,
        line: usize,
        gap: usize,
        specs: impl IntoIterator<Item = ButtonSpec<C>>,
    ) {
        let row = self.take_commands(specs);
        self.layout.add_row(Some(column), line, gap, row);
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
        let labels: Vec<&str> = labels.iter().map(AsRef::as_ref).collect();
        let tab = |(index, label)| ButtonSpec::tab(command(index), label, index == selected);
        self.add_row(line, TAB_GAP_COLUMNS, shown_tabs(&labels, selected).into_iter().map(tab));
    }

    /// Makes `rect` clickable. The caller draws `label` there, as part of a line of its own text.
    pub fn add_link(&mut self, rect: Rect, command: C, label: &str) {
        self.commands.push(command);
        self.layout.add_at(rect, ButtonSpec::new((), ButtonKind::Link, label, 0).properties);
    }

    /// The command of the button under `point`.
    pub fn command_at(&self, point: Vec2) -> Option<C> {
        self.layout.at(point).map(|index| self.commands[index])
    }

    /// The command of every button, in the order that they were added.
    pub fn commands(&self) -> impl Iterator<Item = C> {
        self.commands.iter().copied()
    }

    /// The rectangle around the buttons on `line`, if there are any.
    pub fn bounds_on(&self, line: usize) -> Option<Rect> {
        self.layout.bounds_on(line)
    }

    /// Adds the buttons to `scene`, with none focused.
    pub fn draw(&self, scene: &mut Scene) {
        draw(&self.layout, self.color, &|_| ButtonState::Idle, scene);
    }

    pub(super) fn draw_with(&self, scene: &mut Scene, state: impl Fn(C) -> ButtonState) {
        draw(&self.layout, self.color, &|index| state(self.commands[index]), scene);
    }

    fn take_commands(&mut self, specs: impl IntoIterator<Item = ButtonSpec<C>>) -> Vec<Properties> {
        let mut row = Vec::new();
        for ButtonSpec { command, properties } in specs {
            self.commands.push(command);
            row.push(properties);
        }
        row
    }
}

fn draw(layout: &Layout, color: Color, state: &dyn Fn(usize) -> ButtonState, scene: &mut Scene) {
    for (index, &(Properties { kind, ref label, .. }, rect)) in layout.buttons.iter().enumerate() {
        scene.buttons.push(Button { rect, label: label.clone(), color, kind, state: state(index) });
    }
}

/// The index that each tab of a row selects, and its label.
fn shown_tabs<'a>(labels: &[&'a str], selected: usize) -> Vec<(usize, &'a str)> {
    let width = |label: &&str| text::width(label) + TAB_PADDING_COLUMNS + TAB_GAP_COLUMNS;
    let widths: Vec<usize> = labels.iter().map(width).collect();
    let tabs: Vec<(usize, &str)> = labels.iter().copied().enumerate().collect();
    if widths.iter().sum::<usize>() <= COLUMNS + TAB_GAP_COLUMNS {
        return tabs;
    }
    let page = page_with(selected, &widths, COLUMNS + TAB_GAP_COLUMNS - 2 * TAB_ARROW_COLUMNS);
    let previous = ((page.start + tabs.len() - 1) % tabs.len(), "<");
    let next = (page.end % tabs.len(), ">");
    [&[previous], &tabs[page], &[next]].concat()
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
