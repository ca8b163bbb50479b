//! Asteroids' keys.

use std::time::Duration;

use crate::input::{Action, Control, Key, Pad, Tap};

pub const TURN: Action = Action("turn");
pub const THRUST: Action = Action("thrust");
pub const FIRE: Action = Action("fire");
pub const AUTO_FIRE: Action = Action("autofire");
pub const BRAKE: Action = Action("brake");
pub const JUMP: Action = Action("jump");

/// With the creep that follows, one tap turns the ship by about twelve degrees.
const TURN_TAP: Tap = Tap::Burst(Duration::from_millis(50));
const THRUST_TAP: Tap = Tap::Burst(Duration::from_millis(180));
/// Shorter than the gun takes to reload, so that one tap is one shot.
const FIRE_TAP: Tap = Tap::Burst(Duration::from_millis(40));

pub const CONTROLS: &[Control] = &[
    Control::axis(
        TURN,
        "Turn",
        &[Key::Left, Key::Char('a'), Key::Pad(Pad::MoveLeft)],
        &[Key::Right, Key::Char('d'), Key::Pad(Pad::MoveRight)],
        TURN_TAP,
    )
    .with_sides("Turn left", "Turn right"),
    Control::axis(
        THRUST,
        "Thrust",
        &[],
        &[Key::Up, Key::Char('w'), Key::Pad(Pad::MoveUp), Key::Pad(Pad::RightShoulder)],
        THRUST_TAP,
    ),
    Control::axis(FIRE, "Fire", &[], &[Key::Char(' '), Key::Pad(Pad::South)], FIRE_TAP),
    Control::press(AUTO_FIRE, "Auto-fire on/off", &[Key::Char('f'), Key::Pad(Pad::North)]),
    Control::press(
        BRAKE,
        "Turn and brake",
        &[Key::Char('b'), Key::Char('x'), Key::Pad(Pad::West), Key::Pad(Pad::LeftShoulder)],
    ),
    Control::press(JUMP, "Hyperspace", &[Key::Down, Key::Char('s'), Key::Pad(Pad::East)]),
];
