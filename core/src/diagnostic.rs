//! Errors in players' files.

use std::fmt;

use crate::text::printable;

/// How many errors of one file are reported in full.
pub const MAX_REPORTED: usize = 20;

/// Something wrong in a player's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Where it is, counting from one.
    pub line: usize,
    /// What is wrong there.
    pub message: String,
}

impl Diagnostic {
    /// A problem on `line`. The cause may quote the file.
    pub fn new(line: usize, message: impl AsRef<str>) -> Self {
        Self { line, message: printable(message.as_ref()) }
    }
}

/// The first [`MAX_REPORTED`] of `diagnostics`, followed by a count of the rest and of `unreported`
/// others.
pub fn limit(mut diagnostics: Vec<Diagnostic>, unreported: usize) -> Vec<Diagnostic> {
    let more = diagnostics.len().saturating_sub(MAX_REPORTED) + unreported;
    diagnostics.truncate(MAX_REPORTED);
    if more > 0 {
        let line = diagnostics.last().map_or(1, |last| last.line);
        let count = crate::text::with_commas(more as u32);
        diagnostics.push(Diagnostic::new(line, format!("and {count} more from here on")));
    }
    diagnostics
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}
