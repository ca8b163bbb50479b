//! The characters that dots are drawn with.

use clap::ValueEnum;
use ratatui_core::symbols::braille::BRAILLE;
use ratatui_core::symbols::pixel::{OCTANTS, QUADRANTS, SEXTANTS};

/// What dots are drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Glyphs {
    /// Braille, eight dots to a cell
    Braille,
    /// Solid blocks, eight to a cell, which only the newest terminals have
    Octants,
    /// Solid blocks, six to a cell
    Sextants,
    /// Quarter blocks, for fonts without braille
    Blocks,
    /// Half blocks, which even the Linux console has
    Halves,
}

impl Glyphs {
    /// Whether no two dots of a cell are merged.
    pub(crate) fn shows_every_dot(self) -> bool {
        matches!(self, Self::Braille | Self::Octants)
    }

    /// The character for a cell's dots, which are bits in reading order.
    pub(crate) fn glyph(self, dots: u8) -> char {
        let row = |row: u8| usize::from(dots >> (2 * row) & 0b11);
        let quadrants = || QUADRANTS[row(0) | row(1) | (row(2) | row(3)) << 2];
        match self {
            Self::Braille => BRAILLE[usize::from(dots)],
            Self::Octants => OCTANTS[usize::from(dots)],
            Self::Sextants => SEXTANTS[row(0) | (row(1) | row(2)) << 2 | row(3) << 4],
            Self::Blocks => quadrants(),
            Self::Halves => match quadrants() {
                '▘' | '▝' => '▀',
                '▖' | '▗' => '▄',
                '▚' | '▞' | '▛' | '▜' | '▙' | '▟' => '█',
                other => other,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_dot_is_lost_and_each_glyph_is_one_cell_wide() {
        for glyphs in Glyphs::value_variants() {
            for glyph in (1..=255).map(|dots| glyphs.glyph(dots)) {
                assert!(glyph != ' ' && dotcade_core::text::width(&glyph.to_string()) == 1);
            }
        }
    }

    #[test]
    fn the_left_column_of_dots_is_the_left_half_in_every_kind_of_block() {
        for glyphs in [Glyphs::Octants, Glyphs::Sextants, Glyphs::Blocks, Glyphs::Halves] {
            assert_eq!(glyphs.glyph(0b0101_0101), '▌');
        }
    }
}
