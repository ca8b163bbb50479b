//! A game from its first serve to its last level. A tick reads: steer, serve, fly, shoot, catch.

use serde::{Deserialize, Serialize};

use super::ball::Flight;
use super::bonus::Effect;
use super::boss::Boss;
use super::brick::{Brick, Kind};
use super::capsule::Capsule;
use super::course::Interlude;
use super::event::Event;
use super::finale::{Attempt, Laser};
use super::level::LevelSet;
use super::paddle::Paddle;
use super::rush::Rush;
use super::timers::Timers;
use super::tuning::{self, Scoring, Tuning};
use super::wall::Wall;
use super::weapons::{Fuse, Gun};
use crate::game::{Outcome, Start};
use crate::games::breakout::controls::{FAST_FORWARD, SERVE, SKIP, skip_button};
use crate::geometry::WORLD;
use crate::input::Input;
use crate::rng::Rng;
use crate::time::{TICK_SECONDS, TICKS_PER_SECOND, ticks};

/// How long a rally takes to bring the ball from its first speed to its last.
const SPEED_UP_SECONDS: f32 = 150.0;
const FAST_FORWARD_STEPS: usize = 3;
/// Fast-forward eases off while a ball is falling below this y, so that it can be met.
const FAST_FORWARD_FLOOR: f32 = WORLD.centre().y;
/// A ghost paddle vanishes after this long at rest.
const GHOST_TICKS: u32 = ticks(0.2);
const NET_FADE_TICKS: u32 = ticks(1.0);

/// A level can be skipped after this long without breaking a brick.
const STALL_TICKS: u32 = ticks(30.0);
/// Invisible bricks show after this long with nothing else to aim at.
const REVEAL_INVISIBLE_TICKS: u32 = ticks(8.0);
/// This many last bricks are pointed out.
const LAST_BRICKS: usize = 4;

/// The whole state of a game. The fields that serde does not skip are the format of a saved game of Dotcade 0.1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    #[serde(skip)]
    pub tuning: Tuning,
    #[serde(skip)]
    pub levels: LevelSet,
    pub level: usize,
    pub levels_skipped: u32,
    /// Counting the one in play.
    pub lives: u32,
    pub score: u32,
    /// Bricks broken since a ball last came back to the paddle without one.
    pub streak: u32,
    pub(super) scored_this_flight: bool,
    pub ticks: u32,
    #[serde(skip)]
    pub outcome: Option<Outcome>,
    pub interlude: Option<Interlude>,
    pub fast_forward: bool,
    pub(super) rng: Rng,

    pub wall: Wall,
    pub(super) fuses: Vec<Fuse>,
    /// How long it is since a brick was broken.
    pub stalled_ticks: u32,
    /// Whether the level can be skipped. The offer stands until the level ends.
    pub skippable: bool,

    pub paddle: Paddle,
    pub(super) paddle_rest_ticks: u32,
    /// Empty until the serve.
    pub flights: Vec<Flight>,
    /// How fast balls fly when no effect says otherwise, in units a second.
    pub speed: f32,
    pub capsules: Vec<Capsule>,
    pub timers: Timers,
    pub gun: Gun,
    /// How long the net still holds once its effect is over.
    pub net_ticks: u32,

    #[serde(skip)]
    pub rush: Option<Rush>,
    #[serde(skip)]
    pub boss: Option<Boss>,
    #[serde(skip)]
    pub laser: Option<Laser>,
    #[serde(skip)]
    pub(super) attempt: Attempt,
    /// Whether the game ends with this level.
    #[serde(skip)]
    pub is_practice: bool,
    /// Whether the last boss has been beaten, and its interlude is over.
    #[serde(skip)]
    pub is_ending: bool,
    /// What has happened so far in this tick.
    #[serde(skip)]
    pub(super) events: Vec<Event>,
}

impl State {
    #[cfg(test)]
    pub fn new(levels: LevelSet, tuning: Tuning, seed: u64) -> Self {
        Self::starting_at(Start::default(), levels, tuning, seed)
    }

    /// A game of `levels`, of which there must be at least one.
    pub fn starting_at(start: Start, levels: LevelSet, tuning: Tuning, seed: u64) -> Self {
        let first = levels.next_playable(start.level);
        let level = first.unwrap_or(levels.len() - 1);
        let mut game = Self {
            level,
            levels_skipped: 0,
            lives: tuning.lives,
            score: 0,
            streak: 0,
            scored_this_flight: false,
            ticks: 0,
            outcome: None,
            interlude: first.is_none().then_some(Interlude { ticks: 0, points: 0 }),
            fast_forward: false,
            rng: Rng::for_rules(seed),
            wall: Wall::empty(),
            fuses: Vec::new(),
            stalled_ticks: 0,
            skippable: false,
            paddle: Paddle::centred(tuning.paddle_width),
            paddle_rest_ticks: 0,
            flights: Vec::new(),
            speed: *tuning.speeds.start(),
            capsules: Vec::new(),
            timers: Timers::default(),
            gun: Gun::default(),
            net_ticks: 0,
            rush: None,
            boss: None,
            laser: None,
            attempt: Attempt::default(),
            is_practice: start.is_practice,
            is_ending: false,
            events: Vec::new(),
            tuning,
            levels,
        };
        game.enter_level(level);
        game
    }

    /// Advances one tick, and returns its events.
    pub fn tick(&mut self, input: &Input) -> Vec<Event> {
        if self.outcome.is_none() {
            self.handle_input(input);
        }
        std::mem::take(&mut self.events)
    }

