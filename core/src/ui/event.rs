//! Input as a screen sees it.

use crate::geometry::Vec2;
use crate::input::{Key, PointerPhase, PressKind};

/// An input event, after releases have been filtered out and typing has been told from keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UiEvent {
    /// A key was pressed, or repeated.
    Key(Key, PressKind),
    /// A printable character was typed or pasted, on a screen that takes text.
    Text(char),
    /// The pointer or its button moved.
    Pointer(PointerPhase, Vec2),
    /// The window or terminal lost the focus.
    FocusLost,
}

/// A direction to move the focus in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Up for -1, and down for 1.
    Vertical(isize),
    /// Left for -1, and right for 1.
    Horizontal(isize),
}

impl UiEvent {
    /// The key, if it has just gone down. Repeats do not count.
    pub fn pressed_key(self) -> Option<Key> {
        match self {
            Self::Key(key, PressKind::Initial) => Some(key),
            _ => None,
        }
    }

    /// The direction of an arrow key, Tab, WASD or HJKL.
    pub fn direction(self) -> Option<Direction> {
        let Self::Key(key, _) = self else { return None };
        match key {
            Key::Up | Key::Char('k' | 'w') => Some(Direction::Vertical(-1)),
            Key::Down | Key::Tab | Key::Char('j' | 's') => Some(Direction::Vertical(1)),
            Key::Left | Key::Char('h' | 'a') => Some(Direction::Horizontal(-1)),
            Key::Right | Key::Char('l' | 'd') => Some(Direction::Horizontal(1)),
            _ => None,
        }
    }
}
