//! The score tables.

use super::layout;
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::scores::{Score, TOP};
use crate::shell::state::Shell;
use crate::words;

const NAME_LINE: usize = 3;
const HEADINGS_LINE: usize = 5;

pub fn draw(shell: &Shell, page: usize, scene: &mut Scene) {
    layout::page(shell, "HIGH SCORES", scene);
    let tables = shell.tables();
    layout::page_number(page, tables.len(), scene);
    let Some(table) = tables.get(page) else { return };
    let name = table.name(shell.cabinets);
    scene.say(NAME_LINE, Line::new(words::clipped(&name, COLUMNS), shell.cabinet().color));

    let latest = shell.latest_score.as_ref().map(|score| &score.id);
    let mut lines = vec![Line::new(format!("  {}", Score::HEADINGS), palette::DIM)];
    for (score, rank) in shell.scores.ranked(table).zip(1..) {
        let color = if rank == 1 { palette::YELLOW } else { palette::TEXT };
        if Some(&score.id) == latest {
            lines.push(
                Line::default().and_inverse(format!("> {} ", score.row(rank)), palette::GREEN),
            );
        } else if rank <= TOP {
            lines.push(Line::new(format!("  {} ", score.row(rank)), color));
        }
    }
    if lines.len() == 1 {
        scene.say(HEADINGS_LINE + 4, Line::new("No scores yet. Be the first!", palette::TEXT));
    } else {
        lines.resize(TOP + 2, Line::default());
        scene.texts.push(Text::block(COLUMNS / 2, HEADINGS_LINE, Align::Centre, lines));
    }
}
