//! The two low notes that quicken as a level wears on.

use super::event::Event;
use crate::time::{TICK_SECONDS, ticks};

const CALM_SECONDS: f32 = 1.0;
const RACING_SECONDS: f32 = 0.27;
/// It reaches its fastest after this long, even if nothing is shot.
const RAMP_SECONDS: f32 = 90.0;
const PULSE_TICKS: u32 = ticks(0.25);

#[derive(Clone, Copy, Debug, Default)]
pub struct Heartbeat {
    level_ticks: u32,
    ticks_since_beat: u32,
    off_beat: bool,
}

impl Heartbeat {
    /// Advances one tick of a level of which this share has been `cleared`.
    pub fn tick(&mut self, cleared: f32) -> Option<Event> {
        self.level_ticks = self.level_ticks.saturating_add(1);
        self.ticks_since_beat += 1;
        let waited = self.level_ticks as f32 * TICK_SECONDS / RAMP_SECONDS;
        let seconds = CALM_SECONDS + (RACING_SECONDS - CALM_SECONDS) * (cleared + waited).min(1.0);
        if self.ticks_since_beat < ticks(seconds) {
            return None;
        }
        self.ticks_since_beat = 0;
        self.off_beat = !self.off_beat;
        Some(Event::Heartbeat { off_beat: self.off_beat })
    }

    /// 1 on a beat, decaying to 0.
    pub fn pulse(&self) -> f32 {
        PULSE_TICKS.saturating_sub(self.ticks_since_beat) as f32 / PULSE_TICKS as f32
    }
}
