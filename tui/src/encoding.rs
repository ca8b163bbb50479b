//! Finds out how a terminal reads text, by how far a few characters move its cursor.
//!
//! The locale cannot say: over SSH it is often unset, or is the server's.

/// A narrow character and one of ambiguous width, at the start of a new line. None of their five
/// bytes is a control character in Latin-1.
pub const PROBE: &str = "\r\n\u{2820}\u{f7}";

/// What the player is told when the terminal does not read UTF-8.
pub const NOT_UTF8: &str = "this terminal is not set to UTF-8 (start it with LC_ALL=C.UTF-8)";

/// How a terminal reads text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    /// UTF-8, with two cells for each character of ambiguous East Asian width.
    Utf8AmbiguousWide,
    /// A character for each byte.
    SingleByte,
}

impl Encoding {
    /// The encoding of a terminal whose cursor is in `column`, from zero, after the [`PROBE`].
    pub fn from_probe(column: u32) -> Self {
        match column {
            3 | 4 => Self::Utf8AmbiguousWide,
            5 => Self::SingleByte,
            _ => Self::Utf8,
        }
    }
}
