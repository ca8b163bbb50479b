//! Today's game of the selected mode: its table, the player's streak, and PLAY.

use super::score_table::Excerpt;
use super::{page, replay, score_table, start};
use crate::replay::journal::GameId;
use crate::scene::{Line, Scene, palette};
use crate::scores::TableId;
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::shell::screen::{Screen, Transition};
use crate::standings::Period;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, UiEvent};

const ROWS: usize = 7;
const STREAK_LINE: usize = 15;
const RULE_LINE: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Play,
    SwitchDay,
    Watch(GameId),
    Back,
}

pub struct DailyScreen {
    focus: Focus<Command>,
    shows_yesterday: bool,
}

impl DailyScreen {
    pub fn new(context: &mut Context) -> Self {
        context.requests.extend([Request::LoadScores, Request::ListReplays]);
        Self { focus: Focus::new(Command::Play), shows_yesterday: false }
    }

    fn excerpt(&self, context: &Context) -> Excerpt {
        let day = if self.shows_yesterday { context.today().previous() } else { context.today() };
        let table = TableId {
            speed: context.speed(),
            ..TableId::of(&context.selection.clone().on_day(day))
        };
        Excerpt { table, period: Period::AllTime, count: ROWS }
    }

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let other_day = if self.shows_yesterday { "TODAY" } else { "YESTERDAY" };
        let row = [
            page::button(Command::Play, "PLAY"),
            ButtonSpec::push(Command::SwitchDay, other_day, page::BUTTON_COLUMNS + 2),
            page::back_button(Command::Back),
        ];
        let mut buttons = context.buttons();
        score_table::add_buttons(&self.excerpt(context), Command::Watch, context, &mut buttons);
        buttons.add_row(page::FOOTER_LINE, page::BUTTON_GAP_COLUMNS, row);
        buttons
    }
}

impl Screen for DailyScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        let buttons = self.buttons(context);
        match context.pressed_button(event, &mut self.focus, &buttons) {
            Some(Command::Play) => {
                return start::play(context.selection.clone().on_day(context.today()), context);
            }
            Some(Command::SwitchDay) => self.shows_yesterday = !self.shows_yesterday,
            Some(Command::Watch(id)) => return replay::watch(id, context),
            Some(Command::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("DAILY", context, scene);
        score_table::draw(&self.excerpt(context), context, scene);
        scene.centred_text(STREAK_LINE, streak_line(context));
        let rule = "The same game for everyone, until midnight UTC.";
        scene.centred_text(RULE_LINE, Line::new(rule, palette::DIM));
        self.focus.draw(&self.buttons(context), scene);
    }
}

fn streak_line(context: &Context) -> Line {
    let (streak, today) = (context.progress.streak, context.today());
    let days = streak.days_on(today);
    let line = Line::default().and_field("STREAK", text::pluralize(days, "day"), palette::YELLOW);
    let line = if streak.longest > days {
        line.and_field("LONGEST", streak.longest, palette::TEXT)
    } else {
        line
    };
    match days {
        _ if streak.includes(today) => line.and_word("Today counts.", palette::GREEN),
        0 => line.and_word("Play to start one.", palette::TEXT),
        _ => line.and_word("Play to keep it.", palette::ORANGE),
    }
}
