//! What a match leaves behind.

/// What is to be stored of a match that has finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The replay, if one was recorded.
    pub replay: Option<String>,
    /// Whether its score goes in the tables.
    pub saves_score: bool,
    /// Whether it was won or lost, so that there is nothing to resume.
    pub is_decided: bool,
}
