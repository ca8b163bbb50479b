//! The replays that are kept without being asked for.

use serde::{Deserialize, Serialize};

use super::header::{self, Credit, Format, with_credit};
use super::journal::{GameId, SavePoint};
use super::tokens;
use crate::game::Setup;
use crate::scores::Score;

/// A game whose replay is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRun {
    /// What was played, by whom and when. It need not be in any table.
    #[serde(flatten)]
    pub score: Score,
    /// Whether the player has asked that it stay.
    #[serde(default)]
    pub pinned: bool,
}

/// What turns a game's journal into its replay.
#[derive(Clone, Debug)]
pub struct Conclusion {
    /// The game.
    pub id: GameId,
    /// What it started from, with only the notes that it used.
    pub setup: Setup,
    /// How many of its ticks have been given to the journal.
    pub journalled_ticks: u32,
    /// The lines after those, up to `end`.
    pub last_lines: String,
}

/// The replay of a game, from the text of its journal. That is empty if it never had one.
pub fn from_journal(journal: &str, conclusion: &Conclusion, credit: &Credit) -> String {
    let mut replay = with_credit(&header::write(Format::Replay, &conclusion.setup, None), credit);
    for tokens in tokens::lines(journal).skip_while(|tokens| !tokens.is_entry()) {
        let line = tokens.rest();
        if SavePoint::read(tokens).is_none() {
            replay.extend([line, "\n"]);
        }
    }
    replay + &conclusion.last_lines
}
