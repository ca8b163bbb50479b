//! The two-column tables of help pages: a topic, and its explanation.

use super::palette;
use super::text::Line;
use crate::text;

const MIN_NAME_COLUMNS: usize = 6;
const GAP_COLUMNS: usize = 2;

/// One line for each name and its text, with the texts aligned. A row without a name goes on with
/// the topic above it, and a row with neither is blank.
pub fn topic_lines(rows: &[(&str, &str)]) -> Vec<Line> {
    let widest = rows.iter().map(|(name, _)| text::width(name)).fold(MIN_NAME_COLUMNS, usize::max);
    let line = |&(name, text): &(&str, &str)| match text {
        "" => Line::default(),
        _ => {
            Line::new(text::pad(name, widest + GAP_COLUMNS), palette::CYAN).and(text, palette::TEXT)
        }
    };
    rows.iter().map(line).collect()
}
