//! The fixed timestep.
//!
//! The core never reads a clock. A time is a [`Duration`] since the program began.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How often a game advances.
pub const TICKS_PER_SECOND: u32 = 120;
/// The length of a tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// From this speed up, two ticks to a frame still give a smooth frame rate.
const TWO_TICK_PERCENT: u8 = 80;
const NANOS_PER_SECOND: u128 = 1_000_000_000;
/// After a longer gap than this the missed time is dropped, since nobody saw it.
const MAX_CATCH_UP_TICKS: u64 = 24;

/// The whole number of ticks closest to this many seconds.
pub const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// How fast ticks run, from 50 to 100 percent of [`TICKS_PER_SECOND`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Speed(u8);

impl Speed {
    /// The usual speed.
    pub const FULL: Self = Self(100);
    /// The speeds that the player can choose.
    pub const STEPS: [Self; 6] = [Self(50), Self(60), Self(70), Self(80), Self(90), Self::FULL];

    /// From 50 to 100.
    pub fn percent(self) -> u8 {
        self.0
    }

    /// Whether it is the usual speed.
    pub fn is_full(&self) -> bool {
        *self == Self::FULL
    }

    /// Every frame has the same number of ticks, so that motion is even.
    fn ticks_per_frame(self) -> u64 {
        if self.0 >= TWO_TICK_PERCENT { 2 } else { 1 }
    }

    fn ticks_per_100_seconds(self) -> u128 {
        u128::from(TICKS_PER_SECOND) * u128::from(self.0)
    }

    /// How many whole ticks fit in `time`.
    pub fn ticks_in(self, time: Duration) -> u64 {
        (time.as_nanos() * self.ticks_per_100_seconds() / (100 * NANOS_PER_SECOND)) as u64
    }

    /// How long this many ticks take.
    pub fn span(self, ticks: u64) -> Duration {
        let nanos =
            (u128::from(ticks) * 100 * NANOS_PER_SECOND).div_ceil(self.ticks_per_100_seconds());
        Duration::from_nanos(nanos as u64)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::FULL
    }
}

impl TryFrom<u8> for Speed {
    type Error = &'static str;

    fn try_from(percent: u8) -> Result<Self, Self::Error> {
        if (50..=100).contains(&percent) {
            Ok(Self(percent))
        } else {
            Err("a speed is from 50 to 100")
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}%", self.0)
    }
}

/// A fixed-timestep accumulator: it yields ticks at an exact average rate, whatever the frame rate.
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    origin: Duration,
    speed: Speed,
    ticks_run: u64,
}

impl Pacer {
    /// A pacer with no ticks due at `now`.
    pub fn starting(now: Duration, speed: Speed) -> Self {
        Self { origin: now, speed, ticks_run: 0 }
    }

    /// Takes one tick if it is due, and returns its start time.
    ///
    /// With `eager`, the tick that `now` falls in is taken before it is over, so that new input can
    /// be drawn at once.
    pub fn next_tick(&mut self, now: Duration, eager: bool) -> Option<Duration> {
        if self.ticks_over(now) > self.ticks_run + MAX_CATCH_UP_TICKS {
            let frame = self.speed.span(self.speed.ticks_per_frame());
            *self = Self::starting(now.saturating_sub(frame), self.speed);
        }
        let begins = self.origin + self.speed.span(self.ticks_run);
        let due = self.ticks_over(now) > self.ticks_run || (eager && begins <= now);
        self.ticks_run += u64::from(due);
        due.then_some(begins)
    }

    /// When to draw next: at the next frame or, with `eager`, as soon as a tick can be taken.
    pub fn next_wake(&self, eager: bool) -> Duration {
        let next_frame = (self.ticks_run + 1).next_multiple_of(self.speed.ticks_per_frame());
        self.origin + self.speed.span(if eager { self.ticks_run } else { next_frame })
    }

    fn ticks_over(&self, now: Duration) -> u64 {
        self.speed.ticks_in(now.saturating_sub(self.origin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(pacer: &mut Pacer, now: Duration, eager: bool) -> usize {
        std::iter::from_fn(|| pacer.next_tick(now, eager)).count()
    }

    #[test]
    fn eager_ticks_leave_the_average_rate_exact() {
        let mut pacer = Pacer::starting(Duration::ZERO, Speed::FULL);
        let flood: usize =
            (0..10_000).map(|ms| drain(&mut pacer, Duration::from_millis(ms), true)).sum();
        assert_eq!(flood, 1200);
    }

    #[test]
    fn waking_when_told_gives_sixty_frames_of_two_ticks() {
        let mut pacer = Pacer::starting(Duration::ZERO, Speed::FULL);
        let mut now = Duration::ZERO;
        for _ in 0..60 {
            now = pacer.next_wake(false);
            assert_eq!(drain(&mut pacer, now, false), 2);
        }
        assert_eq!(now, Duration::from_secs(1));
    }

    #[test]
    fn a_long_frame_moves_one_frame() {
        let mut pacer = Pacer::starting(Duration::ZERO, Speed::FULL);
        assert_eq!(drain(&mut pacer, Duration::from_secs(60), false), 2);
    }
}
