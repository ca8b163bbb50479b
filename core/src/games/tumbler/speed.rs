//! How fast rounds are shown.

use crate::game::{Setup, Signal};
use crate::geometry::Rect;
use crate::time::TICK_SECONDS;

/// Seconds of a show to a second of the player's, at each speed.
const PACES: [f32; 5] = [0.45, 0.7, 1.0, 1.7, 3.5];
const USUAL: usize = 3;
const NOTE: &str = "speed";

/// Its control on the status line. A click in the left half slows, and in the right half hastens.
pub const CONTROL: Rect = Rect::new(320.0, 450.0, 160.0, 36.0);

/// From 1, the slowest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// The speed that the player last chose, or else the usual one.
    pub fn remembered(setup: &Setup) -> Self {
        let number = setup.notes.get(NOTE).and_then(|note| note.trim().parse().ok());
        Self(number.filter(|number| (1..=PACES.len()).contains(number)).unwrap_or(USUAL))
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// The speed `steps` faster, if there is one.
    pub fn changed(self, steps: isize) -> Option<Self> {
        let number = self.0.checked_add_signed(steps)?;
        (1..=PACES.len()).contains(&number).then_some(Self(number))
    }

    pub fn note(self) -> Signal {
        Signal::Remember { key: NOTE.into(), value: self.0.to_string() }
    }

    /// How far a show moves in one tick.
    pub fn seconds_per_tick(self) -> f32 {
        PACES[self.0 - 1] * TICK_SECONDS
    }
}
