//! All that moves and changes nothing: sparks, flashes and slides.

use std::ops::Range;

use super::board::{COLUMNS, PLACES};
use super::layout;
use super::pieces::{self, GOLD};
use super::show::{Beat, Show};
use super::sounds;
use super::table::Haul;
use crate::geometry::{Rect, vec2};
use crate::rng::Rng;
use crate::scene::{Color, palette};
use crate::sound::Cue;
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

    pub fn tick(&mut self) {
        self.sparks.tick();
        for left in self.flash_ticks.iter_mut().chain([&mut self.glide.1, &mut self.shift_ticks]) {
            *left = left.saturating_sub(1);
        }
    }

    pub fn are_over(&self) -> bool {
        let mut timers = self.flash_ticks.iter().chain([&self.glide.1, &self.shift_ticks]);
        self.sparks.is_empty() && timers.all(|&left| left == 0)
    }

    /// How many columns the waiting ball is to the right of its slot.
    pub fn ball_lag(&self) -> f32 {
        let left = self.glide.1 as f32 / GLIDE_TICKS as f32;
        -self.glide.0 * left * left
    }

    /// How many columns the bins are to the left of their places.
    pub fn bin_lag(&self) -> f32 {
        let left = self.shift_ticks as f32 / SHIFT_TICKS as f32;
        left * left * (3.0 - 2.0 * left)
    }

    /// From 1 as a ball lands in this bin, down to 0.
    pub fn flash(&self, column: usize) -> f32 {
        self.flash_ticks[column] as f32 / FLASH_TICKS as f32
    }

    /// A ball that wraps comes in from the edge.
    pub fn glide(&mut self, from: usize, to: usize) {
        let columns = to as f32 - from as f32;
        let wraps = from.abs_diff(to) == COLUMNS - 1;
        self.glide = (if wraps { -columns.signum() / 2.0 } else { columns }, GLIDE_TICKS);
    }

    pub fn shift_bins(&mut self) {
        self.shift_ticks = SHIFT_TICKS;
    }

    /// Marks a beat, and gives its sound. `haul` already holds any ball that it lands.
    pub fn beat(&mut self, beat: Beat, haul: Option<&Haul>) -> Cue {
        match beat {
            Beat::Parks { at } => {
                self.sparks.ring(at, 34.0, GOLD);
                sounds::PARK
            }
            Beat::Knocks { at } => {
                self.sparks.burst(at, 5, GOLD);
                sounds::KNOCK
            }
            Beat::Tips { lever } => {
                self.sparks.ring(layout::pivot(lever), 26.0, palette::PINK);
                sounds::tip(PLACES[lever].0)
            }
            Beat::Lands { column, at } => {
                let landed = haul.map_or(&[][..], |haul| &haul.0);
                let points = landed.last().copied().unwrap_or(0);
                let color = pieces::bin_color(points);
                self.flash_ticks[column] = FLASH_TICKS;
                self.sparks.burst(at, points as usize / 3 + landed.len(), color);
                self.sparks.ring(at, 36.0 + 4.0 * landed.len() as f32, color);
                self.sparks.float(at - vec2(0.0, 26.0), format!("+{points}"), color);
                sounds::bin(landed.len())
            }
        }
    }

    /// Sets off the rockets that are due within `times`, of a display for this many balls.
    pub fn fireworks(&mut self, times: Range<f32>, balls: usize) {
        for rocket in 0..balls * ROCKETS_PER_BALL {
            if times.contains(&(rocket as f32 * SECONDS_PER_ROCKET)) {
                let at = self.rng.within(SKY);
                let color = ROCKET_COLORS[rocket % ROCKET_COLORS.len()];
                self.sparks.burst(at, SHARDS_PER_ROCKET, color);
                self.sparks.ring(at, 44.0, color);
            }
        }
    }

    /// Bursts the balls that a cleared level leaves behind.
    pub fn sweep_away(&mut self, show: &Show) {
        for actor in show.actors() {
            self.sparks.burst(actor.path.end, 8, GOLD);
        }
    }
}
