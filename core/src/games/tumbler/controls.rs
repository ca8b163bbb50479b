//! Tumbler's keys.

use crate::geometry::Rect;
use crate::input::{Action, Control, Key, Pad};
use crate::scene::palette;
use crate::ui::Buttons;

pub const LEFT: Action = Action("left");
pub const RIGHT: Action = Action("right");
pub const DROP: Action = Action("drop");
pub const SLOWER: Action = Action("slower");
pub const FASTER: Action = Action("faster");

/// The speed control on the status line. Replays store clicks by position, so this is part of the
/// rules.
pub const SPEED_CONTROL: Rect = Rect::new(320.0, 450.0, 160.0, 36.0);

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

/// The two halves of the speed control.
pub fn speed_buttons() -> Buttons<Action> {
    let mut buttons = Buttons::new(palette::CYAN);
    buttons.add_link(Rect { max: SPEED_CONTROL.at(0.5, 1.0), ..SPEED_CONTROL }, SLOWER, "-");
    buttons.add_link(Rect { min: SPEED_CONTROL.at(0.5, 0.0), ..SPEED_CONTROL }, FASTER, "+");
    buttons
}
