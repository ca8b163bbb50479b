//! One table of scores, under its name, with WATCH beside each row whose replay is kept.

use crate::replay::journal::GameId;
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::scores::{NAME_COLUMNS, Score, TableId};
use crate::shell::context::Context;
use crate::text;
use crate::ui::{ButtonSpec, Buttons};

const NAME_LINE: usize = 3;
const HEADINGS_LINE: usize = 5;
const EMPTY_MESSAGE_LINE: usize = 9;
const WATCH_COLUMN: usize = 53;

/// The best `count` of `table` with their ranks, and then the player's latest score if it is lower.
fn rows<'a>(
    table: &'a TableId,
    count: usize,
    context: &'a Context,
) -> impl Iterator<Item = (&'a Score, usize)> {
    let ranked = context.scores.ranked(table).zip(1..);
    ranked.filter(move |(score, rank)| *rank <= count || is_latest(score, context))
}

fn is_latest(score: &Score, context: &Context) -> bool {
    context.latest_score.as_ref().is_some_and(|latest| latest.id == score.id)
}

pub fn add_buttons<C: Copy>(
    table: &TableId,
    count: usize,
    watch: fn(GameId) -> C,
    context: &Context,
    buttons: &mut Buttons<C>,
) {
    for ((score, _), line) in rows(table, count, context).zip(HEADINGS_LINE + 1..) {
        if let Some(id) = score.game_id().filter(|&id| context.has_replay(id)) {
            buttons.add(WATCH_COLUMN, line, ButtonSpec::subtle(watch(id), "WATCH"));
        }
    }
}

pub fn draw(table: &TableId, count: usize, context: &Context, scene: &mut Scene) {
    let name = table.name(context.config.cabinets);
    let name = Line::new(text::truncate(&name, COLUMNS), context.cabinet().color);
    scene.centred_text(NAME_LINE, name);

    let mut lines = vec![Line::new(format!(" {}", Score::headings(NAME_COLUMNS)), palette::DIM)];
    lines.extend(rows(table, count, context).map(|(score, rank)| {
        let row = score.row_with(rank, NAME_COLUMNS);
        match rank {
            _ if is_latest(score, context) => {
                Line::default().and_inverse(format!(">{row}"), palette::GREEN)
            }
            1 => Line::new(format!(" {row}"), palette::YELLOW),
            _ => Line::new(format!(" {row}"), palette::TEXT),
        }
    }));
    if lines.len() == 1 {
        let message = Line::new("No scores yet. Be the first!", palette::TEXT);
        return scene.centred_text(EMPTY_MESSAGE_LINE, message);
    }
    // Each row is a text of its own, so that in a large terminal it stays level with its button.
    for (row, line) in lines.into_iter().zip(HEADINGS_LINE..) {
        scene.texts.push(Text::block(WATCH_COLUMN - 1, line, Align::Right, vec![row]));
    }
}
