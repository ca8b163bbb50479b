//! Zuul's keys.

use crate::input::{Action, Control, Key};

/// Keys reach the game as typing, so these serve only the help screen.
pub const CONTROLS: &[Control] = &[
    Control::press(Action("enter"), "Send a command", &[Key::Enter]),
    Control::press(Action("complete"), "Complete a word", &[Key::Tab]),
    Control::press(Action("recall"), "Earlier commands", &[Key::Up, Key::Down]),
    Control::press(
        Action("caret"),
        "Move the caret",
        &[Key::Left, Key::Right, Key::Home, Key::End],
    ),
    Control::press(Action("erase"), "Erase word, line", &[Key::Ctrl('w'), Key::Ctrl('u')]),
    Control::press(Action("scroll"), "Scroll the story", &[Key::PageUp, Key::PageDown]),
];
