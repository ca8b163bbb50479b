//! Breakout's keys.

use std::time::Duration;

use crate::input::{Action, Control, Key, Pad};

pub const MOVE: Action = Action("move");
pub const SERVE: Action = Action("serve");

/// With the creep that follows, one tap moves the paddle a little over half its width.
const TAP: Duration = Duration::from_millis(90);

pub const CONTROLS: &[Control] = &[
    Control::axis(
        MOVE,
        "Move",
        &[Key::Left, Key::Char('a'), Key::Char('h'), Key::Pad(Pad::MoveLeft)],
        &[Key::Right, Key::Char('d'), Key::Char('l'), Key::Pad(Pad::MoveRight)],
        TAP,
    ),
    Control::press(SERVE, "Serve", &[Key::Char(' '), Key::Pad(Pad::South)]),
];
