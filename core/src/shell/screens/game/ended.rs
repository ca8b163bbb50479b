//! The end screen: the result, the player's name, and what to do next.

use std::time::Duration;

use super::overlay::{self, Command, button};
use crate::game::Outcome;
use crate::geometry::Rect;
use crate::input::{Key, PointerPhase};
use crate::matches::Match;
use crate::profile::ProfileChange;
use crate::scene::{Geometry, Line, Scene, palette};
use crate::scores::{self, NAME_COLUMNS, TOP};
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::shell::screens::page;
use crate::text;
use crate::ui::{ButtonSpec, Buttons, Focus, TextField, UiEvent};

const SCORE_LINE: usize = 9;
const SUMMARY_LINE: usize = 11;
const NAME_LINE: usize = 13;
const BUTTON_LINE: usize = 15;
const NAME_BUTTON_COLUMNS: usize = NAME_COLUMNS + 14;
/// A ball that has stopped here would make the words unreadable.
const WORDS: Rect = Rect::new(40.0, 100.0, 560.0, 300.0);
/// Clicks closer together than this are one burst.
const CLICK_BURST_GAP: Duration = Duration::from_millis(400);

pub struct Ended {
    focus: Focus<Command>,
    /// Present while the player is changing their name.
    name_field: Option<TextField>,
    /// The latest click of a burst that began in the game.
    last_click: Option<Duration>,
}

impl Ended {
    pub fn new(last_click: Option<Duration>) -> Self {
        Self { focus: Focus::new(Command::Retry), name_field: None, last_click }
    }

    pub fn is_renaming(&self) -> bool {
        self.name_field.is_some()
    }

    pub fn start_renaming(&mut self, context: &Context) {
        self.name_field = Some(TextField::new(context.player_name()).select_all());
        self.focus.focused = Command::Rename;
    }

    /// Keeps the name that was being typed, and saves the latest score again under it.
    pub fn finish_renaming(&mut self, context: &mut Context) {
        let Some(field) = self.name_field.take() else { return };
        self.focus.focused = Command::Retry;
        let name = field.text().trim().to_owned();
        if name.is_empty() || name == context.player_name() {
            return;
        }
        context.notice = None;
        context.update_profile(ProfileChange::Name(name.clone()));
        if let Some(score) = &mut context.latest_score {
            score.name = name;
            context.requests.push(Request::SaveScore(score.clone()));
        }
    }

    pub fn handle(
        &mut self,
        event: UiEvent,
        game_match: &Match,
        context: &mut Context,
    ) -> Option<Command> {
        if matches!(event, UiEvent::Pointer(PointerPhase::Press, _)) {
            // A player who is still clicking at a game that has just ended is not choosing a button.
            let in_burst = self.last_click.is_some_and(|at| context.now < at + CLICK_BURST_GAP);
            self.last_click = in_burst.then_some(context.now);
            if in_burst {
                return None;
            }
        }
        match (&mut self.name_field, event) {
            (None, _) | (_, UiEvent::Pointer(PointerPhase::Press | PointerPhase::Release, _)) => {
                let buttons = self.buttons(game_match, context);
                return context.pressed_button(event, &mut self.focus, &buttons);
            }
            (Some(field), UiEvent::Text(character)) => {
                field.insert_if(character, |name| scores::fit_name(name) == name);
            }
            (Some(_), UiEvent::Key(Key::Escape, _)) => self.name_field = None,
            (Some(_), UiEvent::Key(Key::Enter | Key::Tab | Key::Down, _)) => {
                self.finish_renaming(context);
            }
            (Some(field), UiEvent::Key(key, _)) => field.handle_key(key),
            (Some(_), UiEvent::Pointer(..) | UiEvent::FocusLost) => {}
        }
        None
    }

    pub fn draw(&self, game_match: &Match, context: &Context, scene: &mut Scene) {
        let game = game_match.game();
        overlay::cover_game(&self.focus, &self.buttons(game_match, context), scene);
        for shape in &mut scene.shapes {
            if matches!(shape.geometry, Geometry::Disc { centre, .. } if WORDS.contains(centre))
                && shape.subject.stays_lit()
            {
                shape.faded(0.0);
            }
        }
        let (headline, colors) = match game.outcome() {
            Some(Outcome::Won) => ("YOU WIN", [palette::YELLOW, palette::GREEN]),
            Some(Outcome::Lost) => ("GAME OVER", [palette::PINK, palette::ORANGE]),
            Some(Outcome::Left) | None => ("THE END", [palette::CYAN, palette::VIOLET]),
        };
        overlay::draw_headline(headline, colors, scene);
        let score = Line::new("SCORE ", palette::DIM)
            .and(text::with_commas(game.score()), palette::YELLOW)
            .and("   TIME ", palette::DIM)
            .and(text::clock_time(game_match.seconds()), palette::TEXT);
        scene.centred_text(SCORE_LINE, score);

        let mut summary = Line::new(game.summary().unwrap_or_default(), palette::TEXT);
        if game_match.is_interactive()
            && game_match.is_finished()
            && let Some(rank) = rank_text(context)
        {
            let gap = if summary.width() > 0 { "   " } else { "" };
            summary = summary.and(format!("{gap}{rank}"), palette::GREEN);
        }
        scene.centred_text(SUMMARY_LINE, summary);

        if let Some(field) = &self.name_field {
            let line = field.to_line(Line::new("Name: ", palette::DIM), palette::CYAN);
            scene.centred_text(NAME_LINE, line.and("   Enter keeps it", palette::DIM));
        }
        page::draw_notice(context, scene);
    }

    fn buttons(&self, game_match: &Match, context: &Context) -> Buttons<Command> {
        let mut buttons = context.buttons();
        if game_match.is_interactive() && !self.is_renaming() {
            let label = format!("Name: {}", context.player_name());
            let name = ButtonSpec::push(Command::Rename, &label, NAME_BUTTON_COLUMNS);
            buttons.add_row(NAME_LINE, 0, [name.with_shortcuts(&[Key::Char('n')])]);
        }
        let row = [
            button(Command::Retry, "RETRY").with_shortcuts(&[Key::Char('r')]),
            button(Command::HighScores, "SCORES"),
            button(Command::Menu, "MENU").with_shortcuts(&[Key::Escape]),
            button(Command::Quit, "QUIT"),
        ];
        buttons.add_row(BUTTON_LINE, page::BUTTON_GAP_COLUMNS, row);
        buttons
    }
}

/// The latest score's place in its table.
fn rank_text(context: &Context) -> Option<String> {
    let latest = context.latest_score.as_ref().filter(|latest| latest.score > 0)?;
    let index = context.scores.ranked(&latest.table).position(|score| score.id == latest.id)?;
    Some(match index + 1 {
        1 if context.scores.is_beaten_by(latest) => "NEW RECORD".to_owned(),
        1 if context.scores.ranked(&latest.table).count() == 1 => "The score to beat".to_owned(),
        rank @ ..=TOP => format!("Top ten: no. {rank}"),
        rank => format!("No. {rank}"),
    })
}
