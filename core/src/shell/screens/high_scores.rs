//! The selected game's score tables, one to a page.

use super::page::{self, Pager};
use crate::game::{Mode, Setup};
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::scores::{Score, TOP, TableId};
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::shell::screen::{Screen, Transition};
use crate::text;
use crate::ui::UiEvent;

const NAME_LINE: usize = 3;
const HEADINGS_LINE: usize = 5;
const EMPTY_MESSAGE_LINE: usize = 9;

pub struct HighScoresScreen {
    pager: Pager,
}

impl HighScoresScreen {
    /// Opens on the selected mode, at the table of the player's latest score if that is in it.
    pub fn new(context: &mut Context) -> Self {
        context.requests.push(Request::LoadScores);
        let tables = tables(context);
        let latest = context.latest_score.as_ref().map(|score| &score.table);
        let is_of_mode = |table: &TableId| table.mode == context.selection.mode.id;
        let page = (tables.iter().position(|table| is_of_mode(table) && Some(table) == latest))
            .or_else(|| tables.iter().position(is_of_mode));
        Self { pager: Pager::new(page.unwrap_or(0)) }
    }
}

impl Screen for HighScoresScreen {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition {
        self.pager.handle(event, tables(context).len(), context)
    }

    fn draw(&self, context: &Context, scene: &mut Scene) {
        page::draw_frame("HIGH SCORES", context, scene);
        let tables = tables(context);
        self.pager.draw(tables.len(), context, scene);
        if let Some(table) = tables.get(self.pager.page) {
            draw_table(table, context, scene);
        }
    }
}

/// The tables that have entries, and an empty one for each mode that has none.
fn tables(context: &Context) -> Vec<TableId> {
    let cabinet = context.cabinet();
    let of_mode = |mode: &'static Mode| {
        let is_of_mode = |table: &&TableId| table.game == cabinet.id && table.mode == mode.id;
        let mut tables: Vec<TableId> =
            context.scores.tables().filter(is_of_mode).cloned().collect();
        if tables.is_empty() {
            tables.push(TableId::of(&Setup::new(cabinet, 0).in_mode(mode)));
        }
        tables
    };
    cabinet.modes.iter().flat_map(of_mode).collect()
}

fn draw_table(table: &TableId, context: &Context, scene: &mut Scene) {
    let name = table.name(context.config.cabinets);
    let name = Line::new(text::truncate(&name, COLUMNS), context.cabinet().color);
    scene.centred_text(NAME_LINE, name);

    let latest = context.latest_score.as_ref().map(|score| &score.id);
    let mut lines = vec![Line::new(format!("  {}", Score::HEADINGS), palette::DIM)];
    for (score, rank) in context.scores.ranked(table).zip(1..) {
        if Some(&score.id) == latest {
            let row = format!("> {} ", score.row(rank));
            lines.push(Line::default().and_inverse(row, palette::GREEN));
        } else if rank <= TOP {
            let color = if rank == 1 { palette::YELLOW } else { palette::TEXT };
            lines.push(Line::new(format!("  {} ", score.row(rank)), color));
        }
    }
    if lines.len() == 1 {
        let message = Line::new("No scores yet. Be the first!", palette::TEXT);
        scene.centred_text(EMPTY_MESSAGE_LINE, message);
    } else {
        lines.resize(TOP + 2, Line::default());
        scene.texts.push(Text::block(COLUMNS / 2, HEADINGS_LINE, Align::Centre, lines));
    }
}
