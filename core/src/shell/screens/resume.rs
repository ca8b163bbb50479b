//! Choosing which saved game to resume.

use super::{page, start};
use crate::profile::MAX_SAVES_PER_GAME;
use crate::scene::{Line, Scene, palette};
use crate::scores::TableId;
use crate::shell::context::Context;
use crate::shell::screen::{Screen, Transition};
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, UiEvent};

const HEADINGS_LINE: usize = 5;
const FIRST_LINE: usize = 7;
const NAME_COLUMNS: usize = 31;
const BUTTON_COLUMNS: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Resume(usize),
    Back,
}

pub struct ResumeScreen {
    focus: Focus<Command>,
}

impl ResumeScreen {
    pub fn new() -> Self {
        Self { focus: Focus::new(Command::Resume(0)) }
    }
}

impl Screen for ResumeScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let buttons = buttons(context);
        match context.pressed_button(event, &mut self.focus, &buttons) {
            Some(Command::Resume(index)) => start::resume_game(index, context),
            Some(Command::Back) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("RESUME", context, scene);
        let headings = row("GAME, LATEST FIRST", "SCORE", "TIME");
        scene.centred_text(HEADINGS_LINE, Line::new(headings, palette::DIM));
        self.focus.draw(&buttons(context), scene);
    }
}

fn buttons(context: &Context) -> Buttons<Command> {
    let mut buttons = context.buttons();
    for (index, (saved, setup)) in context.saved_games().take(MAX_SAVES_PER_GAME).enumerate() {
        let name = TableId::of(&setup).name(context.config.cabinets);
        let label = row(&name, &text::with_commas(saved.score), &text::clock_time(saved.seconds));
        let button = ButtonSpec::push(Command::Resume(index), &label, BUTTON_COLUMNS);
        buttons.add_row(FIRST_LINE + 2 * index, 0, [button]);
    }
    buttons.add_row(page::FOOTER_LINE, 0, [page::back_button(Command::Back)]);
    buttons
}

fn row(game: &str, score: &str, time: &str) -> String {
    format!("{}{score:>11}{time:>8}", text::pad(game, NAME_COLUMNS))
}
