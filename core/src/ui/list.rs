//! The selection in a list that is shown a page at a time.

use std::ops::Range;

use crate::input::Key;

/// The selected item of a list. The items belong to the caller.
#[derive(Clone, Copy, Debug)]
pub struct ListState {
    /// The index of the selected item.
    pub selected: usize,
    page_length: usize,
}

impl ListState {
    /// A list that shows `page_length` items at once, with the first selected.
    pub fn new(page_length: usize) -> Self {
        Self { selected: 0, page_length: page_length.max(1) }
    }

    /// The indices on the selected item's page, in a list of `length` items.
    pub fn visible(&self, length: usize) -> Range<usize> {
        let first = self.selected / self.page_length * self.page_length;
        first.min(length)..(first + self.page_length).min(length)
    }

    /// Moves the selection as `key` says, in a list of `length` items.
    pub fn handle_key(&mut self, key: Key, length: usize) {
        let wanted = match key {
            Key::Up | Key::WheelUp => self.selected.saturating_sub(1),
            Key::Down | Key::WheelDown => self.selected + 1,
            Key::PageUp | Key::Left => self.selected.saturating_sub(self.page_length),
            Key::PageDown | Key::Right => self.selected + self.page_length,
            Key::Home => 0,
            Key::End => length,
            _ => self.selected,
        };
        self.selected = wanted.min(length.saturating_sub(1));
    }
}
