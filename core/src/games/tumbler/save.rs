//! An unfinished game, as text.

use serde::{Deserialize, Serialize};

use super::board::COLUMNS;
use super::table::Table;
use crate::words::Problem;

const VERSION: u64 = 1;

/// A game that is left in mid-round is kept as it was before the drop, and the ball falls again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u64,
    pub table: Table,
    pub slot: usize,
    pub dropped: bool,
}

/// All that every version has in common.
#[derive(Deserialize)]
struct Heading {
    version: u64,
}

impl Save {
    pub fn new(table: Table, slot: usize, dropped: bool) -> Self {
        Self { version: VERSION, table, slot, dropped }
    }

    pub fn write(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        if serde_json::from_str(text).is_ok_and(|Heading { version }| version > VERSION) {
            return Err(Problem::new(1, "this save is from a newer Dotcade"));
        }
        let sound = |save: &Self| {
            save.version == VERSION && save.slot < COLUMNS && save.table.is_playable()
        };
        let save = serde_json::from_str(text).ok().filter(sound);
        save.ok_or_else(|| Problem::new(1, "the saved game is damaged"))
    }
}