    fn handle_input(&mut self, input: &Input) {
        // A field that ran fast would outlast its rivals' clocks.
        self.fast_forward ^= input.pressed(FAST_FORWARD) && self.versus().is_none();
        self.receive_attacks(input);
        let clicked_skip =
            input.click().and_then(|click| skip_button("").command_at(click)) == Some(SKIP);
        if self.skippable && self.is_live() && (input.pressed(SKIP) || clicked_skip) {
            self.levels_skipped = self.levels_skipped.saturating_add(1);
            return self.next_level();
        }
        self.steer(input);
        let serves = input.pressed(SERVE) || input.click().is_some();
        match self.interlude {
            Some(interlude) => self.tick_interlude(interlude, serves),
            None => {
                let waiting = self.flights.is_empty();
                for _ in 0..if self.is_fast_forwarding() { FAST_FORWARD_STEPS } else { 1 } {
                    self.step();
                }
                if serves {
                    if waiting && self.is_live() { self.serve() } else { self.release_held_balls() }
                }
            }
        }
    }

    /// Moves the paddle, and the balls that it holds.
    pub fn steer(&mut self, input: &Input) {
        let before = self.paddle.x;
        if !self.timers.has(Effect::Frozen) {
            self.paddle.steer(input);
        }
        let rested = self.paddle_rest_ticks.saturating_add(1);
        self.paddle_rest_ticks = if self.paddle.x == before { rested } else { 0 };
        for flight in &mut self.flights {
            if let Some(hold) = flight.hold {
                flight.ball.at = self.paddle.held_ball_position(hold.offset);
            }
        }
    }

    fn step(&mut self) {
        if !self.is_live() || self.is_still() {
            return;
        }
        for clock in [&mut self.ticks, &mut self.wall.clock, &mut self.stalled_ticks] {
            *clock = clock.saturating_add(1);
        }
        self.skippable |=
            self.tuning.assists && self.stalled_ticks >= STALL_TICKS && self.boss.is_none();
        let (first, last) = self.tuning.speeds.clone().into_inner();
        if self.speed < last {
            self.speed = (self.speed + (last - first) / SPEED_UP_SECONDS * TICK_SECONDS).min(last);
        }
        self.net_ticks = if self.timers.has(Effect::Net) {
            NET_FADE_TICKS
        } else {
            self.net_ticks.saturating_sub(1)
        };
        self.fly_balls();
        self.tick_fuses();
        self.shoot();
        self.tick_laser();
        self.tick_boss();
        self.move_capsules();
        self.timers.tick();
        if self.is_live() {
            self.tick_rush();
        }
    }

    /// Whether a level is being played.
    pub fn is_live(&self) -> bool {
        self.outcome.is_none() && self.interlude.is_none()
    }

    /// Whether nothing is left to move until the next serve.
    pub fn is_still(&self) -> bool {
        self.flights.is_empty() && self.fuses.is_empty() && self.capsules.is_empty()
    }

    fn is_fast_forwarding(&self) -> bool {
        let coming = |Flight { ball, hold, .. }: &Flight| {
            hold.is_some() || (ball.direction.y > 0.0 && ball.at.y > FAST_FORWARD_FLOOR)
        };
        self.fast_forward && !self.is_final_moment() && !self.flights.iter().any(coming)
    }

    /// Whether the paddle stops anything.
    pub fn paddle_is_solid(&self) -> bool {
        self.paddle_rest_ticks < GHOST_TICKS || !self.timers.has(Effect::Ghost)
    }

    /// Whether so few bricks are left that each is pointed out.
    pub fn is_down_to_last_bricks(&self) -> bool {
        self.tuning.assists && self.wall.left() <= LAST_BRICKS
    }

    /// Whether invisible bricks are shown, to save the player a blind search.
    pub fn shows_invisible_bricks(&self) -> bool {
        let unseen = |brick: Brick| brick.kind == Kind::Invisible || !brick.is_breakable();
        let only_invisible_left = self.stalled_ticks >= REVEAL_INVISIBLE_TICKS
            && self.wall.bricks().all(|(_, brick)| unseen(brick));
        only_invisible_left
            || self.skippable
            || self.laser.is_some()
            || self.is_down_to_last_bricks()
    }

    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub fn multiplier(&self) -> u32 {
        match self.tuning.scoring {
            Scoring::Streaks => {
                (1 + self.streak / tuning::BRICKS_PER_MULTIPLE).min(tuning::MAX_MULTIPLIER)
            }
            Scoring::Percent(_) => self.rush.as_ref().map_or(1, |rush| rush.multiplier),
        }
    }

    pub fn time_bonus(&self) -> u32 {
        tuning::PAR_SECONDS.saturating_sub(self.seconds()) * tuning::POINTS_PER_SECOND_UNDER_PAR
    }

    /// Applies the multiplier to `points`, adds them to the score, and returns the result.
    pub(super) fn add_points(&mut self, face_value: u32) -> u32 {
        let points = match self.tuning.scoring {
            Scoring::Streaks => face_value * self.multiplier(),
            Scoring::Percent(percent) => face_value * self.multiplier() * percent / 100,
        };
        self.score = self.score.saturating_add(points);
        points
    }

    /// Removes the balls and all bonus effects.
    pub(super) fn await_serve(&mut self) {
        self.flights.clear();
        self.capsules.clear();
        if let Some(boss) = &mut self.boss {
            boss.shots.clear();
        }
        self.timers = Timers::default();
        self.gun = Gun::default();
        self.net_ticks = 0;
        self.streak = 0;
        self.speed = *self.tuning.speeds.start();
        self.paddle.resize(self.tuning.paddle_width);
    }
}
