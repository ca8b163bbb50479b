//! Animates a round that has already been decided. Times are in seconds at the usual speed.

use super::board::{Ball, Board, COLUMNS, DROPPED, LEVERS, Side, Step};
use super::layout::{self, BALL_RADIUS};
use super::lever::{self, Pose, SWING_SECONDS, TIP_SECONDS};
use super::path::Path;
use super::plan::Ramp;
use crate::geometry::{Vec2, vec2};

const BOUNCE_SECONDS: f32 = 0.17;
const GLANCE_SECONDS: f32 = 0.17;
const ROLL_SECONDS: f32 = 0.19;
const SLIDE_SECONDS: f32 = 0.26;
const SLIDE_OFF_SECONDS: f32 = 0.08;
/// Where a ball that glances off another comes down on the beam.
const GLANCE_REACH: f32 = -0.2;
/// How a ball moves as it rides the trigger down, and as the platform throws it. X is outward.
const RIDE: Vec2 = vec2(5.0, 25.0);
const TOSS: Vec2 = vec2(9.0, -20.0);
/// A ball that is early for a busy lever by less than this falls slower. Any other bounces.
const MAX_SLOWDOWN_SECONDS: f32 = 0.09;
const HOP_SECONDS: f32 = 0.2;
const DEAL_SECONDS_PER_LEVER: f32 = 0.045;
const DEAL_HEIGHT: f32 = 30.0;

/// A collision in the animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Parks { at: Vec2 },
    Knocks { at: Vec2 },
    Tips { lever: usize, row: usize, at: Vec2 },
    Lands { column: usize, at: Vec2 },
}

impl Impact {
    fn tip(board: &Board, lever: usize) -> Self {
        Self::Tips { lever, row: board.plan.levers[lever].0, at: board.pivot(lever) }
    }
}

#[derive(Clone, Debug)]
pub struct AnimatedBall {
    pub path: Path,

    pub appears_at: f32,
    /// Until when it is the player's own ball, and not yet one of the board's.
    pub in_play_until: f32,
}

