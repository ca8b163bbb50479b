//! The rules of Classic. A tick reads: steer, serve, fly, score.

use std::collections::VecDeque;

use super::ball::{self, Ball};
use super::controls::SERVE;
use super::paddle::{self, Paddle};
use super::sounds;
use super::sweep::Contact;
use super::wall::{Cell, Wall};
use crate::game::{Checksum, Outcome, Signal};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::input::Input;
use crate::rng::Rng;
use crate::scene::palette;
use crate::sparks::Sparks;
use crate::time::{TICK_SECONDS, TICKS_PER_SECOND, ticks};

pub const BALL_SPEED_PER_SECOND: f32 = 240.0;
const SERVE_DEGREES_FROM_VERTICAL: std::ops::Range<f32> = 30.0..45.0;
const SERVE_CLEARANCE: f32 = 2.0;
/// A ball that is wedged gives up the rest of its tick after this many bounces.
const MAX_BOUNCES_PER_TICK: usize = 8;

/// Each this many bricks of a streak raise the multiplier by one.
pub const BRICKS_PER_MULTIPLE: u32 = 4;
pub const MAX_MULTIPLIER: u32 = 8;
/// A win pays for every second that is left of this.
pub const PAR_SECONDS: u32 = 600;
pub const POINTS_PER_SECOND_UNDER_PAR: u32 = 25;

const TRAIL_TICKS: usize = 22;
pub const FLASH_TICKS: u32 = ticks(0.18);
const SHARDS_PER_BRICK: usize = 14;
const SHARD_GRAVITY: f32 = 420.0;

/// What the ball can run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Side,
    Floor,
    Paddle,
    Brick(Cell),
}

#[derive(Clone, Debug)]
pub struct Breakout {
    pub wall: Wall,
    pub paddle: Paddle,
    /// Absent until the serve.
    pub ball: Option<Ball>,
    pub speed: f32,
    pub score: u32,
    /// Bricks broken since the ball last came back to the paddle without one.
    pub streak: u32,
    pub ticks: u32,
    pub outcome: Option<Outcome>,
    scored_this_flight: bool,
    rng: Rng,

    pub sparks: Sparks,
    pub trail: VecDeque<Vec2>,
    pub flash_ticks: u32,
    /// Where the autopilot means to be, for as long as the ball keeps this direction.
    pub plan: Option<(Vec2, f32)>,
}

impl Breakout {
    pub fn new(seed: u64) -> Self {
        Self {
            wall: Wall::new(|_| true),
            paddle: Paddle::default(),
            ball: None,
            speed: BALL_SPEED_PER_SECOND,
            score: 0,
            streak: 0,
            ticks: 0,
            outcome: None,
            scored_this_flight: false,
            rng: Rng::for_rules(seed),
            sparks: Sparks::new(seed, SHARD_GRAVITY),
            trail: VecDeque::new(),
            flash_ticks: 0,
            plan: None,
        }
    }

