//! Starting a match, from whichever screen.

use super::game::GameScreen;
use super::menu::MenuScreen;
use crate::diagnostic::Diagnostic;
use crate::game::Setup;
use crate::matches::{Driver, Match};
use crate::shell::context::Context;
use crate::shell::screen::Transition;

/// Starts the selected game for the player.
pub fn play_selection(context: &mut Context) -> Transition {
    if !context.config.fixed_seed {
        context.selection.seed = context.entropy.bits();
    }
    start_game(context.selection.clone(), Driver::Player, context)
}

pub fn start_game(setup: Setup, driver: Driver, context: &mut Context) -> Transition {
    let started = new_match(setup, driver, context);
    show(started, context)
}

/// Resumes the saved game at `index` of [`Context::saved_games`].
pub fn resume_game(index: usize, context: &mut Context) -> Transition {
    let Some((saved, setup)) = context.saved_games().nth(index) else { return Transition::Stay };
    let saved = saved.clone();
    let started = new_match(setup, Driver::Player, context);
    show(started.map(|started| started.continuing(saved)), context)
}

fn new_match(
    mut setup: Setup,
    driver: Driver,
    context: &mut Context,
) -> Result<Match, Vec<Diagnostic>> {
    if matches!(driver, Driver::Player) {
        setup.notes = context.profile.notes.get(setup.cabinet.id).cloned().unwrap_or_default();
    }
    context.selection = Setup { seed: context.selection.seed, ..setup.as_new_game() };
    Match::start(setup, driver, context.config.record.is_some())
}

fn show(started: Result<Match, Vec<Diagnostic>>, context: &mut Context) -> Transition {
    match started {
        Ok(game_match) => {
            context.notice = None;
            context.controller.unsuppress_keys();
            Transition::reset(GameScreen::new(game_match))
        }
        // Players' files were checked when they were read, so the fault is in a saved game.
        Err(diagnostics) => {
            let messages: Vec<&str> = diagnostics.iter().map(|error| &*error.message).collect();
            context.notice = Some(format!("Cannot start: {}", messages.join("; ")));
            Transition::reset(MenuScreen::new())
        }
    }
}
