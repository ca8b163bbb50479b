//! The line that is being typed, with its history and completion.

use std::collections::VecDeque;
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::input::Key;
use crate::scene::{Line, palette};

const MAX_LINE_BYTES: usize = 4096;
const MAX_HISTORY_LINES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Editor {
    /// The text on either side of the caret.
    before: String,
    after: String,
    /// Earlier lines, the latest first.
    history: VecDeque<Arc<str>>,
    /// The place in the history that is shown, and the line that was being typed before it.
    recalled: Option<(usize, String)>,
    /// The words that Tab goes round, with the one that is shown first.
    completions: VecDeque<String>,
}

impl Editor {
    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    pub fn insert(&mut self, character: char) {
        self.completions.clear();
        if self.before.len() + self.after.len() < MAX_LINE_BYTES {
            self.before.push(character);
        }
    }

    /// Hands over the line, and starts another.
    pub fn enter(&mut self) -> String {
        let line = self.text().trim().to_owned();
        if !line.is_empty() && self.history.front().is_none_or(|last| **last != line) {
            self.history.push_front(line.as_str().into());
            self.history.truncate(MAX_HISTORY_LINES);
        }
        *self = Self { history: std::mem::take(&mut self.history), ..Self::default() };
        line
    }

    pub fn edit(&mut self, key: Key) {
        self.completions.clear();
        let last = self.before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Left | Key::Ctrl('b') => self.after.insert_str(0, &self.before.split_off(last)),
            Key::Right | Key::Ctrl('f') => self.before.extend(self.after.drain(..next)),
            Key::Home | Key::Ctrl('a') => self.after.insert_str(0, &self.before.split_off(0)),
            Key::End | Key::Ctrl('e') => self.before.extend(self.after.drain(..)),
            Key::Backspace | Key::Ctrl('h') => self.before.truncate(last),
            Key::Delete | Key::Ctrl('d') => drop(self.after.drain(..next)),
            Key::Ctrl('u') => self.before.clear(),
            Key::Ctrl('k') => self.after.clear(),
            Key::Ctrl('w') => self.before.truncate(word_start(self.before.trim_end())),
            Key::Up | Key::Ctrl('p') => self.recall_older(),
            Key::Down | Key::Ctrl('n') => self.recall_newer(),
            _ => {}
        }
    }

    fn recall_older(&mut self) {
        let (place, draft) = match self.recalled.clone() {
            Some((place, draft)) => (place + 1, draft),
            None => (0, self.text()),
        };
        if let Some(line) = self.history.get(place) {
            (self.before, self.after) = (line.to_string(), String::new());
            self.recalled = Some((place, draft));
        }
    }

    fn recall_newer(&mut self) {
        let Some((place, draft)) = self.recalled.take() else { return };
        self.after.clear();
        match place.checked_sub(1) {
            None => self.before = draft,
            Some(newer) => {
                self.before = self.history[newer].to_string();
                self.recalled = Some((newer, draft));
            }
        }
    }

    /// Finishes the word at the caret, or swaps it for the next that fits. `offer` is given the
    /// text before the word, and the word so far.
    pub fn complete(&mut self, offer: impl FnOnce(&str, &str) -> Vec<String>) {
        let start = word_start(&self.before);
        if self.completions.is_empty() {
            self.completions = offer(&self.before[..start], &self.before[start..]).into();
        } else {
            self.completions.rotate_left(1);
        }
        if let Some(word) = self.completions.front() {
            self.before.replace_range(start.., word);
        }
    }

    /// The prompt, the text and the caret.
    pub fn line(&self) -> Line {
        let mut after = self.after.graphemes(true);
        Line::new(format!("> {}", self.before), palette::CYAN)
            .and_inverse(after.next().unwrap_or(" "), palette::CYAN)
            .and(after.as_str(), palette::CYAN)
    }
}

fn word_start(text: &str) -> usize {
    text.rfind(' ').map_or(0, |space| space + 1)
}
