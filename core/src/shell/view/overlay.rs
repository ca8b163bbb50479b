//! A game, with whatever the shell lays over it: the pause button, a pause or its end.

use super::layout::{self, Choice, Layout};
use super::menu;
use crate::game::Outcome;
use crate::geometry::{WORLD, vec2};
use crate::scene::{Align, COLUMNS, Color, Form, Line, STATUS_LINE, Scene, Text, palette};
use crate::scores::{NAME_COLUMNS, TOP};
use crate::shell::command::Command;
use crate::shell::playing::BEAT_TICKS;
use crate::shell::round::{Driver, Round};
use crate::shell::state::{NameField, Screen, Shell};
use crate::words;

const TITLE_Y: f32 = 150.0;
const TITLE_HEIGHT: f32 = 60.0;
const SUMMARY_LINE: usize = 9;
const NAME_LINE: usize = 13;
const BUTTON_LINE: usize = 15;
const BUTTON_COLUMNS: usize = 12;
const NAME_BUTTON_COLUMNS: usize = NAME_COLUMNS + 14;

pub fn buttons(shell: &Shell, layout: &mut Layout) {
    let plate = |(command, label)| Choice::plate(command, label, BUTTON_COLUMNS);
    let (menu, quit) = ((Command::Menu, "MENU"), (Command::Quit, "QUIT"));
    match &shell.screen {
        Screen::Paused { .. } => {
            let choices =
                [(Command::Continue, "CONTINUE"), (Command::Retry, "RESTART"), menu, quit];
            layout.row(NAME_LINE, 2, choices.map(plate));
            layout.row(BUTTON_LINE + 1, 1, menu::settings(shell));
        }
        Screen::Ended { renaming } => {
            if renaming.is_none() && shell.round.as_ref().is_some_and(Round::is_players) {
                let label = format!("Name: {}", shell.name());
                layout.row(
                    NAME_LINE,
                    0,
                    [Choice::plate(Command::Rename, &label, NAME_BUTTON_COLUMNS)],
                );
            }
            let choices = [(Command::Retry, "RETRY"), (Command::Scores, "SCORES"), menu, quit];
            layout.row(BUTTON_LINE, 2, choices.map(plate));
        }
        _ => layout.place(COLUMNS - 4, STATUS_LINE, Choice::ghost(Command::Pause, "||")),
    }
}

pub fn draw(shell: &Shell, scene: &mut Scene) {
    let Some(round) = &shell.round else { return };
    round.game.draw(scene);
    match &shell.screen {
        Screen::Paused { stalled } => {
            cover(scene, "PAUSED", [palette::CYAN, palette::VIOLET]);
            if *stalled {
                let news = "The connection stalled. Nothing was lost.";
                scene.say(SUMMARY_LINE + 1, Line::new(news, palette::YELLOW));
            }
            layout::notice(shell, scene);
        }
        Screen::Ended { renaming } => draw_end(shell, round, renaming.as_ref(), scene),
        Screen::Playing { countdown_ticks } if *countdown_ticks > 0 => {
            let beats = countdown_ticks.div_ceil(BEAT_TICKS).to_string();
            scene.title(vec2(WORLD.centre().x, TITLE_Y), TITLE_HEIGHT, &beats, [palette::CYAN; 2]);
        }
        _ => draw_driver(round, scene),
    }
}

fn draw_driver(round: &Round, scene: &mut Scene) {
    let driver = match round.driver {
        Driver::Player => return,
        Driver::Autopilot => "DEMO",
        Driver::Replay(_) => "REPLAY",
    };
    let lines = vec![Line::new(driver, palette::FAINT)];
    scene.texts.push(Text::block(COLUMNS, STATUS_LINE - 1, Align::Right, lines).behind());
}

/// Dims the field, clears away its hints, and sets a headline over it.
fn cover(scene: &mut Scene, headline: &str, colors: [Color; 2]) {
    scene.texts.retain(|text| text.anchor.y >= crate::scene::line_y(STATUS_LINE));
    scene.page = None;
    let buttons = &scene.buttons;
    let among_buttons = |y: f32| {
        buttons.iter().any(|button| (button.rect.centre().y - y).abs() < crate::scene::LINE_HEIGHT)
    };
    scene.shapes.retain(
        |shape| !matches!(shape.form, Form::Label { centre, .. } if among_buttons(centre.y)),
    );
    scene.texts.iter_mut().for_each(|status| status.behind = false);
    // What is pure white, like the ball, stays bright, so that the player can find it again.
    let bright: Vec<_> =
        scene.shapes.extract_if(.., |shape| shape.color == palette::WHITE).collect();
    scene.add(Form::Veil, palette::NIGHT);
    scene.shapes.extend(bright);
    scene.title(vec2(WORLD.centre().x, TITLE_Y), TITLE_HEIGHT, headline, colors);
}

fn draw_end(shell: &Shell, round: &Round, renaming: Option<&NameField>, scene: &mut Scene) {
    match round.game.outcome() {
        Some(Outcome::Won) => cover(scene, "YOU WIN", [palette::YELLOW, palette::GREEN]),
        Some(Outcome::Lost) => cover(scene, "GAME OVER", [palette::PINK, palette::ORANGE]),
        Some(Outcome::Left) | None => cover(scene, "THE END", [palette::CYAN, palette::VIOLET]),
    }
    let summary = Line::new("SCORE ", palette::DIM)
        .and(words::grouped(round.game.score()), palette::YELLOW)
        .and("   TIME ", palette::DIM)
        .and(words::minutes(round.seconds()), palette::TEXT);
    scene.say(SUMMARY_LINE, summary);

    let mut remarks = Line::new(round.game.epilogue().unwrap_or_default(), palette::TEXT);
    if let Some(standing) = standing(shell).filter(|_| round.is_players() && round.concluded) {
        let gap = if remarks.width() > 0 { "   " } else { "" };
        remarks = remarks.and(format!("{gap}{standing}"), palette::GREEN);
    }
    scene.say(SUMMARY_LINE + 2, remarks);

    if let Some(NameField { text, selected }) = renaming {
        let field = Line::new("Name: ", palette::DIM);
        let field = if *selected {
            field.and_inverse(text, palette::CYAN)
        } else {
            field.and(text, palette::CYAN).and_inverse(" ", palette::CYAN)
        };
        scene.say(NAME_LINE, field.and("   Enter keeps it", palette::DIM));
    }
    layout::notice(shell, scene);
}

fn standing(shell: &Shell) -> Option<String> {
    let latest = shell.latest_score.as_ref().filter(|latest| latest.score > 0)?;
    let mut ranked = shell.scores.ranked(&latest.table);
    Some(match 1 + ranked.position(|score| score.id == latest.id)? {
        1 => "NEW RECORD".to_owned(),
        rank @ ..=TOP => format!("Top ten: no. {rank}"),
        rank => format!("No. {rank}"),
    })
}
