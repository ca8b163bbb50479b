//! Breakout's keys.

use crate::geometry::Rect;
use crate::input::{Action, Control, Key, Pad, Tap};
use crate::scene::palette;
use crate::ui::Buttons;

pub const MOVE: Action = Action("move");
pub const SERVE: Action = Action("serve");
pub const FAST_FORWARD: Action = Action("fast");
pub const SKIP: Action = Action("skip");

/// Replays store clicks by position, so this is part of the rules.
const SKIP_CORNER: Rect = Rect::new(500.0, 0.0, 141.0, 24.0);

pub const CONTROLS: &[Control] = &[
    Control::axis(
        MOVE,
        "Move",
        &[Key::Left, Key::Char('a'), Key::Char('h'), Key::Pad(Pad::MoveLeft)],
        &[Key::Right, Key::Char('d'), Key::Char('l'), Key::Pad(Pad::MoveRight)],
        Tap::Glide,
    )
    .with_sides("Move left", "Move right"),
    Control::press(SERVE, "Serve", &[Key::Char(' '), Key::Pad(Pad::South)]),
    Control::press(FAST_FORWARD, "Fast-forward on/off", &[Key::Char('f'), Key::Pad(Pad::West)]),
    Control::press(SKIP, "Skip, when offered", &[Key::Char('n'), Key::Pad(Pad::North)]),
];

/// The button that is shown while a level can be skipped.
pub fn skip_button(label: &str) -> Buttons<Action> {
    let mut buttons = Buttons::new(palette::YELLOW);
    buttons.add_link(SKIP_CORNER, SKIP, label);
    buttons
}
