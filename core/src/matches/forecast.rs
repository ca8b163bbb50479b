//! The game as it will be if the player steers no further.

use std::collections::VecDeque;

use crate::game::{Game, RallyStage};
use crate::input::{Input, Pointer, Press};

/// What a forecast is made from.
#[derive(Clone, Copy)]
pub(super) struct Premises<'a> {
    pub settled: &'a (dyn Game + 'static),
    pub settled_ticks: u32,
    /// The presses of each tick that follows.
    pub presses: &'a VecDeque<Vec<Press>>,
    pub pointer: Option<Pointer>,
}

impl Premises<'_> {
    /// Keys are taken to be up. A paddle that ran on by guesswork would snap back at each release.
    fn input_at(&self, tick: u32) -> Input {
        let presses = self.presses.get(tick.saturating_sub(self.settled_ticks) as usize);
        let presses = presses.cloned().unwrap_or_default();
        Input { pointer: self.pointer, presses, ..Input::default() }
    }
}

/// A copy of the game that runs ahead of the settled one, but never past the end of a rally.
pub(super) struct Forecast {
    pub game: Box<dyn Game>,
    pub ticks: u32,
    /// Whether it has stopped short of a miss or an ending, which it must not show.
    pub is_held: bool,
    /// The last tick at which the paddle's place mattered.
    pub paddle_mattered_at: Option<u32>,
}

impl Forecast {
    /// Runs a copy of the settled game up to tick `goal`, or for as long as the ball flies.
    pub fn new(premises: Premises<'_>, goal: u32) -> Self {
        Self::starting(premises).run(premises, goal, None)
    }

    /// A copy of the settled game.
    pub fn starting(premises: Premises<'_>) -> Self {
        let (game, ticks) = (dyn_clone::clone_box(premises.settled), premises.settled_ticks);
        let paddle_mattered_at = game.rally().paddle_matters.then_some(ticks);
        Self { game, ticks, is_held: false, paddle_mattered_at }
    }

    /// Runs on to tick `goal`. The first tick also gets the keys that are held in `steering`.
    pub fn run(mut self, premises: Premises<'_>, goal: u32, steering: Option<&Input>) -> Self {
        let mut keys = steering.map(|input| input.held.clone());
        while self.ticks < goal {
            let held = keys.take().unwrap_or_default();
            self.game.step(&Input { held, ..premises.input_at(self.ticks) }, &mut Vec::new());
            let rally = self.game.rally();
            if rally.stage != RallyStage::Flying {
                return Self { is_held: true, ..Self::new(premises, self.ticks) };
            }
            self.ticks += 1;
            self.is_held = false;
            if rally.paddle_matters {
                self.paddle_mattered_at = Some(self.ticks);
            }
        }
        self
    }
}
