//! Congestion control: paces frames to what the link and the terminal can take.
//!
//! A terminal reports its cursor position only after it has drawn all that came before the query.
//! So reports act as acknowledgements: they give the round trip, the delivery rate, what the player
//! has seen, and whether the link has stalled.

use std::collections::VecDeque;
use std::time::Duration;

use dotcade_core::matches::CheckpointId;

use crate::lag::LagMeter;

/// Silence for this long beyond the usual round trip is a stall.
const STALL_TIMEOUT: Duration = Duration::from_millis(500);
/// No frame is sent while the terminal is this far behind.
const MAX_LAG: Duration = Duration::from_millis(100);
/// A link that is known to be slow is paced, and is allowed more.
const MAX_THROTTLED_LAG: Duration = Duration::from_millis(150);
/// Of a longer round trip only this much counts, so that a client which delays its reports is shown
/// little play that a rollback could take back.
const MAX_ROUND_TRIP: Duration = Duration::from_secs(1);
/// What SSH wraps around each write, which is more than most frames hold.
const PACKET_OVERHEAD_BYTES: usize = 40;
/// A report this late shows that bytes are queueing, and one this prompt that they are not.
const CONGESTED_DELAY: Duration = Duration::from_millis(90);
const UNCONGESTED_DELAY: Duration = Duration::from_millis(50);
/// A link that suddenly slows must be noticed before it has queued enough to seem stalled.
const QUERY_INTERVAL: Duration = Duration::from_millis(100);
/// With no network in the way nothing slows suddenly, and each report costs a wake-up.
const LOCAL_QUERY_INTERVAL: Duration = Duration::from_millis(300);
/// On a slow link, frequent reports would crowd out the player's input.
const THROTTLED_QUERY_INTERVAL: Duration = Duration::from_millis(160);
/// A large frame carries a query after this many bytes, so that a slow link never seems silent.
const BYTES_BETWEEN_QUERIES: u64 = 256;
/// The same, on a link that is known to be fast.
const BYTES_BETWEEN_QUERIES_WHEN_FAST: u64 = 2048;
/// The base round trip is the least of this many samples, each taken with few bytes in flight.
const ROUND_TRIP_SAMPLES: usize = 12;
const MAX_SAMPLE_BYTES_IN_FLIGHT: u64 = 300;
/// The speed of a link is measured over at least this long.
const RATE_WINDOW: Duration = Duration::from_millis(250);
const SLOWEST_BYTES_PER_SECOND: f32 = 200.0;
/// A link this fast is not throttled.
const FAST_BYTES_PER_SECOND: f32 = 100_000.0;
const BACK_OFF: f32 = 0.8;
const INCREASE: f32 = 1.05;
/// After this many prompt reports in a row, the link has probably become faster.
const REPORTS_BEFORE_FAST_INCREASE: u32 = 14;
const FAST_INCREASE: f32 = 1.2;
/// A terminal that sends keys for this long, but no reports, has stopped reporting for good.
const NO_REPORTS_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
struct Query {
    sent: Duration,
    bytes_before: u64,
    /// The unacknowledged bytes that were ahead of it.
    bytes_in_flight: u64,
    checkpoint: Option<CheckpointId>,
}

#[derive(Clone, Debug, Default)]
pub struct CongestionControl {
    /// Whether the terminal is on this machine.
    pub is_local: bool,
    pending: VecDeque<Query>,
    /// `None` until the first report.
    round_trip: Option<Duration>,
    samples: Vec<Duration>,
    lag: LagMeter,
    last_query: Option<Query>,
    last_checkpoint_at: Option<Duration>,
    /// Recent reports: when each came, and how many bytes had been delivered by then.
    arrivals: VecDeque<(Duration, u64)>,
    bytes_sent: u64,
    /// `None` while the link keeps up.
    bytes_per_second: Option<f32>,
    prompt_reports: u32,
    proved_fast: bool,
    busy_until: Duration,
    input_without_reports_since: Option<Duration>,
}

impl CongestionControl {
    /// Whether the terminal answers cursor-position queries.
    pub fn gets_reports(&self) -> bool {
        self.round_trip.is_some()
    }

    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// How long after a frame is sent the player's answer to it arrives, or zero if that is no time.
    pub fn lag(&self) -> Duration {
        self.lag.lag()
    }

    /// Whether the link has been measured as too slow for every frame.
    pub fn is_throttled(&self) -> bool {
        self.bytes_per_second.is_some()
    }

    /// Whether every query has been answered.
    pub fn is_idle(&self) -> bool {
        self.pending.is_empty()
    }

    /// Records that bytes were sent.
    pub fn on_sent(&mut self, now: Duration, bytes: usize) {
        self.bytes_sent += bytes as u64;
        if let Some(rate) = self.bytes_per_second {
            self.busy_until =
                self.busy_until.max(now) + Duration::from_secs_f32(bytes as f32 / rate);
        }
    }

    /// Records the start of a write.
    pub fn begin_packet(&mut self, now: Duration) {
        self.on_sent(now, PACKET_OVERHEAD_BYTES);
    }

    /// Records that a query was sent, after the frame for `checkpoint` if there is one.
    pub fn on_query(&mut self, now: Duration, checkpoint: Option<CheckpointId>) {
        let arrived = self.arrivals.back().map_or(0, |&(_, bytes)| bytes);
        let (bytes_before, bytes_in_flight) = (self.bytes_sent, self.bytes_sent - arrived);
        let query = Query { sent: now, bytes_before, bytes_in_flight, checkpoint };
        self.pending.push_back(query);
        self.last_query = Some(query);
        if checkpoint.is_some() {
            self.last_checkpoint_at = Some(now);
        }
    }

