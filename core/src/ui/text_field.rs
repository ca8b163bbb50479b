//! One line of editable text.

use unicode_segmentation::UnicodeSegmentation;

use crate::input::Key;
use crate::scene::{Color, Line};

/// A line of text with a caret, edited with the usual keys and Readline's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextField {
    before_caret: String,
    after_caret: String,
    /// Whether the first character typed replaces all the text.
    all_selected: bool,
}

impl TextField {
    /// A field that holds `text`, with the caret at its end.
    pub fn new(text: impl Into<String>) -> Self {
        Self { before_caret: text.into(), ..Self::default() }
    }

    /// This field with all its text selected.
    pub fn select_all(self) -> Self {
        Self { all_selected: true, ..self }
    }

    /// All of the text.
    pub fn text(&self) -> String {
        format!("{}{}", self.before_caret, self.after_caret)
    }

    /// The length of the text in bytes.
    pub fn byte_length(&self) -> usize {
        self.before_caret.len() + self.after_caret.len()
    }

    /// Types `character` at the caret.
    pub fn insert(&mut self, character: char) {
        if self.all_selected {
            *self = Self::default();
        }
        self.before_caret.push(character);
    }

    /// Types `character`, unless `is_valid` rejects the resulting text.
    pub fn insert_if(&mut self, character: char, is_valid: impl FnOnce(&str) -> bool) {
        let mut edited = self.clone();
        edited.insert(character);
        if is_valid(&edited.text()) {
            *self = edited;
        }
    }

    /// Moves the caret or deletes, as `key` says. A letter goes together with its accents.
    pub fn handle_key(&mut self, key: Key) {
        let Self { before_caret: before, after_caret: after, .. } = self;
        let previous = before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        let next = after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Left | Key::Ctrl('b') => after.insert_str(0, &before.split_off(previous)),
            Key::Right | Key::Ctrl('f') => before.extend(after.drain(..next)),
            Key::Home | Key::Ctrl('a') => after.insert_str(0, &before.split_off(0)),
            Key::End | Key::Ctrl('e') => before.extend(after.drain(..)),
            Key::Backspace | Key::Ctrl('h') => before.truncate(previous),
            Key::Delete | Key::Ctrl('d') => after.replace_range(..next, ""),
            Key::Ctrl('u') => before.clear(),
            Key::Ctrl('k') => after.clear(),
            Key::Ctrl('w') => before.truncate(last_word_start(before.trim_end())),
            _ => return,
        }
        self.all_selected = false;
    }

    /// The text before the word at the caret, and that word up to the caret.
    pub fn split_at_word(&self) -> (&str, &str) {
        self.before_caret.split_at(last_word_start(&self.before_caret))
    }

    /// Replaces the word at the caret.
    pub fn replace_word(&mut self, word: &str) {
        self.before_caret.replace_range(last_word_start(&self.before_caret).., word);
    }

    /// `prompt`, followed by the text with its caret or selection.
    pub fn to_line(&self, prompt: Line, color: Color) -> Line {
        if self.all_selected {
            return prompt.and_inverse(self.text(), color);
        }
        let mut after = self.after_caret.graphemes(true);
        prompt
            .and(&self.before_caret, color)
            .and_inverse(after.next().unwrap_or(" "), color)
            .and(after.as_str(), color)
    }
}

fn last_word_start(text: &str) -> usize {
    text.rfind(' ').map_or(0, |space| space + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backspace_deletes_an_accent_with_its_letter() {
        let mut field = TextField::new("Zoe\u{308}");
        field.handle_key(Key::Backspace);
        assert_eq!(field.text(), "Zo");
    }

    #[test]
    fn typing_replaces_a_selection_unless_it_is_rejected() {
        let mut field = TextField::new("old").select_all();
        field.insert_if('!', |text| text != "!");
        assert_eq!(field.text(), "old");
        field.insert('n');
        field.handle_key(Key::Home);
        field.insert('a');
        assert_eq!(field.text(), "an");
    }
}
