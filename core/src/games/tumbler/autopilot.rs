//! Plays with the keys, as a good player would: it looks one drop ahead, and saves up for a spill.

use super::controls::{DROP, LEFT, RIGHT};
use super::rules::board::COLUMNS;
use super::rules::table::Table;
use super::rules::{Stage, State};
use crate::input::{Input, Press};

/// About what a parked ball goes on to earn.
const POINTS_PER_PARKED_BALL: u32 = 110;

pub fn input(game: &State) -> Input {
    if game.stage != Stage::Aiming {
        return Input::default();
    }
    let action = match (best_slot(&game.table) + COLUMNS - game.slot) % COLUMNS {
        0 => DROP,
        ahead if ahead <= COLUMNS / 2 => RIGHT,
        _ => LEFT,
    };
    Input::default().pressing(Press::Action(action))
}

pub fn best_slot(table: &Table) -> usize {
    let worth = |&slot: &usize| {
        let mut table = table.clone();
        table.play(slot);
        table.move_on();
        table.score.saturating_add(table.board.parked() as u32 * POINTS_PER_PARKED_BALL)
    };
    (0..COLUMNS).max_by_key(worth).unwrap_or(0)
}
