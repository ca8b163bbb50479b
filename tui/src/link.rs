//! What is known of the way to the terminal, learnt from how it answers probes.
//!
//! A terminal answers a probe only when it has drawn all that came before. So answers tell what the
//! player has seen, how fast bytes arrive, and when nothing arrives at all.

use std::collections::VecDeque;
use std::time::Duration;

use dotcade_core::shell::Mark;

/// Silence for this long beyond the usual round trip is a stall.
const STALL: Duration = Duration::from_millis(500);
/// No frame is sent while the terminal is this far behind.
const TOO_FAR_BEHIND: Duration = Duration::from_millis(100);
/// A link that is known to be slow is paced, and is allowed more.
const TOO_FAR_BEHIND_WHEN_THROTTLED: Duration = Duration::from_millis(150);
/// What SSH wraps around each write, which is more than most frames hold.
const PACKET_OVERHEAD_BYTES: usize = 40;
/// An answer this late shows that bytes are queueing, and one this prompt that they are not.
const QUEUEING: Duration = Duration::from_millis(90);
const CLEAR: Duration = Duration::from_millis(50);
/// A link that suddenly slows must be noticed before it has queued enough to seem stalled.
const PROBE_INTERVAL: Duration = Duration::from_millis(100);
/// On a slow link the answers would crowd out the player's own input.
const THROTTLED_PROBE_INTERVAL: Duration = Duration::from_millis(160);
/// A large frame carries a probe after this many bytes, so that a slow link never seems silent.
const BYTES_BETWEEN_PROBES: u64 = 256;
/// And at least this many on a link that has shown itself fast.
const BYTES_BETWEEN_PROBES_WHEN_FAST: u64 = 2048;
/// The quickest of this many probes, each behind few bytes, measures the bare round trip.
const ROUND_TRIP_SAMPLES: usize = 12;
const FEW_BYTES: u64 = 300;
/// The speed of a link is measured over at least this long.
const MEASURING_TIME: Duration = Duration::from_millis(250);
const SLOWEST_BYTES_PER_SECOND: f32 = 200.0;
/// A link this fast is not throttled.
const FAST_BYTES_PER_SECOND: f32 = 100_000.0;
const BACK_OFF: f32 = 0.8;
const SPEED_UP: f32 = 1.05;
/// After this many prompt answers in a row, the link has probably become faster.
const CAUTIOUS_ANSWERS: u32 = 14;
const SPEED_UP_BOLDLY: f32 = 1.2;
/// A terminal that sends keys for this long, but no answers, has stopped answering for good.
const DEAF: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
struct Probe {
    sent: Duration,
    bytes_before: u64,
    /// How many bytes ahead of it were not known to have arrived.
    bytes_in_flight: u64,
    mark: Option<Mark>,
}

#[derive(Clone, Debug, Default)]
pub struct Link {
    unanswered: VecDeque<Probe>,
    /// Absent until the terminal has answered.
    round_trip: Option<Duration>,
    samples: Vec<Duration>,
    last_probe: Option<Probe>,
    /// Recent answers: when each came, and how many bytes had arrived by then.
    arrivals: VecDeque<(Duration, u64)>,
    bytes_sent: u64,
    /// Absent while the link keeps up.
    bytes_per_second: Option<f32>,
    prompt_answers: u32,
    proved_fast: bool,
    busy_until: Duration,
    keys_without_answers_since: Option<Duration>,
}

