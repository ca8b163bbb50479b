//! The frame that text screens share: a heading, a notice, BACK, and arrows between pages.

use crate::geometry::{WORLD, vec2};
use crate::input::Key;
use crate::scene::{
    Align, Backdrop, COLUMNS, Fit, Line, STATUS_LINE, Scene, Text, TextRole, line_y, palette,
};
use crate::shell::context::Context;
use crate::shell::screen::Transition;
use crate::sound::cues;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Direction, Focus, UiEvent};

/// The line of a screen's last row of buttons.
pub const FOOTER_LINE: usize = STATUS_LINE - 1;
pub const BUTTON_COLUMNS: usize = 12;
pub const BUTTON_GAP_COLUMNS: usize = 2;
const ARROW_COLUMNS: usize = 5;
const HEADING_HEIGHT: f32 = 30.0;

pub fn button<C>(command: C, label: &str) -> ButtonSpec<C> {
    ButtonSpec::push(command, label, BUTTON_COLUMNS)
}

pub fn back_button<C>(command: C) -> ButtonSpec<C> {
    button(command, "BACK").with_shortcuts(&[Key::Escape])
}

/// Adds BACK. For a list with pages, `turn` makes the commands of the arrows on either side of it.
pub fn add_footer<C: Copy>(back: C, turn: Option<fn(Key) -> C>, buttons: &mut Buttons<C>) {
    let mut row = vec![back_button(back)];
    if let Some(turn) = turn {
        let arrow = |label, keys: &'static [Key]| {
            ButtonSpec::push(turn(keys[0]), label, ARROW_COLUMNS).with_shortcuts(keys)
        };
        row.insert(0, arrow("<", &[Key::PageUp, Key::WheelUp]));
        row.push(arrow(">", &[Key::PageDown, Key::WheelDown]));
    }
    buttons.add_row(FOOTER_LINE, BUTTON_GAP_COLUMNS, row);
}

pub fn draw_frame(heading: &str, context: &Context, scene: &mut Scene) {
    scene.fit = Fit::Text;
    scene.backdrop = Backdrop::Stars;
    let centre = vec2(WORLD.centre().x, line_y(1) + 2.0);
    scene.title(centre, HEADING_HEIGHT, heading, [context.cabinet().color, palette::VIOLET]);
    draw_notice(context, scene);
}

/// Draws the notice, if there is one, in place of the status line.
pub fn draw_notice(context: &Context, scene: &mut Scene) {
    if let Some(notice) = context.journal_problem.as_ref().or(context.notice.as_ref()) {
        scene.texts.retain(|text| text.role != TextRole::Status);
        let notice = Line::new(text::truncate(notice, COLUMNS), palette::ORANGE);
        scene.centred_text(STATUS_LINE, notice);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Turn(isize),
    Back,
}

/// The current page of a read-only screen, with the buttons that turn it or leave.
pub struct Pager {
    pub page: usize,
    focus: Focus<Command>,
}

impl Pager {
    pub fn new(page: usize) -> Self {
        Self { page, focus: Focus::new(Command::Back) }
    }

    pub fn handle(&mut self, event: UiEvent, pages: usize, context: &mut Context) -> Transition {
        let command = if let Some(Direction::Horizontal(step)) = event.direction() {
            context.play_cue(cues::BUTTON);
            Some(Command::Turn(step))
        } else {
            let buttons = buttons(pages, context);
            context.pressed_button(event, &mut self.focus, &buttons)
        };
        match command {
            Some(Command::Back) => return Transition::Pop,
            Some(Command::Turn(step)) => {
                self.page = (self.page as isize + step).rem_euclid(pages.max(1) as isize) as usize;
            }
            None => {}
        }
        Transition::Stay
    }

    pub fn draw(&self, pages: usize, context: &Context, scene: &mut Scene) {
        self.focus.draw(&buttons(pages, context), scene);
        if pages > 1 {
            let number = Line::new(format!("{} of {pages}", self.page + 1), palette::DIM);
            scene.texts.push(Text::block(COLUMNS - 4, FOOTER_LINE, Align::Right, vec![number]));
        }
    }
}

fn buttons(pages: usize, context: &Context) -> Buttons<Command> {
    let mut row = vec![back_button(Command::Back)];
    if pages > 1 {
        row.insert(0, ButtonSpec::push(Command::Turn(-1), "<", ARROW_COLUMNS));
        row.push(ButtonSpec::push(Command::Turn(1), ">", ARROW_COLUMNS));
    }
    let mut buttons = context.buttons();
    buttons.add_row(FOOTER_LINE, BUTTON_GAP_COLUMNS, row);
    buttons
}