impl AnimatedBall {
    fn resting(at: Vec2) -> Self {
        Self { path: Path::resting(at), appears_at: 0.0, in_play_until: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// Each ball by its number, if there is such a ball.
    balls: [Option<AnimatedBall>; LEVERS + 1],
    initial: Board,
    /// Those of one lever are in order of time.
    impacts: Vec<(f32, Impact)>,
}

impl Timeline {
    /// A board on which nothing happens.
    pub fn still(board: Board) -> Self {
        let parked = |ball: Ball| {
            let lever = board.levers.get(ball).filter(|lever| lever.loaded)?;
            Some(AnimatedBall::resting(board.pivot(ball) + lever::parked_position(lever.platform)))
        };
        Self { balls: std::array::from_fn(parked), initial: board, impacts: Vec::new() }
    }

    /// The animation of `steps`, for a ball dropped in `slot` above `board`.
    pub fn round(board: Board, slot: usize, steps: &[Step]) -> Self {
        let mut timeline = Self::still(board);
        let dropped = AnimatedBall::resting(vec2(layout::column_x(slot), layout::WAITING_Y));
        timeline.balls[DROPPED] = Some(AnimatedBall { in_play_until: f32::INFINITY, ..dropped });
        let mut scheduler = Scheduler {
            timeline,
            free_at: [0.0; LEVERS],
            waiting: Vec::new(),
            binned: [0; COLUMNS],
        };
        for &step in steps {
            scheduler.schedule(step);
        }
        scheduler.timeline
    }

    /// A wave that sets the levers of `old` as in `new`, and loads them. They stand in their new
    /// places from the start.
    pub fn deal(old: Board, new: Board) -> Self {
        let mut timeline = Self { initial: Board { plan: new.plan, ..old }, ..Self::still(new) };
        for lever in 0..new.plan.levers.len() {
            let time = lever as f32 * DEAL_SECONDS_PER_LEVER;
            if old.levers[lever].platform != new.levers[lever].platform {
                timeline.impacts.push((time, Impact::tip(&new, lever)));
            }
            if let Some(AnimatedBall { path, appears_at, .. }) = &mut timeline.balls[lever] {
                let parked_position = path.end;
                *appears_at = time + SWING_SECONDS;
                *path = Path::resting(parked_position - vec2(0.0, DEAL_HEIGHT));
                path.rest_until(*appears_at).fall(parked_position);
                timeline.impacts.push((path.time, Impact::Parks { at: parked_position }));
                path.fly(parked_position, BOUNCE_SECONDS);
            }
        }
        timeline
    }

    /// When the last thing stops moving.
    pub fn seconds(&self) -> f32 {
        let tips = self.impacts.iter().filter(|(_, impact)| matches!(impact, Impact::Tips { .. }));
        let stops = self.balls().map(|animated| animated.path.time);
        stops.chain(tips.map(|(time, _)| time + TIP_SECONDS)).fold(0.0, f32::max)
    }

    pub fn balls(&self) -> impl Iterator<Item = &AnimatedBall> {
        self.balls.iter().flatten()
    }

    pub fn impacts(&self, times: std::ops::Range<f32>) -> impl Iterator<Item = Impact> {
        self.impacts.iter().filter(move |(time, _)| times.contains(time)).map(|&(_, impact)| impact)
    }

    pub fn pose(&self, lever: usize, time: f32) -> Pose {
        let tip = Impact::tip(&self.initial, lever);
        let tips = self.impacts.iter().filter(|&&(at, impact)| impact == tip && at < time);
        tips.fold(Pose::resting(self.initial.levers[lever].platform), |pose, (at, _)| Pose {
            platform: pose.platform.other(),
            age: (time - at).min(TIP_SECONDS),
        })
    }
}

/// Gives each step the earliest time at which its lever has finished with the steps before it.
struct Scheduler {
    timeline: Timeline,
    free_at: [f32; LEVERS],
    /// Where balls have had to wait, and until when.
    waiting: Vec<(usize, Side, f32)>,
    binned: [usize; COLUMNS],
}

impl Scheduler {
    fn schedule(&mut self, step: Step) {
        let ball = step.ball();
        let Some(mut animated) = self.timeline.balls[ball].take() else { return };
        let path = &mut animated.path;
        match step {
            Step::Parks { lever, side, .. } => {
                self.park(path, lever, side);
                animated.in_play_until = animated.in_play_until.min(path.time - BOUNCE_SECONDS);
            }
            Step::Tips { lever, from, trigger, freed, .. } => {
                self.reach_trigger(path, lever, from, trigger);
                self.tip(path, lever, trigger, freed);
            }
            Step::Slides { ramp, .. } => self.slide(path, ramp),
            Step::Lands { column, .. } => self.land(path, column),
        }
        self.timeline.balls[ball] = Some(animated);
    }

    fn park(&mut self, path: &mut Path, lever: usize, side: Side) {
        self.arrive(path, lever, side, lever::parked_position(side));
        self.timeline.impacts.push((path.time, Impact::Parks { at: path.end }));
        self.free_at[lever] = path.fly(path.end, BOUNCE_SECONDS).time;
    }

    fn reach_trigger(&mut self, path: &mut Path, lever: usize, from: Side, trigger: Side) {
        let (pivot, end) = (self.timeline.initial.pivot(lever), lever::on_beam(trigger, 1.0));
        if from == trigger {
            return self.arrive(path, lever, from, end);
        }
        self.arrive(path, lever, from, lever::stacked_position(from));
        self.timeline
            .impacts
            .push((path.time, Impact::Knocks { at: path.end + vec2(0.0, BALL_RADIUS) }));
        path.fly(pivot + lever::on_beam(trigger, GLANCE_REACH), GLANCE_SECONDS);
        path.roll(pivot + end, ROLL_SECONDS);
    }

    fn tip(&mut self, path: &mut Path, lever: usize, trigger: Side, freed: Option<Ball>) {
        let (time, outward) = (path.time, vec2(trigger.sign(), 1.0));
        self.timeline.impacts.push((time, Impact::tip(&self.timeline.initial, lever)));
        self.free_at[lever] = time + TIP_SECONDS;
        path.roll(path.end + RIDE * outward, SWING_SECONDS);
        if let Some(AnimatedBall { path, .. }) =
            freed.and_then(|ball| self.timeline.balls[ball].as_mut())
        {
            let top = path.end + TOSS * outward * vec2(-1.0, 1.0);
            path.rest_until(time).fly(top, SWING_SECONDS);
        }
    }

    fn slide(&mut self, path: &mut Path, ramp: Ramp) {
        let [top, bottom, clear] = ramp.track();
        let at = top + vec2(0.0, BALL_RADIUS);
        self.timeline.impacts.push((path.fall(top).time, Impact::Knocks { at }));
        path.roll(bottom, SLIDE_SECONDS).fly(clear, SLIDE_OFF_SECONDS);
        // The next lever is close below, so the ball must not come at it fast.
        path.rest_until(path.time);
    }

    fn land(&mut self, path: &mut Path, column: usize) {
        let seat = layout::bin_position(column, self.binned[column]);
        self.binned[column] += 1;
        self.timeline.impacts.push((path.fall(seat).time, Impact::Lands { column, at: seat }));
        path.fly(seat, BOUNCE_SECONDS);
    }

    /// Brings a ball down on one side of a lever, to `place` from its pivot, once it is free.
    fn arrive(&mut self, path: &mut Path, lever: usize, side: Side, place: Vec2) {
        let (pivot, turn) = (self.timeline.initial.pivot(lever), self.free_at[lever]);
        let (fall, left) = (path.seconds_to_fall(pivot + place), turn - path.time);
        if left < fall + MAX_SLOWDOWN_SECONDS {
            path.fly(pivot + place, fall.max(left));
            return;
        }
        let ahead = |&&(at, on, until): &&(usize, Side, f32)| {
            (at, on) == (lever, side) && until > path.time + fall
        };
        let aside = self.waiting.iter().filter(ahead).count() as f32 * 2.0 * BALL_RADIUS;
        let stacked_position =
            pivot + lever::stacked_position(side) - vec2(side.sign() * aside, 0.0);
        self.waiting.push((lever, side, turn));
        path.fly(stacked_position, fall.min(path.seconds_to_fall(stacked_position)));
        let hops = ((turn - path.time) / HOP_SECONDS).round().max(1.0);
        let hop_seconds = (turn - path.time) / hops;
        for _ in 1..hops as usize {
            path.fly(stacked_position, hop_seconds);
        }
        path.fly(pivot + place, hop_seconds);
    }
}
