//! SpaceFarming3D's keys and pointer steering.

use std::time::Duration;

use glam::{Vec3, vec3};

use crate::game::Checksum;
use crate::geometry::{Vec2, vec2};
use crate::input::Key::{self, Char};
use crate::input::{Action, Control, Input, Pad, Tap};
use crate::time::ticks;

pub const ADVANCE: Action = Action("advance");
pub const STRAFE: Action = Action("strafe");
pub const YAW: Action = Action("yaw");
pub const PITCH: Action = Action("pitch");
pub const ROLL: Action = Action("roll");
pub const CRUISE: Action = Action("cruise");
pub const AXES: Action = Action("axes");
pub const QUIT: Action = Action("quit");

/// Where on the screen the ship is heading.
pub const CROSSHAIR: Vec2 = vec2(322.0, 227.0);

const MOVE_TAP: Tap = Tap::Burst(Duration::from_millis(300));
/// One tap turns by less than the width of a lock, so that tapping cannot skip a plant.
const TURN_TAP: Tap = Tap::Burst(Duration::from_millis(85));
/// A press that ends within this time, and has not strayed, is a click and not a drag.
const CLICK_TICKS: u32 = ticks(0.25);
const CLICK_STRAY: f32 = 6.0;
/// The pointer's dead zone around the crosshair, and the distance that gives a full turn.
const POINTER_REACH: std::ops::Range<f32> = 12.0..210.0;

pub const CONTROLS: &[Control] = &[
    Control::axis(
        ADVANCE,
        "Back, forward",
        &[Char('s'), Key::Pad(Pad::MoveDown)],
        &[Char('w'), Key::Pad(Pad::MoveUp)],
        MOVE_TAP,
    )
    .with_sides("Back", "Forward"),
    Control::axis(
        STRAFE,
        "Slide left, right",
        &[Char('a'), Key::Pad(Pad::MoveLeft)],
        &[Char('d'), Key::Pad(Pad::MoveRight)],
        MOVE_TAP,
    )
    .with_sides("Slide left", "Slide right"),
    Control::axis(
        YAW,
        "Turn left, right",
        &[Key::Left, Key::Pad(Pad::LookLeft)],
        &[Key::Right, Key::Pad(Pad::LookRight)],
        TURN_TAP,
    )
    .with_sides("Turn left", "Turn right"),
    Control::axis(
        PITCH,
        "Nose down, up",
        &[Key::Down, Key::Pad(Pad::LookDown)],
        &[Key::Up, Key::Pad(Pad::LookUp)],
        TURN_TAP,
    )
    .with_sides("Nose down", "Nose up"),
    Control::axis(
        ROLL,
        "Roll left, right",
        &[Char('q'), Key::Pad(Pad::LeftShoulder)],
        &[Char('e'), Key::Pad(Pad::RightShoulder)],
        TURN_TAP,
    )
    .with_sides("Roll left", "Roll right"),
    Control::press(CRUISE, "Cruise on/off", &[Char(' '), Key::Pad(Pad::South)]),
    Control::press(AXES, "Axes on/off", &[Char('x'), Key::Pad(Pad::North)]),
    Control::press(QUIT, "Quit, keep score", &[Key::Escape]),
];

/// One tick's command to the ship, from keys, pointer or gamepad.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShipCommand {
    /// Along the ship's own axes, each from -1 to 1.
    pub thrust: Vec3,
    /// About the ship's own axes, each from -1 to 1.
    pub turn: Vec3,
    pub toggle_cruise: bool,
}

/// Turns input into a [`ShipCommand`], and tells clicks from drags.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    /// Where and for how many ticks the button has been down, while that may yet be a click.
    press: Option<(Vec2, u32)>,
}

impl Steering {
    pub fn read(&mut self, input: &Input) -> ShipCommand {
        if let Some(place) = input.click() {
            self.press = Some((place, 0));
        }
        let held = input.pointer.filter(|pointer| pointer.held).map(|pointer| pointer.at.into());
        let clicked = self.press.is_some() && held.is_none();
        self.press = self.press.zip(held).and_then(|((place, age_ticks), now)| {
            (age_ticks < CLICK_TICKS && place.distance(now) < CLICK_STRAY)
                .then_some((place, age_ticks + 1))
        });
        let steering = if self.press.is_none() { input.pointer } else { None };
        let pull = steering.map_or(Vec2::ZERO, |pointer| pull(pointer.at.into()));
        let turn = vec3(input.axis(PITCH) - pull.y, -input.axis(YAW) - pull.x, -input.axis(ROLL));
        ShipCommand {
            thrust: vec3(input.axis(STRAFE), 0.0, -input.axis(ADVANCE)),
            turn: turn.clamp(Vec3::NEG_ONE, Vec3::ONE),
            toggle_cruise: clicked || input.pressed(CRUISE),
        }
    }

    /// Whether the current press could still be either a click or a drag.
    pub fn is_undecided(&self) -> bool {
        self.press.is_some()
    }

    pub fn check(&self, sum: &mut Checksum) {
        if let Some((place, age_ticks)) = self.press {
            sum.vector(place).count(age_ticks);
        }
    }
}

/// The turn that a pointer at `place` asks for.
fn pull(place: Vec2) -> Vec2 {
    let (direction, distance) = (place - CROSSHAIR).normalize_and_length();
    let share = (distance - POINTER_REACH.start) / (POINTER_REACH.end - POINTER_REACH.start);
    direction * share.clamp(0.0, 1.0)
}
