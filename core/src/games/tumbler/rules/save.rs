//! The snapshot of a game, which saved games of Dotcade 0.1 start from.

use serde::{Deserialize, Serialize};

use super::board::COLUMNS;
use super::table::Table;
use crate::game::{LoadError, read_save};

const VERSION: u32 = 1;

/// A game that was left in mid-round was kept as it was before the drop, and the ball falls again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    pub table: Table,
    pub slot: usize,
    pub dropped: bool,
}

impl Save {
    pub fn new(table: Table, slot: usize, dropped: bool) -> Self {
        Self { version: VERSION, table, slot, dropped }
    }

    pub fn read(text: &str) -> Result<Self, LoadError> {
        let save: Self = read_save(text, VERSION)?;
        if save.slot < COLUMNS && save.table.is_playable() {
            Ok(save)
        } else {
            Err(LoadError::Damaged)
        }
    }
}
