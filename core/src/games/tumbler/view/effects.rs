//! Sparks, flashes and slides: what each event looks like.

use std::ops::Range;

use super::pieces::{self, GOLD};
use crate::games::tumbler::rules::Event;
use crate::games::tumbler::rules::board::COLUMNS;
use crate::games::tumbler::rules::table::Payout;
use crate::games::tumbler::rules::timeline::Impact;
use crate::geometry::{Rect, vec2};
use crate::rng::Rng;
use crate::scene::{Color, palette};
use crate::sparks::Sparks;
use crate::time::ticks;

const SHARD_GRAVITY: f32 = 380.0;
const GLIDE_TICKS: u32 = ticks(0.12);
const SHIFT_TICKS: u32 = ticks(0.4);
const FLASH_TICKS: u32 = ticks(0.45);

const SKY: Rect = Rect::new(40.0, 40.0, 560.0, 290.0);
const ROCKET_COLORS: [Color; 4] = [palette::PINK, palette::YELLOW, palette::CYAN, palette::GREEN];
const ROCKETS_PER_BALL: usize = 2;
const SECONDS_PER_ROCKET: f32 = 0.09;
const SHARDS_PER_ROCKET: usize = 16;

#[derive(Clone, Debug)]
pub struct Effects {
    pub sparks: Sparks,
    rng: Rng,
    /// The columns that the waiting ball has just moved by, and the ticks left of its glide.
    glide: (f32, u32),
    shift_ticks: u32,
    flash_ticks: [u32; COLUMNS],
}

impl Effects {
    pub fn new(seed: u64) -> Self {
        Self {
            sparks: Sparks::new(seed, SHARD_GRAVITY),
            rng: Rng::for_cosmetics(!seed),
            glide: (0.0, 0),
            shift_ticks: 0,
            flash_ticks: [0; COLUMNS],
        }
    }

    /// Advances by one tick, which had these `events`.
    pub fn tick(&mut self, events: &[Event]) {
        self.sparks.tick();
        for left in self.flash_ticks.iter_mut().chain([&mut self.glide.1, &mut self.shift_ticks]) {
            *left = left.saturating_sub(1);
        }
        for event in events {
            self.start(event);
        }
    }

    pub fn are_over(&self) -> bool {
        let mut timers = self.flash_ticks.iter().chain([&self.glide.1, &self.shift_ticks]);
        self.sparks.is_empty() && timers.all(|&left| left == 0)
    }

    /// The waiting ball's animated offset to the right of its slot, in columns.
    pub fn ball_lag(&self) -> f32 {
        let left = self.glide.1 as f32 / GLIDE_TICKS as f32;
        -self.glide.0 * left * left
    }

    /// The bins' animated offset to the left, in columns.
    pub fn bin_lag(&self) -> f32 {
        let left = self.shift_ticks as f32 / SHIFT_TICKS as f32;
        left * left * (3.0 - 2.0 * left)
    }

    /// From 1 as a ball lands in this bin, down to 0.
    pub fn flash(&self, column: usize) -> f32 {
        self.flash_ticks[column] as f32 / FLASH_TICKS as f32
    }

    fn start(&mut self, event: &Event) {
        match event {
            Event::Aimed { from, to } => self.glide(*from, *to),
            Event::Impact { impact, landed } => self.impact(*impact, landed),
            Event::Celebrating { seconds, balls } => self.fireworks(seconds, *balls),
            Event::BinsShifted => self.shift_ticks = SHIFT_TICKS,
            Event::BoardEmptied(balls) => {
                for &at in balls {
                    self.sparks.burst(at, 8, GOLD);
                }
            }
            Event::Dropped
            | Event::SpeedChanged(_)
            | Event::RoundEnded(_)
            | Event::LevelCleared => {}
        }
    }

    /// A ball that wraps comes in from the edge.
    fn glide(&mut self, from: usize, to: usize) {
        let columns = to as f32 - from as f32;
        let wraps = from.abs_diff(to) == COLUMNS - 1;
        self.glide = (if wraps { -columns.signum() / 2.0 } else { columns }, GLIDE_TICKS);
    }

    fn impact(&mut self, impact: Impact, Payout(landed): &Payout) {
        match impact {
            Impact::Parks { at } => {
                self.sparks.ring(at, 34.0, GOLD);
            }
            Impact::Knocks { at } => {
                self.sparks.burst(at, 5, GOLD);
            }
            Impact::Tips { at, .. } => {
                self.sparks.ring(at, 26.0, palette::PINK);
            }
            Impact::Lands { column, at } => {
                let points = landed.last().copied().unwrap_or(0);
                let color = pieces::bin_color(points);
                self.flash_ticks[column] = FLASH_TICKS;
                self.sparks.burst(at, points as usize / 3 + landed.len(), color);
                self.sparks.ring(at, 36.0 + 4.0 * landed.len() as f32, color);
                self.sparks.float(at - vec2(0.0, 26.0), format!("+{points}"), color);
            }
        }
    }

    /// Sets off the rockets that are due within `times`, of a display for this many balls.
    fn fireworks(&mut self, times: &Range<f32>, balls: usize) {
        for rocket in 0..balls * ROCKETS_PER_BALL {
            if times.contains(&(rocket as f32 * SECONDS_PER_ROCKET)) {
                let at = self.rng.point_in(SKY);
                let color = ROCKET_COLORS[rocket % ROCKET_COLORS.len()];
                self.sparks.burst(at, SHARDS_PER_ROCKET, color);
                self.sparks.ring(at, 44.0, color);
            }
        }
    }
}
