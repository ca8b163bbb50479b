//! The line that is being typed, with its history and completion.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::input::Key;
use crate::scene::{Line, palette};
use crate::ui::TextField;

const MAX_LINE_BYTES: usize = 4096;
const MAX_HISTORY_LINES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Prompt {
    field: TextField,
    /// Earlier lines, the latest first.
    history: VecDeque<Arc<str>>,
    /// The index in the history that is shown, and the line that was being typed before it.
    recalled: Option<(usize, String)>,
    /// The words that Tab cycles through, with the one that is shown first.
    completions: VecDeque<String>,
}

impl Prompt {
    pub fn text(&self) -> String {
        self.field.text()
    }

    pub fn insert(&mut self, character: char) {
        self.completions.clear();
        if self.field.byte_length() < MAX_LINE_BYTES {
            self.field.insert(character);
        }
    }

    /// Returns the line, and starts another.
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
        match key {
            Key::Up | Key::Ctrl('p') => self.recall_older(),
            Key::Down | Key::Ctrl('n') => self.recall_newer(),
            _ => self.field.handle_key(key),
        }
    }

    /// Completes the word at the caret, or swaps it for the next candidate. `candidates` is given
    /// the text before the word, and the word so far.
    pub fn complete(&mut self, candidates: impl FnOnce(&str, &str) -> Vec<String>) {
        if self.completions.is_empty() {
            let (before, stem) = self.field.split_at_word();
            self.completions = candidates(before, stem).into();
        } else {
            self.completions.rotate_left(1);
        }
        if let Some(word) = self.completions.front() {
            self.field.replace_word(word);
        }
    }

    pub fn line(&self) -> Line {
        self.field.to_line(Line::new("> ", palette::CYAN), palette::CYAN)
    }

    fn recall_older(&mut self) {
        let (index, draft) = match self.recalled.clone() {
            Some((index, draft)) => (index + 1, draft),
            None => (0, self.text()),
        };
        if let Some(line) = self.history.get(index) {
            self.field = TextField::new(&**line);
            self.recalled = Some((index, draft));
        }
    }

    fn recall_newer(&mut self) {
        let Some((index, draft)) = self.recalled.take() else { return };
        match index.checked_sub(1) {
            None => self.field = TextField::new(draft),
            Some(newer) => {
                self.field = TextField::new(&*self.history[newer]);
                self.recalled = Some((newer, draft));
            }
        }
    }
}