    pub fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        self.sparks.tick();
        self.flash_ticks = self.flash_ticks.saturating_sub(1);
        if self.outcome.is_some() {
            self.trail.pop_back();
            return;
        }
        self.paddle.steer(input);
        if let Some(mut ball) = self.ball {
            self.ticks += 1;
            self.fly(&mut ball, signals);
            self.ball = Some(ball);
            self.trail.truncate(TRAIL_TICKS);
            self.trail.push_front(ball.at);
        } else if input.pressed(SERVE) || input.click().is_some() {
            self.serve(signals);
        }
    }

    pub fn seconds(&self) -> u32 {
        self.ticks / TICKS_PER_SECOND
    }

    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / BRICKS_PER_MULTIPLE).min(MAX_MULTIPLIER)
    }

    pub fn time_bonus(&self) -> u32 {
        PAR_SECONDS.saturating_sub(self.seconds()) * POINTS_PER_SECOND_UNDER_PAR
    }

    pub fn check(&self, sum: &mut Checksum) {
        sum.measure(self.paddle.x).count(self.streak).count(self.ticks).rng(&self.rng);
        for ball in self.ball.iter() {
            sum.vector(ball.at).vector(ball.direction);
        }
        for cell in self.wall.bricks() {
            sum.count(cell.row as u64).count(cell.column as u64);
        }
    }

    /// The first thing that `ball` would touch within `reach`.
    pub fn first_contact(&self, ball: &Ball, reach: f32) -> Option<(Contact, Obstacle)> {
        let sweep = ball.sweep(reach);
        let sides = [(WORLD.min, Vec2::X), (WORLD.min, Vec2::Y), (WORLD.max, Vec2::NEG_X)];
        let sides =
            sides.map(|(point, normal)| (sweep.against_wall(point, normal), Obstacle::Side));
        let floor = (sweep.against_wall(WORLD.max, Vec2::NEG_Y), Obstacle::Floor);
        let paddle = (sweep.against(self.paddle.rect()), Obstacle::Paddle);
        let brick =
            self.wall.first_hit(&sweep).map(|(contact, cell)| (contact, Obstacle::Brick(cell)));
        (sides.into_iter().chain([floor, paddle]))
            .filter_map(|(contact, obstacle)| Some((contact?, obstacle)))
            .chain(brick)
            .min_by(|(a, _), (b, _)| a.precedence().total_cmp(&b.precedence()))
    }

    fn serve(&mut self, signals: &mut Vec<Signal>) {
        let side = if self.rng.chance(0.5) { 1.0 } else { -1.0 };
        let direction = ball::upward(side * self.rng.between(SERVE_DEGREES_FROM_VERTICAL));
        let at = vec2(self.paddle.x, paddle::TOP - ball::RADIUS - SERVE_CLEARANCE);
        self.ball = Some(Ball { at, direction });
        self.sparks.ring(at, 30.0, palette::CYAN);
        signals.push(Signal::Sound(sounds::SERVE));
    }

    fn fly(&mut self, ball: &mut Ball, signals: &mut Vec<Signal>) {
        if self.paddle.scoop(ball) {
            self.returned(ball, signals);
        }
        let mut reach = self.speed * TICK_SECONDS;
        for _ in 0..MAX_BOUNCES_PER_TICK {
            let Some((Contact { distance, normal }, obstacle)) = self.first_contact(ball, reach)
            else {
                ball.at += ball.direction * reach;
                return;
            };
            ball.at = WORLD.grown(-ball::RADIUS).nearest(ball.at + ball.direction * distance);
            reach -= distance;
            match obstacle {
                Obstacle::Floor => self.lose(ball),
                Obstacle::Paddle if normal.y < 0.0 => {
                    ball.at.y = paddle::TOP - ball::RADIUS;
                    self.paddle.send_back(ball);
                    self.returned(ball, signals);
                }
                Obstacle::Paddle | Obstacle::Side => {
                    ball.bounce(normal);
                    self.sparks.ring(ball.at - normal * ball::RADIUS, 16.0, palette::VIOLET);
                    signals.push(Signal::Sound(sounds::WALL));
                }
                Obstacle::Brick(cell) => {
                    ball.bounce(normal);
                    self.smash(cell, signals);
                }
            }
            if self.outcome.is_some() {
                return;
            }
        }
    }

    fn returned(&mut self, ball: &Ball, signals: &mut Vec<Signal>) {
        if !std::mem::take(&mut self.scored_this_flight) {
            self.streak = 0;
        }
        self.flash_ticks = FLASH_TICKS;
        self.sparks.ring(vec2(ball.at.x, paddle::TOP), 26.0, palette::CYAN);
        signals.push(Signal::Sound(sounds::PADDLE));
    }

    fn smash(&mut self, cell: Cell, signals: &mut Vec<Signal>) {
        let (points, centre) = (cell.points() * self.multiplier(), cell.rect().centre());
        signals.push(Signal::Sound(sounds::brick(self.streak)));
        self.wall.remove(cell);
        self.score += points;
        self.streak += 1;
        self.scored_this_flight = true;
        self.sparks.burst(centre, SHARDS_PER_BRICK, cell.color());
        self.sparks.ring(centre, 34.0, cell.color());
        self.sparks.float(centre + vec2(0.0, 34.0), format!("+{points}"), palette::YELLOW);
        if self.wall.bricks().next().is_none() {
            self.win();
        }
    }

    fn win(&mut self) {
        self.score += self.time_bonus();
        self.outcome = Some(Outcome::Won);
        for (across, color) in
            [(0.15, palette::PINK), (0.5, palette::YELLOW), (0.85, palette::GREEN)]
        {
            self.sparks.burst(WORLD.at(across, 0.2), 2 * SHARDS_PER_BRICK, color);
            self.sparks.ring(WORLD.at(across, 0.2), 90.0, color);
        }
    }

    fn lose(&mut self, ball: &Ball) {
        self.outcome = Some(Outcome::Lost);
        self.sparks.burst(ball.at, 2 * SHARDS_PER_BRICK, palette::RED);
        self.sparks.ring(ball.at, 60.0, palette::RED);
    }
}