impl Link {
    /// Whether the terminal answers probes.
    pub fn answers(&self) -> bool {
        self.round_trip.is_some()
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// Whether every probe has been answered.
    pub fn is_idle(&self) -> bool {
        self.unanswered.is_empty()
    }

    /// Notes that bytes were sent.
    pub fn sent(&mut self, now: Duration, bytes: usize) {
        self.bytes_sent += bytes as u64;
        if let Some(rate) = self.bytes_per_second {
            self.busy_until =
                self.busy_until.max(now) + Duration::from_secs_f32(bytes as f32 / rate);
        }
    }

    /// Notes that a write has begun.
    pub fn begin_packet(&mut self, now: Duration) {
        self.sent(now, PACKET_OVERHEAD_BYTES);
    }

    /// Notes that a probe was sent, after the picture of `mark` if there is one.
    pub fn probed(&mut self, now: Duration, mark: Option<Mark>) {
        let arrived = self.arrivals.back().map_or(0, |&(_, bytes)| bytes);
        let (bytes_before, bytes_in_flight) = (self.bytes_sent, self.bytes_sent - arrived);
        let probe = Probe { sent: now, bytes_before, bytes_in_flight, mark };
        self.unanswered.push_back(probe);
        self.last_probe = Some(probe);
    }

    /// Whether so much has been sent since the last probe that another should follow.
    pub fn is_long_since_probe(&self) -> bool {
        let fast = self.proved_fast && self.bytes_per_second.is_none();
        self.bytes_since_probe()
            >= if fast { BYTES_BETWEEN_PROBES_WHEN_FAST } else { BYTES_BETWEEN_PROBES }
    }

    /// When the next heartbeat is due.
    pub fn next_probe(&self) -> Duration {
        let interval = self.bytes_per_second.map_or(PROBE_INTERVAL, |_| THROTTLED_PROBE_INTERVAL);
        self.last_probe.map_or(Duration::ZERO, |probe| probe.sent + interval)
    }

    /// Takes an answer, and gives the moment that it confirms.
    pub fn answered(&mut self, now: Duration) -> Option<Mark> {
        let probe = self.unanswered.pop_front()?;
        let taken = now.saturating_sub(probe.sent);
        self.samples.extend((probe.bytes_in_flight <= FEW_BYTES).then_some(taken));
        if self.samples.len() == ROUND_TRIP_SAMPLES {
            // If backing off never brought a prompt answer, the route itself has become longer.
            let quickest = self.samples.drain(..).min();
            self.round_trip = quickest
                .filter(|&least| Some(least) > self.round_trip.map(|usual| usual + CLEAR))
                .or(self.round_trip);
        }
        let usual = self.round_trip.map_or(taken, |usual| usual.min(taken));
        self.round_trip = Some(usual);
        self.keys_without_answers_since = None;

        self.arrivals.push_back((now, probe.bytes_before));
        while self.arrivals.get(1).is_some_and(|&(then, _)| then + MEASURING_TIME <= now) {
            self.arrivals.pop_front();
        }
        if taken - usual > QUEUEING {
            self.slow_down(now, probe.bytes_before);
        } else if taken - usual < CLEAR {
            self.prompt_answers += 1;
            let growth =
                if self.prompt_answers > CAUTIOUS_ANSWERS { SPEED_UP_BOLDLY } else { SPEED_UP };
            let faster = self.bytes_per_second.map(|rate| rate * growth);
            self.bytes_per_second = faster.filter(|&rate| rate < FAST_BYTES_PER_SECOND);
            self.proved_fast |= probe.bytes_in_flight >= BYTES_BETWEEN_PROBES;
        }
        if probe.bytes_before == self.bytes_sent {
            self.busy_until = now;
        }
        probe.mark
    }

    /// When the next frame may be sent, or `None` if that waits for an answer.
    pub fn ready_at(&self, now: Duration) -> Option<Duration> {
        (!self.is_behind(now)).then_some(self.busy_until)
    }

    /// Whether the terminal is showing an old picture.
    pub fn is_behind(&self, now: Duration) -> bool {
        let oldest = self.unanswered.front().zip(self.round_trip);
        let allowed =
            self.bytes_per_second.map_or(TOO_FAR_BEHIND, |_| TOO_FAR_BEHIND_WHEN_THROTTLED);
        oldest.is_some_and(|(probe, usual)| now > probe.sent + usual + allowed)
    }

    /// When the link will count as stalled if no answer comes.
    pub fn stalls_at(&self) -> Option<Duration> {
        let last_answer = self.arrivals.back().map_or(Duration::ZERO, |&(then, _)| then);
        Some(self.unanswered.front()?.sent.max(last_answer) + self.round_trip? + STALL)
    }

    /// Notes that the player did something. Says whether that shows the terminal to have stopped
    /// answering, in which case it is treated like one that never did.
    pub fn heard_player(&mut self, now: Duration) -> bool {
        let stalled = self.stalls_at().is_some_and(|stall| now >= stall);
        let deaf = stalled && now >= *self.keys_without_answers_since.get_or_insert(now) + DEAF;
        if deaf {
            *self = Self::default();
        }
        deaf
    }

    fn bytes_since_probe(&self) -> u64 {
        self.bytes_sent - self.last_probe.map_or(0, |probe| probe.bytes_before)
    }

    fn slow_down(&mut self, now: Duration, arrived: u64) {
        (self.proved_fast, self.prompt_answers) = (false, 0);
        // After a long silence the time says more about the silence than about the speed.
        if let Some(&(then, bytes)) = self.arrivals.front()
            && (QUEUEING..2 * STALL).contains(&(now - then))
        {
            let rate = (arrived - bytes) as f32 / (now - then).as_secs_f32();
            self.bytes_per_second = Some((rate * BACK_OFF).max(SLOWEST_BYTES_PER_SECOND));
        }
    }
}
