//! Running text, which each front end wraps to the room that it has.

use unicode_segmentation::UnicodeSegmentation;

use super::text::Line;
use crate::geometry::Rect;
use crate::text;

/// Paragraphs that fill an area from the top, and scroll once they overflow it.
#[derive(Clone, Debug, PartialEq)]
pub struct TextArea {
    /// Where the text goes.
    pub area: Rect,
    /// The paragraphs, oldest first. A caret is an inverse span in the last.
    pub paragraphs: Vec<Line>,
}

impl TextArea {
    /// The lines that are in view when there is room for this many columns and rows.
    pub fn lines(&self, columns: usize, rows: usize) -> Vec<Line> {
        let from_the_end =
            self.paragraphs.iter().rev().flat_map(|text| wrap(text, columns).into_iter().rev());
        let mut lines: Vec<Line> = from_the_end.take(rows).collect();
        lines.reverse();

        lines
    }
}

/// Breaks a paragraph after spaces, and within a word only if it is longer than a line.
fn wrap(paragraph: &Line, columns: usize) -> Vec<Line> {
    let (mut lines, mut line, mut used) = (Vec::new(), Line::default(), 0);
    for span in &paragraph.spans {
        for word in span.text().split_inclusive(' ') {
            let fits = text::width(word.trim_end()) <= columns;
            let pieces: Vec<&str> = if fits { vec![word] } else { word.graphemes(true).collect() };
            for piece in pieces {
                let needed = text::width(if span.inverse { piece } else { piece.trim_end() });
                if used > 0 && needed > 0 && used + needed > columns {
                    lines.push(std::mem::take(&mut line));
                    used = 0;
                }
                let shown = text::truncate(piece, columns.saturating_sub(used));
                line = if span.inverse {
                    line.and_inverse(shown, span.color)
                } else {
                    line.and(shown, span.color)
                };
                used += text::width(piece);
            }
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::WORLD;
    use crate::scene::palette::TEXT;

    fn shown(rows: usize) -> Vec<String> {
        let paragraphs =
            ["one two three", "", "unbreakable"].map(|text| Line::new(text, TEXT)).into();
        let lines = TextArea { area: WORLD, paragraphs }.lines(7, rows);
        lines.iter().map(|line| line.spans.iter().map(|span| span.text()).collect()).collect()
    }

    #[test]
    fn a_page_wraps_and_shows_its_end() {
        assert_eq!(shown(9), ["one two", "three", "", "unbreak", "able"]);
        assert_eq!(shown(2), ["unbreak", "able"]);
    }
}
