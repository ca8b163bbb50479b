//! The size of a terminal.

use std::str::FromStr;

use dotcade_core::scene::{COLUMNS, LINES};

/// A terminal's size in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Its width.
    pub columns: u16,
    /// Its height.
    pub lines: u16,
}

impl Size {
    /// The least that can be played on.
    pub const MIN: Self = Self::new(COLUMNS as u16, LINES as u16);
    /// The most that is drawn on.
    pub const MAX: Self = Self::new(2000, 500);
    /// What a terminal that does not know its size is taken to be.
    pub const DEFAULT: Self = Self::new(80, 24);

    /// This many columns and lines.
    pub const fn new(columns: u16, lines: u16) -> Self {
        Self { columns, lines }
    }

    /// The size to draw at, for a terminal that reports this one.
    pub fn usable(self) -> Self {
        if self.columns == 0 || self.lines == 0 {
            return Self::DEFAULT;
        }
        Self::new(self.columns.min(Self::MAX.columns), self.lines.min(Self::MAX.lines))
    }

    /// Whether `other` fits within this size.
    pub fn contains(self, other: Self) -> bool {
        self.columns >= other.columns && self.lines >= other.lines
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}x{}", self.columns, self.lines)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = |(columns, lines): (&str, &str)| {
            Some(Self::new(columns.trim().parse().ok()?, lines.trim().parse().ok()?))
        };
        (text.split_once(['x', 'X', '×']).and_then(parse))
            .filter(|size| size.usable() == *size)
            .ok_or(format!("give COLSxROWS, from 1x1 to {}", Self::MAX))
    }
}
