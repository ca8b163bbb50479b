//! What a match leaves behind.

use crate::profile::SavedGame;

/// All that is to be stored of a finished match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The replay, if one was recorded.
    pub replay: Option<String>,
    /// What the player keeps.
    pub progress: Progress,
    /// The saved game that the match was resumed from, if this result replaces it.
    pub replaces: Option<SavedGame>,
}

/// What the player keeps of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing.
    None,
    /// A score for the tables.
    Score,
    /// A game to resume later.
    Saved(SavedGame),
    /// The saved game that it was resumed from, since no tick was played.
    Unchanged,
}
