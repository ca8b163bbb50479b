//! Breakout's keys.

use std::time::Duration;

use crate::geometry::Rect;
use crate::input::{Action, Control, Key, Pad};

pub const MOVE: Action = Action("move");
pub const SERVE: Action = Action("serve");
pub const FAST_FORWARD: Action = Action("fast");
pub const SKIP: Action = Action("skip");

/// A click here takes the offer to skip a level.
pub const SKIP_CORNER: Rect = Rect::new(500.0, 0.0, 141.0, 24.0);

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
    Control::press(FAST_FORWARD, "Fast-forward on/off", &[Key::Char('f'), Key::Pad(Pad::West)]),
    Control::press(SKIP, "Skip, when offered", &[Key::Char('n'), Key::Pad(Pad::North)]),
];
