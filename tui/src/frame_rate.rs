//! Measures the frame rate that a player got.

use std::time::Duration;

const FRAMES_PER_SECOND: f32 = 60.0;

/// Counts the frames that were missed while the game was moving.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameRate {
    last_frame: Option<Duration>,
    moving: Duration,
    missed: u32,
}

impl FrameRate {
    /// Records a frame, and whether another is due after it.
    pub fn drew(&mut self, now: Duration, moving: bool) {
        if let Some(last) = std::mem::replace(&mut self.last_frame, moving.then_some(now)) {
            let gap = now.saturating_sub(last);
            self.moving += gap;
            self.missed +=
                ((gap.as_secs_f32() * FRAMES_PER_SECOND).round() as u32).saturating_sub(1);
        }
    }

    /// Sixty, less the frames missed in a second. Extra frames for fresh input do not count.
    pub fn per_second(&self) -> Option<f32> {
        let seconds = self.moving.as_secs_f32();
        (seconds >= 1.0).then(|| FRAMES_PER_SECOND - self.missed as f32 / seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_gaps_in_moving_play_lower_the_rate() {
        let rate = |gap_ms: u64| {
            let mut rate = FrameRate::default();
            rate.drew(Duration::ZERO, false);
            (0..200)
                .for_each(|frame| rate.drew(Duration::from_millis(9000 + frame * gap_ms), true));
            rate.per_second().map(f32::round)
        };
        assert_eq!([1, 8, 17, 50].map(rate), [None, Some(60.0), Some(60.0), Some(20.0)]);
    }
}
