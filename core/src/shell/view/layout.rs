//! The parts that screens are put together from.

use crate::geometry::{Rect, WORLD, vec2};
use crate::scene::{
    Align, Backdrop, Button, ButtonState, ButtonStyle, COLUMN_WIDTH, COLUMNS, Color, Fit,
    LINE_HEIGHT, Line, STATUS_LINE, Scene, Text, column_x, line_y, palette,
};
use crate::shell::command::Command;
use crate::shell::state::Shell;
use crate::words;

/// Three lines of a large terminal, and one of a small one.
const PLATE_HEIGHT: f32 = 38.0;
const HEADING_HEIGHT: f32 = 30.0;
/// The line that shows a warning, on every screen but play itself.
const NOTICE_LINE: usize = STATUS_LINE;
/// The line of a page's last buttons.
pub const FOOT_LINE: usize = STATUS_LINE - 1;

/// A scene that has only its buttons, and what each of them does.
pub struct Layout {
    pub scene: Scene,
    pub commands: Vec<Command>,
    color: Color,
}

/// A button that is yet to be placed.
pub struct Choice {
    command: Command,
    label: String,
    columns: usize,
    style: ButtonStyle,
}

impl Choice {
    pub fn plate(command: Command, label: &str, columns: usize) -> Self {
        Self { command, label: words::printable(label), columns, style: ButtonStyle::Plate }
    }

    pub fn tab(command: Command, label: &str, chosen: bool) -> Self {
        let style = ButtonStyle::Tab { chosen };
        Self { style, ..Self::plate(command, label, words::width(label) + 2) }
    }

    pub fn ghost(command: Command, label: &str) -> Self {
        // Over a field, the smallest terminal has only five cells to six columns.
        let columns = (words::width(label) * 6).div_ceil(5) + 1;
        Self { style: ButtonStyle::Ghost, ..Self::plate(command, label, columns) }
    }
}

impl Layout {
    pub fn new(color: Color) -> Self {
        Self { scene: Scene::default(), commands: Vec::new(), color }
    }

    /// Places a button with its left edge at `column`.
    pub fn place(&mut self, column: usize, line: usize, choice: Choice) {
        let Choice { command, label, columns, style } = choice;
        let height = if style == ButtonStyle::Plate { PLATE_HEIGHT } else { LINE_HEIGHT };
        let width = columns as f32 * COLUMN_WIDTH;
        let rect = Rect::new(column_x(column), line_y(line) - height / 2.0, width, height);
        let state = ButtonState::Idle;
        self.scene.buttons.push(Button { rect, label, color: self.color, style, state });
        self.commands.push(command);
    }

    /// Places buttons side by side in the middle of `line`, `gap` columns apart.
    pub fn row(&mut self, line: usize, gap: usize, choices: impl IntoIterator<Item = Choice>) {
        let choices: Vec<Choice> = choices.into_iter().collect();
        let width: usize = choices.iter().map(|choice| choice.columns + gap).sum();
        let mut column = (COLUMNS + gap).saturating_sub(width) / 2;
        for choice in choices {
            let columns = choice.columns;
            self.place(column, line, choice);
            column += columns + gap;
        }
    }

    /// Places BACK, and arrows if there is more than one page.
    pub fn pager(&mut self, pages: usize) {
        let turn = |step, label| (pages > 1).then(|| Choice::plate(Command::Turn(step), label, 5));
        let back = Some(Choice::plate(Command::Back, "BACK", 12));
        self.row(FOOT_LINE, 2, [turn(-1, "<"), back, turn(1, ">")].into_iter().flatten());
    }
}

/// Makes `scene` a page of text under a heading.
pub fn page(shell: &Shell, heading: &str, scene: &mut Scene) {
    scene.fit = Fit::Text;
    scene.backdrop = Backdrop::Stars;
    let centre = vec2(WORLD.centre().x, line_y(1) + 2.0);
    scene.title(centre, HEADING_HEIGHT, heading, [shell.cabinet().color, palette::VIOLET]);
    notice(shell, scene);
}

/// Shows which of several pages this is, beside the [pager](Layout::pager).
pub fn page_number(page: usize, pages: usize, scene: &mut Scene) {
    if pages > 1 {
        let number = Line::new(format!("{} of {pages}", page + 1), palette::DIM);
        scene.texts.push(Text::block(COLUMNS - 4, FOOT_LINE, Align::Right, vec![number]));
    }
}

/// Shows the host's warning, if there is one.
pub fn notice(shell: &Shell, scene: &mut Scene) {
    if let Some(notice) = &shell.notice {
        scene.texts.retain(|text| text.anchor.y < line_y(NOTICE_LINE));
        scene.say(NOTICE_LINE, Line::new(words::clipped(notice, COLUMNS), palette::ORANGE));
    }
}
