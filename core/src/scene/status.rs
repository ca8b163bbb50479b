//! The fields of a status line, such as `SCORE 1,200  LIVES 3`.

use super::color::Color;
use super::palette;
use super::text::Line;
use crate::text;

impl Line {
    /// A line that starts with the score.
    pub fn score(points: u32) -> Self {
        Self::default().and_field("SCORE", text::with_commas(points), palette::YELLOW)
    }

    /// This line with a name and its value on its end.
    pub fn and_field(self, name: &str, value: impl ToString, color: Color) -> Self {
        self.and_word(&format!("{name} "), palette::DIM).and(value.to_string(), color)
    }

    /// This line with one word on its end, set apart from any field before it.
    pub fn and_word(self, word: &str, color: Color) -> Self {
        let gap = if self.width() == 0 { "" } else { "  " };
        self.and(format!("{gap}{word}"), color)
    }

    /// This line with a multiplier on its end, if that is more than one.
    pub fn and_multiplier(self, multiplier: u32) -> Self {
        if multiplier > 1 { self.and_word(&format!("×{multiplier}"), palette::PINK) } else { self }
    }

    /// This line with the lives on its end. The last one is red.
    pub fn and_lives(self, lives: u32) -> Self {
        self.and_field("LIVES", lives, if lives > 1 { palette::CYAN } else { palette::RED })
    }
}
