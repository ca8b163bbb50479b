//! The selected game's score tables, one to a page.

use std::cmp::Reverse;

use super::page::{self, Pager};
use super::score_table;
use crate::game::{Mode, Setup};
use crate::scene::Scene;
use crate::scores::{TOP, TableId};
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::shell::screen::{Screen, Transition};
use crate::ui::UiEvent;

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
            score_table::draw(table, TOP, context, scene);
        }
    }
}

/// The tables that have entries, old daily ones aside, and an empty one for each mode that has none.
fn tables(context: &Context) -> Vec<TableId> {
    let cabinet = context.cabinet();
    let of_mode = |mode: &'static Mode| {
        let is_of_mode = |table: &&TableId| {
            let is_current = table.day.is_none_or(|day| day >= context.today().previous());
            table.game == cabinet.id && table.mode == mode.id && is_current
        };
        let mut tables: Vec<TableId> =
            context.scores.tables().filter(is_of_mode).cloned().collect();
        let usual = TableId::of(&Setup::new(cabinet, 0).in_mode(mode));
        let is_lasting =
            |table: &TableId| table.day.is_none() && table.since_rules == usual.since_rules;
        if !tables.iter().any(is_lasting) {
            tables.push(usual);
        }
        tables.sort_by_key(|table| (Reverse(table.since_rules), table.day.map(Reverse)));
        tables
    };
    cabinet.modes.iter().flat_map(of_mode).collect()
}