    /// Whether enough has been sent since the last query that another should follow.
    pub fn needs_query(&self) -> bool {
        let fast = self.proved_fast && self.bytes_per_second.is_none();
        self.bytes_since_query()
            >= if fast { BYTES_BETWEEN_QUERIES_WHEN_FAST } else { BYTES_BETWEEN_QUERIES }
    }

    /// When the next checkpoint is due. The queries within large frames confirm none, so they do
    /// not put it off.
    pub fn next_checkpoint_at(&self) -> Duration {
        let interval = if self.is_throttled() {
            THROTTLED_QUERY_INTERVAL
        } else if self.is_local && self.lag().is_zero() {
            LOCAL_QUERY_INTERVAL
        } else {
            QUERY_INTERVAL
        };
        self.last_checkpoint_at.map_or(Duration::ZERO, |sent| sent + interval)
    }

    /// Handles a report, and returns the checkpoint that it confirms.
    pub fn on_report(&mut self, now: Duration) -> Option<CheckpointId> {
        let query = self.pending.pop_front()?;
        let elapsed = now.saturating_sub(query.sent);
        self.lag.record(elapsed);
        if query.bytes_in_flight <= MAX_SAMPLE_BYTES_IN_FLIGHT {
            self.samples.push(elapsed);
        }
        if self.samples.len() == ROUND_TRIP_SAMPLES {
            // If backing off never brought a prompt report, the route itself has become longer.
            let quickest = self.samples.drain(..).min();
            self.round_trip = quickest
                .filter(|&least| {
                    Some(least)
                        > self.round_trip.map(|base_round_trip| base_round_trip + UNCONGESTED_DELAY)
                })
                .or(self.round_trip);
        }
        let base_round_trip =
            self.round_trip.map_or(elapsed, |base_round_trip| base_round_trip.min(elapsed));
        self.round_trip = Some(base_round_trip);
        self.input_without_reports_since = None;

        self.arrivals.push_back((now, query.bytes_before));
        while self.arrivals.get(1).is_some_and(|&(then, _)| then + RATE_WINDOW <= now) {
            self.arrivals.pop_front();
        }
        if elapsed - base_round_trip > CONGESTED_DELAY {
            self.slow_down(now, query.bytes_before);
        } else if elapsed - base_round_trip < UNCONGESTED_DELAY {
            self.prompt_reports += 1;
            let growth = if self.prompt_reports > REPORTS_BEFORE_FAST_INCREASE {
                FAST_INCREASE
            } else {
                INCREASE
            };
            let faster = self.bytes_per_second.map(|rate| rate * growth);
            self.bytes_per_second = faster.filter(|&rate| rate < FAST_BYTES_PER_SECOND);
            self.proved_fast |= query.bytes_in_flight >= BYTES_BETWEEN_QUERIES;
        }
        if query.bytes_before == self.bytes_sent {
            self.busy_until = now;
        }
        query.checkpoint
    }

    /// When the next frame may be sent, or `None` if it must wait for a report.
    pub fn ready_at(&self, now: Duration) -> Option<Duration> {
        (!self.is_behind(now)).then_some(self.busy_until)
    }

    /// Whether the terminal is showing an old picture.
    pub fn is_behind(&self, now: Duration) -> bool {
        let oldest = self.pending.front().zip(self.round_trip);
        let allowed = self.bytes_per_second.map_or(MAX_LAG, |_| MAX_THROTTLED_LAG);
        oldest.is_some_and(|(query, base_round_trip)| {
            now > query.sent + base_round_trip.min(MAX_ROUND_TRIP) + allowed
        })
    }

    /// When the link will count as stalled if no report comes.
    pub fn stalls_at(&self) -> Option<Duration> {
        let last_report = self.arrivals.back().map_or(Duration::ZERO, |&(then, _)| then);
        Some(self.pending.front()?.sent.max(last_report) + self.round_trip? + STALL_TIMEOUT)
    }

    /// Records input from the player. Returns whether that shows that the terminal has stopped
    /// reporting, in which case it is treated like one that never did.
    pub fn on_input(&mut self, now: Duration) -> bool {
        let stalled = self.stalls_at().is_some_and(|stall| now >= stall);
        let timed_out = stalled
            && now >= *self.input_without_reports_since.get_or_insert(now) + NO_REPORTS_TIMEOUT;
        if timed_out {
            *self = Self { is_local: self.is_local, ..Self::default() };
        }
        timed_out
    }

    fn bytes_since_query(&self) -> u64 {
        self.bytes_sent - self.last_query.map_or(0, |query| query.bytes_before)
    }

    fn slow_down(&mut self, now: Duration, arrived: u64) {
        (self.proved_fast, self.prompt_reports) = (false, 0);
        // After a long silence the time says more about the silence than about the speed.
        if let Some(&(then, bytes)) = self.arrivals.front()
            && (CONGESTED_DELAY..2 * STALL_TIMEOUT).contains(&(now - then))
        {
            let rate = (arrived - bytes) as f32 / (now - then).as_secs_f32();
            self.bytes_per_second = Some((rate * BACK_OFF).max(SLOWEST_BYTES_PER_SECOND));
        }
    }
}
