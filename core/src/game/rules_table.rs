//! Versions of a game's rules, as data.

/// The version that is assumed when a stored file names none.
pub const FIRST_RULES: u32 = 1;

/// The values that differ between versions of a game's rules, one row for each version.
///
/// Saved games and replays go on under the version that they began with. So a change of rules adds
/// a row here and raises [`Cabinet::rules`](super::Cabinet::rules), and old rows never change.
#[derive(Debug)]
pub struct RulesTable<Row: 'static> {
    /// Version 1.
    pub first: Row,
    /// Version 2 and onward.
    pub later: &'static [Row],
}

impl<Row> RulesTable<Row> {
    /// The newest version, for [`Cabinet::rules`](super::Cabinet::rules).
    pub const fn latest(&self) -> u32 {
        FIRST_RULES + self.later.len() as u32
    }

    /// The row for [`Setup::rules`](super::Setup::rules).
    pub fn row(&self, version: u32) -> &Row {
        let later_versions = version.saturating_sub(FIRST_RULES) as usize;
        self.later.iter().take(later_versions).next_back().unwrap_or(&self.first)
    }
}

/// For `#[serde(default)]`.
pub(crate) fn first_rules() -> u32 {
    FIRST_RULES
}

/// For `#[serde(skip_serializing_if)]`.
pub(crate) fn is_first_rules(version: &u32) -> bool {
    *version == FIRST_RULES
}
