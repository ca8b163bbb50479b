//! The fixed timestep.
//!
//! The core never reads a clock. A time is a [`Duration`] since the program began.

use std::time::Duration;

/// How often a game advances.
pub const TICKS_PER_SECOND: u32 = 120;
/// The length of a tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

const TICKS_PER_FRAME: u64 = 2;
const NANOS_PER_SECOND: u128 = 1_000_000_000;
/// After a longer gap than this the missed time is dropped, since nobody saw it.
const MAX_CATCH_UP_TICKS: u64 = 24;

/// The whole number of ticks closest to this many seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A fixed-timestep accumulator: it yields ticks at an exact average rate, whatever the frame rate.
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    origin: Duration,
    ticks_run: u64,
}

impl Pacer {
    /// A pacer with no ticks due at `now`.
    pub fn starting(now: Duration) -> Self {
        Self { origin: now, ticks_run: 0 }
    }

    /// Takes one tick if it is due, and returns its start time.
    ///
    /// With `eager`, the tick that `now` falls in is taken before it is over, so that new input can
    /// be drawn at once.
    pub fn next_tick(&mut self, now: Duration, eager: bool) -> Option<Duration> {
        if self.ticks_over(now) > self.ticks_run + MAX_CATCH_UP_TICKS {
            *self = Self::starting(now.saturating_sub(span(TICKS_PER_FRAME)));
        }
        let begins = self.origin + span(self.ticks_run);
        let due = self.ticks_over(now) > self.ticks_run || (eager && begins <= now);
        self.ticks_run += u64::from(due);
        due.then_some(begins)
    }

    /// When to draw next: at the next frame or, with `eager`, as soon as a tick can be taken.
    pub fn next_wake(&self, eager: bool) -> Duration {
        let next_frame = (self.ticks_run / TICKS_PER_FRAME + 1) * TICKS_PER_FRAME;
        self.origin + span(if eager { self.ticks_run } else { next_frame })
    }

    fn ticks_over(&self, now: Duration) -> u64 {
        let nanos = now.saturating_sub(self.origin).as_nanos();
        (nanos * u128::from(TICKS_PER_SECOND) / NANOS_PER_SECOND) as u64
    }
}

fn span(ticks: u64) -> Duration {
    let nanos = (u128::from(ticks) * NANOS_PER_SECOND).div_ceil(TICKS_PER_SECOND.into());
    Duration::from_nanos(nanos as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(pacer: &mut Pacer, now: Duration, eager: bool) -> usize {
        std::iter::from_fn(|| pacer.next_tick(now, eager)).count()
    }

    #[test]
    fn eager_ticks_leave_the_average_rate_exact() {
        let mut pacer = Pacer::starting(Duration::ZERO);
        let flood: usize =
            (0..10_000).map(|ms| drain(&mut pacer, Duration::from_millis(ms), true)).sum();
        assert_eq!(flood, 1200);
    }

    #[test]
    fn waking_when_told_gives_sixty_frames_of_two_ticks() {
        let mut pacer = Pacer::starting(Duration::ZERO);
        let mut now = Duration::ZERO;
        for _ in 0..60 {
            now = pacer.next_wake(false);
            assert_eq!(drain(&mut pacer, now, false), 2);
        }
        assert_eq!(now, Duration::from_secs(1));
    }

    #[test]
    fn a_long_frame_moves_one_frame() {
        let mut pacer = Pacer::starting(Duration::ZERO);
        assert_eq!(drain(&mut pacer, Duration::from_secs(60), false), 2);
    }
}
