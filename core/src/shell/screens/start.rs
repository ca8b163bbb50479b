//! Starting a match, from whichever screen.

use super::game::GameScreen;
use super::menu::MenuScreen;
use crate::game::Setup;
use crate::matches::{Driver, Match, Recording};
use crate::replay::journal::GameId;
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::shell::screen::Transition;

/// Starts the selected game for the player.
pub fn play_selection(context: &mut Context) -> Transition {
    if !context.config.fixed_seed {
        context.selection.seed = context.entropy.bits();
    }
    start_game(context.selection.clone(), Driver::Player, context)
}

pub fn start_game(setup: Setup, driver: Driver, context: &mut Context) -> Transition {
    new_screen(setup, driver, context)
        .map_or_else(|| Transition::reset(MenuScreen::new()), Transition::reset)
}

/// The screen of a new game. If there is none, a notice says why.
pub fn new_screen(mut setup: Setup, driver: Driver, context: &mut Context) -> Option<GameScreen> {
    if matches!(driver, Driver::Player) {
        if !setup.cabinet.line_by_line {
            setup.speed = context.settings.speed;
        }
        setup.notes = context.profile.notes.get(setup.cabinet.id).cloned().unwrap_or_default();
    }
    let recording =
        Recording { journal: context.config.journal, replay: context.config.record.is_some() };
    match Match::start(GameId(context.entropy.bits()), setup, driver, recording) {
        Ok(game_match) => Some(screen_of(game_match, context)),
        Err(diagnostics) => {
            let messages: Vec<&str> = diagnostics.iter().map(|error| &*error.message).collect();
            context.notice = Some(format!("Cannot start: {}", messages.join("; ")));
            None
        }
    }
}

/// Asks the host for a saved game. Its reply goes to [`show_resumed`].
pub fn resume_game(id: GameId, context: &mut Context) -> Transition {
    context.request_and_wait(Request::Resume { id, record: context.config.record.is_some() });
    Transition::Stay
}

pub fn show_resumed(resumed: Result<Box<Match>, String>, context: &mut Context) -> Transition {
    match resumed {
        Ok(game_match) => Transition::reset(screen_of(*game_match, context)),
        Err(problem) => {
            context.notice = Some(problem);
            Transition::Stay
        }
    }
}

fn screen_of(game_match: Match, context: &mut Context) -> GameScreen {
    context.select(Setup { seed: context.selection.seed, ..game_match.setup().as_new_game() });
    context.notice = None;
    context.controller.unsuppress_keys();
    GameScreen::new(game_match)
}
