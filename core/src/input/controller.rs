//! Gathers what happens between ticks, and delivers each thing once.

use std::time::Duration;

use super::control::{Control, Feel};
use super::event::{Key, Pad, Stroke};
use super::keyboard::{Keyboard, Strike};
use super::tick::{FULL_STRENGTH, Input, Point, Pointer, Press};

/// Room for a long paste. Presses beyond this in one tick are dropped.
const MAX_PRESSES_PER_TICK: usize = 4096;

/// The state of the player's keys and pointer.
#[derive(Clone, Debug, Default)]
pub struct Controller {
    keyboard: Keyboard,
    presses: Vec<Press>,
    pointer: Option<Pointer>,
    /// The pointer's last place is delivered once more after it is lifted.
    lifted: bool,
    fresh: bool,
}

impl Controller {
    /// Notes a key's stroke, and says what it amounts to.
    pub fn stroke(&mut self, now: Duration, key: Key, stroke: Stroke) -> Option<Strike> {
        self.keyboard.stroke(now, key, stroke)
    }

    /// Notes how far a part of a gamepad is pushed, and says what that amounts to.
    pub fn push(&mut self, now: Duration, pad: Pad, percent: u8) -> Option<Strike> {
        self.fresh = true;
        self.keyboard.push(now, Key::Pad(pad), percent.min(FULL_STRENGTH as u8) as i8)
    }

    /// Passes a struck key on to the control that it works.
    pub fn work(&mut self, control: &Control, strike: Strike) {
        match (control.feel, strike) {
            (Feel::Press, Strike::Fresh) | (Feel::Repeat, _) => {
                self.press(Press::Action(control.action));
            }
            (Feel::Press, Strike::Repeat) => {}
            (Feel::Hold { .. }, _) => {
                self.pointer = self.pointer.filter(|pointer| pointer.held);
                self.fresh |= strike == Strike::Fresh;
            }
        }
    }

    /// Queues a press for the next tick.
    pub fn press(&mut self, press: Press) {
        if self.presses.len() < MAX_PRESSES_PER_TICK {
            self.presses.push(press);
            self.fresh = true;
        }
    }

    /// Puts the pointer in use, at this place.
    pub fn point(&mut self, at: Point, held: bool) {
        let pointer = Some(Pointer { at, held });
        self.fresh |= self.pointer != pointer;
        self.pointer = pointer;
        self.lifted = false;
    }

    /// Takes the pointer out of use.
    pub fn lift(&mut self) {
        self.lifted = true;
        self.fresh = true;
    }

    /// Whether the pointer's button is down in the game.
    pub fn is_dragging(&self) -> bool {
        !self.lifted && self.pointer.is_some_and(|pointer| pointer.held)
    }

    /// Whether something has happened that no tick has seen.
    pub fn is_fresh(&self) -> bool {
        self.fresh
    }

    /// Whether any of `controls` is held.
    pub fn is_holding(&self, now: Duration, controls: &[Control]) -> bool {
        controls.iter().any(|control| self.strength(now, control) != 0)
    }

    /// Drops the drag and all that waits for a tick.
    pub fn interrupt(&mut self) {
        *self = Self { keyboard: std::mem::take(&mut self.keyboard), ..Self::default() };
    }

    /// Lets go of every key, for when releases can no longer be heard.
    pub fn release_keys(&mut self) {
        self.keyboard = Keyboard::default();
    }

    /// Ignores the keys that are in use until they have been left alone for a moment.
    pub fn disown_keys(&mut self) {
        self.keyboard.disown(true);
    }

    /// Heeds every key again.
    pub fn reclaim_keys(&mut self) {
        self.keyboard.disown(false);
    }

    /// The input for the tick that begins at `now`.
    pub fn take(&mut self, now: Duration, controls: &[Control]) -> Input {
        let held = (controls.iter())
            .map(|control| (control.action, self.strength(now, control)))
            .filter(|&(_, strength)| strength != 0)
            .collect();
        let pointer = if self.lifted { self.pointer.take() } else { self.pointer };
        self.fresh = self.lifted && pointer.is_some();
        Input { held, pointer, presses: std::mem::take(&mut self.presses), counting_down: false }
    }

    fn strength(&self, now: Duration, control: &Control) -> i8 {
        match control.feel {
            Feel::Hold { tap } => self.keyboard.strength(now, control, tap),
            Feel::Press | Feel::Repeat => 0,
        }
    }
}
