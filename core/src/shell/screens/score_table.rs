//! One table of scores, under its name.

use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::scores::{Score, TableId};
use crate::shell::context::Context;
use crate::text;

const NAME_LINE: usize = 3;
const HEADINGS_LINE: usize = 5;
const EMPTY_MESSAGE_LINE: usize = 9;

/// Draws the best `rows` of `table`, and below them the player's latest score if it is in it.
pub fn draw(table: &TableId, rows: usize, context: &Context, scene: &mut Scene) {
    let name = table.name(context.config.cabinets);
    let name = Line::new(text::truncate(&name, COLUMNS), context.cabinet().color);
    scene.centred_text(NAME_LINE, name);

    let latest = context.latest_score.as_ref().map(|score| &score.id);
    let mut lines = vec![Line::new(format!("  {}", Score::HEADINGS), palette::DIM)];
    for (score, rank) in context.scores.ranked(table).zip(1..) {
        if Some(&score.id) == latest {
            let row = format!("> {} ", score.row(rank));
            lines.push(Line::default().and_inverse(row, palette::GREEN));
        } else if rank <= rows {
            let color = if rank == 1 { palette::YELLOW } else { palette::TEXT };
            lines.push(Line::new(format!("  {} ", score.row(rank)), color));
        }
    }
    if lines.len() == 1 {
        let message = Line::new("No scores yet. Be the first!", palette::TEXT);
        scene.centred_text(EMPTY_MESSAGE_LINE, message);
    } else {
        lines.resize(rows + 2, Line::default());
        scene.texts.push(Text::block(COLUMNS / 2, HEADINGS_LINE, Align::Centre, lines));
    }
}
