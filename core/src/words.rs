//! Players' text made safe, and numbers put into words.

use std::fmt;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Whether a character can be shown as it is: it neither commands a terminal nor reorders a line.
pub fn is_printable(character: char) -> bool {
    !character.is_control()
        && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` without the characters that are not [printable](is_printable).
pub fn printable(text: &str) -> String {
    text.chars().filter(|&character| is_printable(character)).collect()
}

/// How many columns `text` takes up.
pub fn width(text: &str) -> usize {
    text.width()
}

/// As much of the start of `text` as fits in `columns`.
pub fn clipped(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += width(grapheme);
        used > columns
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// `text` cut or padded to exactly `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    let text = clipped(text, columns);
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)))
}

/// Removes the last character of `text`, with any accents on it.
pub fn erase_last(text: &mut String) {
    text.truncate(text.grapheme_indices(true).next_back().map_or(0, |(start, _)| start));
}

/// A number with its thousands set apart: `12,800`.
pub fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// A number of things: `1 move` or `2 moves`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list in words: `a, b and c`, with `last` in place of `and`.
pub fn series(names: &[&str], last: &str) -> String {
    match names {
        [most @ .., end] if !most.is_empty() => format!("{} {last} {end}", most.join(", ")),
        _ => names.concat(),
    }
}

/// A length of time in minutes and seconds: `4:07`.
pub fn minutes(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The text of a file that a player may have saved, without any byte-order mark.
pub fn from_file(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned()
}

/// Something wrong in a player's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where it is, counting from one.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Problem {
    /// A problem on `line`. The cause may quote the file.
    pub fn new(line: usize, cause: impl AsRef<str>) -> Self {
        Self { line, cause: printable(cause.as_ref()) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_dropped_and_scripts_are_kept() {
        assert_eq!(printable("\x1b[2JZoë\u{9b}\u{202e} 李\x0e"), "[2JZoë 李");
    }

    #[test]
    fn wide_characters_take_two_columns() {
        assert_eq!(padded("李小龍", 5), "李小 ");
    }

    #[test]
    fn erasing_takes_an_accent_with_its_letter() {
        let mut name = String::from("Zoe\u{308}");
        erase_last(&mut name);
        assert_eq!(name, "Zo");
    }

    #[test]
    fn numbers_read_well() {
        assert_eq!([0, 999, 1000, 12_034_005].map(grouped), ["0", "999", "1,000", "12,034,005"]);
        assert_eq!(minutes(247), "4:07");
    }
}
