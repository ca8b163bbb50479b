//! The menu.

use super::layout::{self, Choice, Layout};
use crate::geometry::{Rect, WORLD, vec2};
use crate::scene::{Backdrop, Fit, Form, LINE_HEIGHT, Line, Scene, column_x, palette};
use crate::shell::command::Command;
use crate::shell::state::Shell;

const GAMES_LINE: usize = 4;
const MODES_LINE: usize = 6;
const BLURB_LINE: usize = 16;
const BUTTON_COLUMN: usize = 38;
const BUTTON_COLUMNS: usize = 19;
const POSTER: Rect = Rect::new(column_x(3), 7.5 * LINE_HEIGHT, 320.0, 8.0 * LINE_HEIGHT);

pub fn buttons(shell: &Shell, layout: &mut Layout) {
    let cabinet = shell.cabinet();
    let games = shell.cabinets.iter().enumerate().map(|(index, game)| {
        Choice::tab(Command::Game(index), &game.name.to_uppercase(), game.id == cabinet.id)
    });
    layout.row(GAMES_LINE, 1, games);
    if cabinet.modes.len() > 1 {
        let modes = cabinet.modes.iter().enumerate().map(|(index, mode)| {
            Choice::tab(Command::Mode(index), mode.name, mode.id == shell.choice.mode.id)
        });
        layout.row(MODES_LINE, 1, modes);
    }

    let mut column = vec![(Command::Play, "PLAY")];
    column.extend(shell.resumable().next().map(|_| (Command::Resume, "RESUME")));
    column.extend([(Command::Scores, "HIGH SCORES"), (Command::Quit, "EXIT")]);
    let first_line = 12 - column.len();
    for (index, (command, label)) in column.into_iter().enumerate() {
        let choice = Choice::plate(command, label, BUTTON_COLUMNS);
        layout.place(BUTTON_COLUMN, first_line + 2 * index, choice);
    }
    layout.row(layout::FOOT_LINE, 1, settings(shell));
}

/// Help, and the switches that are remembered.
pub fn settings(shell: &Shell) -> Vec<Choice> {
    let switch = |command, name: &str, on: bool| {
        Choice::ghost(command, &format!("{name} {}", if on { "on " } else { "off" }))
    };
    let mut choices = vec![Choice::ghost(Command::Help, "? Help")];
    if shell.speaker {
        choices.push(switch(Command::ToggleSound, "Sound", shell.profile.sound));
        choices.push(switch(Command::ToggleMusic, "Music", shell.profile.music));
    }
    choices.push(switch(Command::ToggleFollow, "Follow mouse", shell.profile.follow_pointer));
    choices
}

pub fn draw(shell: &Shell, scene: &mut Scene) {
    scene.fit = Fit::Text;
    scene.backdrop = Backdrop::Horizon;
    let centre = vec2(WORLD.centre().x, 2.0 * LINE_HEIGHT);
    scene.title(centre, 57.0, "DOTCADE", [palette::PINK, palette::CYAN]);
    scene.add(Form::Panel(POSTER), palette::FAINT);
    (shell.cabinet().poster)(POSTER.grown(-12.0), scene);
    let blurb = match shell.resumable().next().filter(|_| shell.focus == Command::Resume) {
        Some(_) if shell.resumable().count() > 1 => {
            "Choose an unfinished game to go on with.".to_owned()
        }
        Some((_, setup)) => {
            format!("Go on with {}", crate::scores::Table::of(&setup).name(shell.cabinets))
        }
        None => match shell.given_file() {
            Some(file) => format!("PLAY starts {}.", file.name),
            None => shell.choice.mode.blurb.to_owned(),
        },
    };
    scene.say(
        BLURB_LINE,
        Line::new(crate::words::clipped(&blurb, crate::scene::COLUMNS), palette::TEXT),
    );
    layout::notice(shell, scene);
}
