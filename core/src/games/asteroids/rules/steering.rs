//! Turns keys and the pointer into a [`ShipCommand`].
//!
//! No key needs holding: a click, a drag or the brake starts a manoeuvre, which is flown with the
//! same turn rate and thrust as the keys give.

use super::ship::{self, Ship};
use super::space;
use crate::game::Checksum;
use crate::games::asteroids::controls::{BRAKE, FIRE, JUMP, THRUST, TURN};
use crate::geometry::Vec2;
use crate::input::Input;
use crate::time::{TICK_SECONDS, ticks};

/// A turn by keys starts gently, for aiming, and gathers speed.
pub const FINE_TURN_PER_TICK: f32 = 130_f32.to_radians() * TICK_SECONDS;
const FULL_TURN_PER_TICK: f32 = 310_f32.to_radians() * TICK_SECONDS;
const TURN_RAMP_TICKS: u32 = ticks(0.25);
const MANOEUVRE_TURN_PER_TICK: f32 = 480_f32.to_radians() * TICK_SECONDS;
/// A control counts as held from this strength, which is above the creep that follows a tap.
const HELD: f32 = 0.5;

/// A press this near the ship's centre grabs it.
const GRAB_RADIUS: f32 = 26.0;
/// A press that moves this far is a drag, not a click.
const DRAG_DISTANCE: f32 = 24.0;
/// The gun and the engine wait until the heading is within this angle of its target.
const ON_COURSE_RADIANS: f32 = 12_f32.to_radians();
/// A towed ship aims to close the gap in this time, and no faster than this.
const TOW_SECONDS: f32 = 0.9;
const TOW_SPEED_PER_SECOND: f32 = 150.0;
/// A smaller error in its velocity is not worth a turn.
const TOW_SLACK_PER_SECOND: f32 = 20.0;
/// A ship that has overshot an edge by less than this is towed back across it.
const OVERSHOOT: f32 = 120.0;
const STOPPED_PER_SECOND: f32 = 0.01;

/// What the ship is to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShipCommand {
    /// In radians, clockwise.
    pub turn: f32,
    /// From 0 to 1.
    pub thrust: f32,
    pub fire: bool,
    pub jump: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manoeuvre {
    /// The keys control the ship.
    #[default]
    None,
    /// Turn towards this point, and then fire if a click is pending.
    Aim { at: Vec2, shot_pending: bool },
    /// The pointer grabbed the ship here, and has not yet dragged or released.
    Grab(Vec2),
    /// Fly to this place.
    Tow(Vec2),
    /// Turn about, and burn until the ship stands still.
    Brake,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    pub manoeuvre: Manoeuvre,
    /// How long the keys have turned the ship one way: negative to the left.
    turning_ticks: i32,
    trigger_down: bool,
    /// A shot is buffered until the gun has reloaded.
    trigger_pulled: bool,
}

impl Steering {
    /// Turns one tick's input into a command. It fires only if the gun is `loaded`.
    pub fn steer(&mut self, input: &Input, ship: &Ship, loaded: bool) -> ShipCommand {
        let clicked_ship = self.follow_pointer(input, ship);
        let (turn_input, thrusting) = (input.axis(TURN), input.axis(THRUST) >= HELD);
        if input.pressed(BRAKE) {
            self.manoeuvre = Manoeuvre::Brake;
        } else if turn_input.abs() >= HELD || (thrusting && self.manoeuvre == Manoeuvre::Brake) {
            self.manoeuvre = Manoeuvre::None;
        }

        let by_keys = ShipCommand { turn: self.turn_by_keys(turn_input), ..ShipCommand::default() };
        let command = match self.manoeuvre {
            Manoeuvre::None | Manoeuvre::Grab(_) => by_keys,
            Manoeuvre::Aim { at, shot_pending } => self.aim(at, shot_pending, input, ship, loaded),
            Manoeuvre::Tow(to) => tow(to, ship),
            Manoeuvre::Brake => self.brake(ship),
        };
        ShipCommand {
            turn: command.turn,
            thrust: if thrusting { 1.0 } else { command.thrust },
            fire: self.update_trigger(input, loaded) || command.fire,
            jump: clicked_ship || input.pressed(JUMP),
        }
    }

    /// Cancels a grab, so that its release is not taken for a click.
    pub fn release_grab(&mut self) {
        if matches!(self.manoeuvre, Manoeuvre::Grab(_)) {
            self.manoeuvre = Manoeuvre::None;
        }
    }

    pub fn check(&self, sum: &mut Checksum) {
        match self.manoeuvre {
            Manoeuvre::None => sum.text("none"),
            Manoeuvre::Aim { at, shot_pending } => sum.text("aim").vector(at).count(shot_pending),
            Manoeuvre::Grab(at) => sum.text("grab").vector(at),
            Manoeuvre::Tow(to) => sum.text("tow").vector(to),
            Manoeuvre::Brake => sum.text("brake"),
        };
        sum.count(self.turning_ticks.cast_unsigned());
        sum.count(self.trigger_down).count(self.trigger_pulled);
    }

