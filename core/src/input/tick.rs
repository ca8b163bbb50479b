//! One tick's input to a game. Replays store exactly this.

use super::binding::Action;
use super::event::Key;
use crate::geometry::{Vec2, WORLD, vec2};

/// The strength of a control that is held all the way.
pub const FULL_STRENGTH: i8 = 100;

/// A place in the world, in whole units, so that a replay holds what the game saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// From the left.
    pub x: i16,
    /// From the top.
    pub y: i16,
}

impl From<Vec2> for Point {
    fn from(place: Vec2) -> Self {
        let place = WORLD.nearest(place).round();
        Self { x: place.x as i16, y: place.y as i16 }
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        vec2(point.x.into(), point.y.into())
    }
}

/// The pointer, while it is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// Where it is.
    pub at: Point,
    /// Whether its button is down. It is reported with the button up only to a player who has
    /// chosen that the game follow it.
    pub held: bool,
}

/// Something that happens once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A key of a pressed or repeating control.
    Action(Action),
    /// The pointer's button went down.
    Click(Point),
    /// A printable character, for a game that takes text.
    Typed(char),
    /// A key that types nothing, for a game that takes text.
    Edit(Key),
    /// A rival in a battle has sent an attack of this strength.
    Attack(u8),
}

/// One tick's input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The controls that are held, each with a strength up to [`FULL_STRENGTH`] either way.
    pub held: Vec<(Action, i8)>,
    /// The pointer, while it is in use.
    pub pointer: Option<Pointer>,
    /// What happened since the last tick, in order.
    pub presses: Vec<Press>,
    /// Whether play is still counting down after a pause.
    pub counting_down: bool,
}

impl Input {
    /// How far `action` is held, from -1 to 1.
    pub fn axis(&self, action: Action) -> f32 {
        let strength = self.held.iter().find(|(held, _)| *held == action);
        strength.map_or(0.0, |&(_, strength)| f32::from(strength) / f32::from(FULL_STRENGTH))
    }

    /// Whether `action` was pressed.
    pub fn pressed(&self, action: Action) -> bool {
        self.presses.contains(&Press::Action(action))
    }

    /// Where the pointer's button went down, if it did.
    pub fn click(&self) -> Option<Vec2> {
        self.presses.iter().find_map(|press| match press {
            Press::Click(point) => Some((*point).into()),
            _ => None,
        })
    }

    /// This input with `action` held as well, from -1 to 1.
    pub fn holding(mut self, action: Action, amount: f32) -> Self {
        let strength = (amount.clamp(-1.0, 1.0) * f32::from(FULL_STRENGTH)).round() as i8;
        if strength != 0 {
            self.held.push((action, strength));
        }
        self
    }

    /// This input with one more press.
    pub fn pressing(mut self, press: Press) -> Self {
        self.presses.push(press);
        self
    }

    /// This input with the pointer held down at `place`.
    pub fn dragging(self, place: Vec2) -> Self {
        Self { pointer: Some(Pointer { at: place.into(), held: true }), ..self }
    }
}
