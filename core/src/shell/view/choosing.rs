//! The questions that some modes ask before play: which file, how hard, and which unfinished game.

use super::layout::{self, Choice, Layout};
use crate::geometry::Rect;
use crate::profile::MAX_SUSPENDED_PER_GAME;
use crate::scene::{Align, COLUMNS, Form, LINE_HEIGHT, Line, Scene, Text, column_x, palette};
use crate::scores::Table;
use crate::shell::command::Command;
use crate::shell::picker::{Picker, ROWS};
use crate::shell::state::Shell;
use crate::words;

const FILTER_LINE: usize = 3;
const LIST_LINE: usize = 5;
const NAME_COLUMNS: usize = 18;
const PREVIEW: Rect = Rect::new(column_x(27), 4.5 * LINE_HEIGHT, 320.0, 12.0 * LINE_HEIGHT);
const FIRST_DIFFICULTY_LINE: usize = 8;
const FIRST_UNFINISHED_LINE: usize = 7;
const UNFINISHED_NAME_COLUMNS: usize = 31;

pub fn picker_buttons(picker: &Picker, layout: &mut Layout) {
    let in_view = picker.matches().enumerate().skip(picker.first_in_view()).take(ROWS);
    for (row, (index, listing)) in in_view.enumerate() {
        let name = words::padded(&listing.content.name, NAME_COLUMNS);
        let label = format!("{name}{:>4}", listing.count);
        let choice = Choice::tab(Command::Listing(index), &label, index == picker.cursor);
        layout.place(1, LIST_LINE + row, choice);
    }
    let play = picker.chosen().map(|_| Choice::plate(Command::Pick, "PLAY", 12));
    layout.row(
        layout::FOOT_LINE,
        2,
        play.into_iter().chain([Choice::plate(Command::Back, "BACK", 12)]),
    );
}

pub fn draw_picker(shell: &Shell, picker: &Picker, scene: &mut Scene) {
    let Some(library) = shell.choice.mode.library() else { return };
    layout::page(shell, library.heading, scene);
    if picker.listings.is_empty() {
        let mut lines: Vec<Line> =
            library.advice.iter().map(|line| Line::new(line, palette::TEXT)).collect();
        if let Some(folder) = &picker.folder {
            lines.extend([Line::default(), Line::new("Your own files go in", palette::TEXT)]);
            let characters: Vec<char> = folder.chars().collect();
            let pieces = characters.chunks(COLUMNS).take(3).map(String::from_iter);
            lines.extend(pieces.map(|piece| Line::new(piece, palette::CYAN)));
        }
        return scene.texts.push(Text::block(COLUMNS / 2, LIST_LINE, Align::Centre, lines));
    }

    let filter = Line::new("Type to find: ", palette::DIM)
        .and(&picker.filter, palette::CYAN)
        .and_inverse(" ", palette::CYAN);
    scene.texts.push(Text::block(2, FILTER_LINE, Align::Left, vec![filter]));
    scene.add(Form::Panel(PREVIEW), palette::FAINT);
    let place = match picker.chosen() {
        Some(listing) => {
            (library.preview)(&listing.content.text, PREVIEW.grown(-12.0), scene);
            format!("{} of {}", picker.cursor + 1, picker.matches().count())
        }
        None => "No match".to_owned(),
    };
    let place = vec![Line::new(place, palette::DIM)];
    scene.texts.push(Text::block(COLUMNS - 1, FILTER_LINE, Align::Right, place));
}

pub fn unfinished_buttons(shell: &Shell, layout: &mut Layout) {
    for ((kept, setup), index) in shell.resumable().zip(0..MAX_SUSPENDED_PER_GAME) {
        let name = Table::of(&setup).name(shell.cabinets);
        let label =
            unfinished_row(&name, &words::grouped(kept.score), &words::minutes(kept.seconds));
        layout.row(
            FIRST_UNFINISHED_LINE + 2 * index,
            0,
            [Choice::plate(Command::Unfinished(index), &label, 56)],
        );
    }
    layout.pager(1);
}

fn unfinished_row(game: &str, score: &str, time: &str) -> String {
    format!("{}{score:>11}{time:>8}", words::padded(game, UNFINISHED_NAME_COLUMNS))
}

pub fn draw_unfinished(shell: &Shell, scene: &mut Scene) {
    layout::page(shell, "RESUME", scene);
    let headings = unfinished_row("GAME, LATEST FIRST", "SCORE", "TIME");
    scene.say(FIRST_UNFINISHED_LINE - 2, Line::new(headings, palette::DIM));
}

pub fn difficulty_buttons(shell: &Shell, layout: &mut Layout) {
    for (index, difficulty) in shell.choice.mode.difficulties.iter().enumerate() {
        let choice = Choice::plate(Command::Difficulty(index), &difficulty.name.to_uppercase(), 14);
        layout.place(4, FIRST_DIFFICULTY_LINE + 2 * index, choice);
    }
    layout.pager(1);
}

pub fn draw_difficulties(shell: &Shell, scene: &mut Scene) {
    layout::page(shell, "DIFFICULTY", scene);
    let name = Table { difficulty: None, ..Table::of(&shell.choice) }.name(shell.cabinets);
    scene.say(FILTER_LINE + 1, Line::new(words::clipped(&name, COLUMNS), shell.cabinet().color));
    for (index, difficulty) in shell.choice.mode.difficulties.iter().enumerate() {
        let blurb = vec![Line::new(difficulty.blurb, palette::TEXT)];
        scene.texts.push(Text::block(21, FIRST_DIFFICULTY_LINE + 2 * index, Align::Left, blurb));
    }
}
