//! The effects that are running.

use serde::{Deserialize, Serialize};

use super::bonus::Effect;
use crate::time::TICKS_PER_SECOND;

const MAX_TICKS: u32 = 999 * TICKS_PER_SECOND;

/// Each running effect and the ticks that it has left, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timers(Vec<(Effect, u32)>);

impl Timers {
    pub fn has(&self, effect: Effect) -> bool {
        self.0.iter().any(|(running, _)| *running == effect)
    }

    pub fn running(&self) -> &[(Effect, u32)] {
        &self.0
    }

    /// Whether the timers are possible ones. Those in a saved game may not be.
    pub fn are_valid(&self) -> bool {
        self.0.iter().enumerate().all(|(place, &(effect, left))| {
            left <= MAX_TICKS && self.0[..place].iter().all(|&(earlier, _)| earlier != effect)
        })
    }

    /// Starts `effect` and cancels its opposites, or extends it. A freeze restarts instead.
    pub fn start(&mut self, effect: Effect) {
        let ticks = effect.seconds() * TICKS_PER_SECOND;
        self.0.retain(|(running, _)| !effect.cancels(*running));
        match self.0.iter_mut().find(|(running, _)| *running == effect) {
            Some((Effect::Frozen, left)) => *left = ticks,
            Some((_, left)) => *left = left.saturating_add(ticks).min(MAX_TICKS),
            None => self.0.push((effect, ticks)),
        }
    }

    pub fn prolong(&mut self, ticks: u32) {
        for (_, left) in &mut self.0 {
            *left = left.saturating_add(ticks).min(MAX_TICKS);
        }
    }

    pub fn end(&mut self, effect: Effect) {
        self.0.retain(|(running, _)| *running != effect);
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }
}
