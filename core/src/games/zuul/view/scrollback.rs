//! The transcript.
//!
//! Only a front end knows where lines wrap, so this scrolls by paragraphs, and assumes the smallest
//! page.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::scene::Line;
use crate::text;

const MAX_PARAGRAPHS: usize = 1000;
/// A longer paragraph is cut up, so that every piece fits on the page.
const MAX_PARAGRAPH_COLUMNS: usize = 480;
/// As many as the tallest page has lines.
const SHOWN_PARAGRAPHS: usize = 50;
/// What a line of the narrowest page can be trusted to hold.
const NARROW_COLUMNS: usize = 32;
/// What the shortest page holds above the prompt.
const PAGE_LINES: usize = 16;

#[derive(Clone, Debug, Default)]
pub struct Scrollback {
    paragraphs: Arc<VecDeque<Line>>,
    /// How many of the latest paragraphs are scrolled out of view.
    hidden: usize,
}

impl Scrollback {
    pub fn push(&mut self, paragraph: Line) {
        let paragraphs = Arc::make_mut(&mut self.paragraphs);
        if paragraph.width() <= MAX_PARAGRAPH_COLUMNS {
            paragraphs.push_back(paragraph);
        } else {
            paragraphs.extend(pieces(&paragraph));
        }
        paragraphs.drain(..paragraphs.len().saturating_sub(MAX_PARAGRAPHS));
        self.hidden = 0;
    }

    pub fn is_scrolled(&self) -> bool {
        self.hidden > 0
    }

    pub fn scroll_to_end(&mut self) {
        self.hidden = 0;
    }

    /// Scrolls towards the start by up to a page, or by one paragraph.
    pub fn scroll_up(&mut self, page: bool) {
        let step = if page { pageful(self.paragraphs.iter().rev().skip(self.hidden)) } else { 1 };
        let most = self.paragraphs.len().saturating_sub(pageful(self.paragraphs.iter()));
        self.hidden = (self.hidden + step).min(most);
    }

    pub fn scroll_down(&mut self, page: bool) {
        let below = self.paragraphs.iter().skip(self.paragraphs.len() - self.hidden);
        self.hidden = self.hidden.saturating_sub(if page { pageful(below) } else { 1 });
    }

    /// Enough paragraphs to fill any page.
    pub fn shown(&self) -> Vec<Line> {
        let end = self.paragraphs.len() - self.hidden;
        self.paragraphs.range(end.saturating_sub(SHOWN_PARAGRAPHS)..end).cloned().collect()
    }
}

/// How many of these paragraphs are sure to fit on a page, and at least one.
fn pageful<'a>(paragraphs: impl Iterator<Item = &'a Line>) -> usize {
    let mut lines = 0;
    let fitting = paragraphs.take_while(|paragraph| {
        lines += paragraph.width().div_ceil(NARROW_COLUMNS).max(1);
        lines <= PAGE_LINES
    });
    fitting.count().max(1)
}

fn pieces(paragraph: &Line) -> Vec<Line> {
    let (mut pieces, mut piece, mut used) = (Vec::new(), Line::default(), 0);
    for span in &paragraph.spans {
        let mut rest = span.text();
        while !rest.is_empty() {
            let room = text::truncate(rest, MAX_PARAGRAPH_COLUMNS - used);
            let end = match room.rfind(' ') {
                Some(space) if room.len() < rest.len() => space + 1,
                _ if room.is_empty() && used == 0 => rest.len(),
                _ => room.len(),
            };
            piece = piece.and(&rest[..end], span.color);
            used = (used + text::width(&rest[..end])).min(MAX_PARAGRAPH_COLUMNS);
            rest = &rest[end..];
            if !rest.is_empty() {
                pieces.push(std::mem::take(&mut piece));
                used = 0;
            }
        }
    }
    pieces.push(piece);
    pieces
}
