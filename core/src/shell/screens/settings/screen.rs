//! The list of settings.

use super::keys::KeysScreen;
use super::rows::{Row, Step};
use super::sample;
use crate::geometry::Rect;
use crate::scene::{
    Align, COLUMN_WIDTH, COLUMNS, LINE_HEIGHT, Line, Scene, Text, column_x, palette,
};
use crate::shell::context::Context;
use crate::shell::screen::{Screen, Transition};
use crate::shell::screens::page;
use crate::ui::{ButtonSpec, Buttons, Direction, Focus, UiEvent};

const FIRST_LINE: usize = 4;
const DESCRIPTION_LINE: usize = 15;
const LABEL_COLUMNS: usize = 16;
const ARROW_COLUMNS: usize = 3;
const VALUE_COLUMNS: usize = 12;
const ROW_COLUMNS: usize = LABEL_COLUMNS + 2 * ARROW_COLUMNS + VALUE_COLUMNS;
const SAMPLE: Rect =
    Rect::new(column_x(39), 4.0 * LINE_HEIGHT, 19.0 * COLUMN_WIDTH, 9.0 * LINE_HEIGHT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Change(Row, Step),
    Keys,
    Back,
}

pub struct SettingsScreen {
    focus: Focus<Command>,
    /// The arrows beside each value are only for the pointer.
    arrows: Focus<Command>,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        let first = rows(context).first().map(|&(row, _)| Command::Change(row, Step::Cycle));
        Self {
            focus: Focus::new(first.unwrap_or(Command::Back)),
            arrows: Focus::new(Command::Back),
        }
    }
}

impl Screen for SettingsScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let (buttons, arrows) = (buttons(context), arrows(context));
        let command = match (self.focus.focused, event.direction(), event) {
            (Command::Change(row, _), Some(Direction::Horizontal(step)), _) => {
                Some(Command::Change(row, if step < 0 { Step::Down } else { Step::Up }))
            }
            (.., UiEvent::Pointer(..)) => {
                let arrow = self.arrows.handle(event, &arrows).command;
                self.arrows.focused = Command::Back;
                arrow.or(context.pressed_button(event, &mut self.focus, &buttons))
            }
            _ => context.pressed_button(event, &mut self.focus, &buttons),
        };
        match command {
            Some(Command::Change(row, step)) => {
                self.focus.focused = Command::Change(row, Step::Cycle);
                row.change(step, context);
                Transition::Stay
            }
            Some(Command::Keys) => Transition::push(KeysScreen::new()),
            Some(Command::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("SETTINGS", context, scene);
        for (row, line) in rows(context) {
            let label = vec![Line::new(row.label(), palette::TEXT)];
            scene.texts.push(Text::block(first_column(context), line, Align::Left, label));
        }
        if context.terminal.is_some() {
            sample::draw(SAMPLE, scene);
        }
        let description = match self.focus.focused {
            Command::Change(row, _) => row.description(context).to_owned(),
            Command::Keys => {
                format!("Choose the keys and pad buttons of {}.", context.cabinet().name)
            }
            Command::Back => String::new(),
        };
        scene.centred_text(DESCRIPTION_LINE, Line::new(description, palette::DIM));
        self.arrows.draw(&arrows(context), scene);
        self.focus.draw(&buttons(context), scene);
    }
}

/// Each row with its line. A blank line sets groups apart.
fn rows(context: &Context) -> Vec<(Row, usize)> {
    let (mut rows, mut line) = (Vec::new(), FIRST_LINE);
    for group in Row::groups(context) {
        rows.extend(group.iter().copied().zip(line..));
        line += group.len() + 1;
    }
    rows
}

/// The rows are centred, unless a sample stands beside them.
fn first_column(context: &Context) -> usize {
    if context.terminal.is_some() { 2 } else { (COLUMNS - ROW_COLUMNS) / 2 }
}

fn buttons(context: &Context) -> Buttons<Command> {
    let mut buttons = context.buttons();
    for (row, line) in rows(context) {
        let value = ButtonSpec::subtle(Command::Change(row, Step::Cycle), &row.value(context));
        let column = first_column(context) + LABEL_COLUMNS + ARROW_COLUMNS;
        buttons.add(column, line, value.with_columns(VALUE_COLUMNS).silent());
    }
    let mut footer = vec![page::back_button(Command::Back)];
    // In a game that is typed, every key already has its meaning.
    if !context.cabinet().line_by_line {
        footer.insert(0, page::button(Command::Keys, "KEYS"));
    }
    buttons.add_row(page::FOOTER_LINE, page::BUTTON_GAP_COLUMNS, footer);
    buttons
}

fn arrows(context: &Context) -> Buttons<Command> {
    let (mut buttons, left) = (context.buttons(), first_column(context) + LABEL_COLUMNS);
    let right = left + ARROW_COLUMNS + VALUE_COLUMNS;
    for (row, line) in rows(context) {
        for (column, step, label) in [(left, Step::Down, "<"), (right, Step::Up, ">")] {
            buttons.add(column, line, ButtonSpec::tab(Command::Change(row, step), label, false));
        }
    }
    buttons
}