    /// Chooses the manoeuvre from the pointer. Returns whether the ship itself was clicked.
    fn follow_pointer(&mut self, input: &Input, ship: &Ship) -> bool {
        if let Some(at) = input.click() {
            let on_ship = space::shortest_offset(ship.body.at, at).length() <= GRAB_RADIUS;
            self.manoeuvre = if on_ship {
                Manoeuvre::Grab(at)
            } else {
                Manoeuvre::Aim { at, shot_pending: true }
            };
        }
        let pointer = input.pointer.map(|pointer| (Vec2::from(pointer.at), pointer.held));
        let before = self.manoeuvre;
        self.manoeuvre = match (before, pointer) {
            (Manoeuvre::Grab(from), Some((at, true))) if from.distance(at) < DRAG_DISTANCE => {
                before
            }
            (Manoeuvre::Grab(_) | Manoeuvre::Tow(_), Some((at, true))) => Manoeuvre::Tow(at),
            (Manoeuvre::Grab(_), _) => Manoeuvre::None,
            (Manoeuvre::Tow(_), _) => Manoeuvre::Brake,
            (Manoeuvre::Brake, _) | (_, None) => before,
            (Manoeuvre::Aim { shot_pending, .. }, Some((at, _))) => {
                Manoeuvre::Aim { at, shot_pending }
            }
            (Manoeuvre::None, Some((at, _))) => Manoeuvre::Aim { at, shot_pending: false },
        };
        matches!((before, self.manoeuvre), (Manoeuvre::Grab(_), Manoeuvre::None))
    }

    fn turn_by_keys(&mut self, turn_input: f32) -> f32 {
        let way = if turn_input.abs() >= HELD { turn_input.signum() as i32 } else { 0 };
        let ramp = (self.turning_ticks * way).clamp(0, TURN_RAMP_TICKS as i32);
        self.turning_ticks = (ramp + 1) * way;
        let share = ramp as f32 / TURN_RAMP_TICKS as f32;
        turn_input * (FINE_TURN_PER_TICK + (FULL_TURN_PER_TICK - FINE_TURN_PER_TICK) * share)
    }

    fn update_trigger(&mut self, input: &Input, loaded: bool) -> bool {
        let down = input.axis(FIRE) >= HELD;
        let pulled = self.trigger_pulled || (down && !self.trigger_down);
        (self.trigger_down, self.trigger_pulled) = (down, pulled && !loaded);
        loaded && (pulled || down)
    }

    fn aim(
        &mut self,
        at: Vec2,
        shot_pending: bool,
        input: &Input,
        ship: &Ship,
        loaded: bool,
    ) -> ShipCommand {
        let (turn, remaining) = turn_towards(ship, at - ship.body.at);
        let held = input.pointer.is_some_and(|pointer| pointer.held);
        let fire = loaded
            && if shot_pending { remaining == 0.0 } else { held && remaining < ON_COURSE_RADIANS };
        let shot_pending = shot_pending && !fire;
        let done = remaining == 0.0 && !shot_pending;
        self.manoeuvre = if done { Manoeuvre::None } else { Manoeuvre::Aim { at, shot_pending } };
        ShipCommand { turn, fire, ..ShipCommand::default() }
    }

    fn brake(&mut self, ship: &Ship) -> ShipCommand {
        let speed = ship.body.velocity.length();
        if speed < STOPPED_PER_SECOND {
            self.manoeuvre = Manoeuvre::None;
            return ShipCommand::default();
        }
        let (turn, remaining) = turn_towards(ship, -ship.body.velocity);
        let needed = (speed / (ship::THRUST_PER_SECOND * TICK_SECONDS)).min(1.0);
        ShipCommand {
            turn,
            thrust: if remaining == 0.0 { needed } else { 0.0 },
            ..ShipCommand::default()
        }
    }
}

fn tow(to: Vec2, ship: &Ship) -> ShipCommand {
    let shortest = space::shortest_offset(ship.body.at, to);
    let gap = if shortest.length() < OVERSHOOT { shortest } else { to - ship.body.at };
    let error = (gap / TOW_SECONDS).clamp_length_max(TOW_SPEED_PER_SECOND) - ship.body.velocity;
    // A burn that has begun goes on until half the slack is left, so that the engine does not stutter.
    if error.length() < TOW_SLACK_PER_SECOND * if ship.thrusting { 0.5 } else { 1.0 } {
        return ShipCommand::default();
    }
    let (turn, remaining) = turn_towards(ship, error);
    ShipCommand { turn, thrust: f32::from(remaining < ON_COURSE_RADIANS), ..ShipCommand::default() }
}

/// One tick's turn towards `direction`, and the angle that remains.
fn turn_towards(ship: &Ship, direction: Vec2) -> (f32, f32) {
    let needed = ship.turn_to(direction);
    let turn = needed.clamp(-MANOEUVRE_TURN_PER_TICK, MANOEUVRE_TURN_PER_TICK);
    (turn, (needed - turn).abs())
}
