//! How fast rounds are shown.

use crate::game::{Setup, Signal};
use crate::time::TICK_SECONDS;

/// Seconds of animation per real second, at each speed.
const RATES: [f32; 5] = [0.45, 0.7, 1.0, 1.7, 3.5];
const DEFAULT: usize = 3;
const NOTE: &str = "speed";

/// From 1, the slowest, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// The speed that the player last chose, or else the usual one.
    pub fn remembered(setup: &Setup) -> Self {
        let number = setup.notes.get(NOTE).and_then(|note| note.trim().parse().ok());
        Self(number.filter(|number| (1..=RATES.len()).contains(number)).unwrap_or(DEFAULT))
    }

    pub fn number(self) -> usize {
        self.0
    }

    /// The speed `steps` faster, if there is one.
    pub fn changed(self, steps: isize) -> Option<Self> {
        let number = self.0.checked_add_signed(steps)?;
        (1..=RATES.len()).contains(&number).then_some(Self(number))
    }

    pub fn note(self) -> Signal {
        Signal::Remember { key: NOTE.into(), value: self.0.to_string() }
    }

    /// How far the animation moves in one tick.
    pub fn seconds_per_tick(self) -> f32 {
        RATES[self.0 - 1] * TICK_SECONDS
    }
}
