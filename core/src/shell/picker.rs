//! Choosing one file from a library.

use std::sync::Arc;

use crate::game::Listing;
use crate::input::Key;
use crate::words;

/// How many files are in view.
pub(super) const ROWS: usize = 11;
const MAX_FILTER_CHARACTERS: usize = 16;

/// A list of files that narrows as the player types.
#[derive(Clone, Debug, Default)]
pub(super) struct Picker {
    pub listings: Arc<[Listing]>,
    /// Where the player's own files go.
    pub folder: Option<String>,
    pub filter: String,
    pub cursor: usize,
}

impl Picker {
    /// The files whose names hold the filter, with those that start with it first.
    pub fn matches(&self) -> impl Iterator<Item = &Listing> {
        let filter = self.filter.to_lowercase();
        let found = |listing: &Listing| listing.content.name.to_lowercase().find(&filter);
        let mut matches: Vec<&Listing> =
            self.listings.iter().filter(|listing| found(listing).is_some()).collect();
        matches.sort_by_key(|listing| found(listing) != Some(0));
        matches.into_iter()
    }

    pub fn chosen(&self) -> Option<&Listing> {
        self.matches().nth(self.cursor)
    }

    pub fn first_in_view(&self) -> usize {
        self.cursor / ROWS * ROWS
    }

    pub fn type_character(&mut self, character: char) {
        if self.filter.chars().count() < MAX_FILTER_CHARACTERS {
            self.filter.push(character);
            self.cursor = 0;
        }
    }

    pub fn edit(&mut self, key: Key) {
        let last = self.matches().count().saturating_sub(1);
        let cursor = match key {
            Key::Up | Key::WheelUp => self.cursor.saturating_sub(1),
            Key::Down | Key::WheelDown => self.cursor + 1,
            Key::PageUp | Key::Left => self.cursor.saturating_sub(ROWS),
            Key::PageDown | Key::Right => self.cursor + ROWS,
            Key::Home => 0,
            Key::End => last,
            Key::Backspace => {
                words::erase_last(&mut self.filter);
                0
            }
            _ => self.cursor,
        };
        self.cursor = cursor.min(last);
    }
}
