//! Measures the frame rate that a player got.

use std::time::Duration;

const FRAMES_PER_SECOND: f32 = 60.0;
/// Extra frames can make up for no more than this many.
const MAX_LEAD_FRAMES: f32 = 1.0;

/// Counts the frames that were missed while the game was moving.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameRate {
    last_frame: Option<Duration>,
    moving: Duration,
    /// How many frames ahead of time it is. A frame for fresh input comes early, and the next later.
    lead: f32,
    missed: f32,
}

impl FrameRate {
    /// Records a frame of a game that is moving.
    pub fn drew(&mut self, now: Duration) {
        if let Some(last) = self.last_frame.replace(now) {
            let gap = now.saturating_sub(last);
            let lead = self.lead + 1.0 - gap.as_secs_f32() * FRAMES_PER_SECOND;
            self.moving += gap;
            self.lead = lead.clamp(0.0, MAX_LEAD_FRAMES);
            self.missed += (-lead).max(0.0);
        }
    }

    /// Records that no frame is due until further notice.
    pub fn rest(&mut self) {
        self.last_frame = None;
    }

    /// Sixty, less the frames missed in a second.
    pub fn per_second(&self) -> Option<f32> {
        let seconds = self.moving.as_secs_f32();
        (seconds >= 1.0).then(|| FRAMES_PER_SECOND - self.missed / seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_gaps_in_moving_play_lower_the_rate() {
        let rate = |gap_ms: u64| {
            let mut rate = FrameRate::default();
            rate.drew(Duration::ZERO);
            rate.rest();
            (0..200).for_each(|frame| rate.drew(Duration::from_millis(9000 + frame * gap_ms)));
            rate.per_second().map(f32::round)
        };
        assert_eq!([1, 8, 20, 50].map(rate), [None, Some(60.0), Some(50.0), Some(20.0)]);
    }
}
