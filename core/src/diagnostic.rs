//! Errors in players' files.

use std::fmt;

use crate::text::printable;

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

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}
