//! Tumbler's keys.

use crate::input::{Action, Control, Key, Pad};

pub const LEFT: Action = Action("left");
pub const RIGHT: Action = Action("right");
pub const DROP: Action = Action("drop");
pub const SLOWER: Action = Action("slower");
pub const FASTER: Action = Action("faster");

pub const CONTROLS: &[Control] = &[
    Control::repeat(
        LEFT,
        "Move left",
        &[Key::Left, Key::Char('a'), Key::Char('h'), Key::WheelUp, Key::Pad(Pad::MoveLeft)],
    ),
    Control::repeat(
        RIGHT,
        "Move right",
        &[Key::Right, Key::Char('d'), Key::Char('l'), Key::WheelDown, Key::Pad(Pad::MoveRight)],
    ),
    Control::press(DROP, "Drop", &[Key::Char(' '), Key::Enter, Key::Pad(Pad::South)]),
    Control::press(SLOWER, "Slower", &[Key::Char('-'), Key::Pad(Pad::LeftShoulder)]),
    Control::press(
        FASTER,
        "Faster",
        &[Key::Char('+'), Key::Char('='), Key::Pad(Pad::RightShoulder)],
    ),
];
