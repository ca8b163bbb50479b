//! Loading a snapshot of the state, and hashing it.

use serde::{Deserialize, Serialize};

use super::ball::{self, Flight};
use super::course::INTERLUDE_TICKS;
use super::flight::MAX_BALLS;
use super::state::State;
use super::tuning::Tuning;
use crate::game::{Checksum, LoadError, read_save};
use crate::geometry::{Vec2, WORLD};

const VERSION: u32 = 1;
/// Far more capsules, shots or fuses than a board can hold at once.
const MAX_THINGS: usize = 4096;

#[derive(Serialize, Deserialize)]
struct Saved<Game> {
    version: u32,
    game: Game,
}

impl State {
    /// Serializes the state, without the levels and the tuning.
    #[cfg(test)]
    pub fn save(&self) -> Option<String> {
        let saved = Saved { version: VERSION, game: self };
        if self.outcome.is_some() {
            return None;
        }
        serde_json::to_string(&saved).ok()
    }

    /// The saved game in `text`, with the levels and tuning of this one.
    pub fn load(self, text: &str) -> Result<Self, LoadError> {
        let saved: Saved<Self> = read_save(text, VERSION)?;
        let mut game = Self { tuning: self.tuning, levels: self.levels, ..saved.game };
        game.fit_to_tuning();
        if game.is_valid() { Ok(game) } else { Err(LoadError::Damaged) }
    }

    /// A game that was saved under other numbers is still the player's game.
    fn fit_to_tuning(&mut self) {
        let Tuning { speeds, paddle_widths: widths, max_lives, .. } = &self.tuning;
        self.speed = self.speed.clamp(*speeds.start(), *speeds.end());
        self.lives = self.lives.min(*max_lives);
        self.paddle.width = self.paddle.width.clamp(*widths.start(), *widths.end());
        self.paddle.x = self.paddle.clamp_x(self.paddle.x);
    }

    fn is_valid(&self) -> bool {
        let inside = |at: Vec2| WORLD.contains(at);
        let is_legal = |Flight { ball, hold, .. }: &Flight| {
            inside(ball.at)
                && ball::within_limits(ball.direction).abs_diff_eq(ball.direction, 1e-3)
                && hold.is_none_or(|hold| hold.offset.abs() <= 1.0)
        };
        self.levels.get(self.level).is_some_and(|level| level.layout == self.wall.layout)
            && self.wall.is_complete()
            && self.lives > 0
            && self.timers.are_valid()
            && self.interlude.is_none_or(|interlude| interlude.ticks <= INTERLUDE_TICKS)
            && self.flights.len() <= MAX_BALLS
            && self.flights.iter().all(is_legal)
            && self.capsules.len() + self.gun.shots.len() + self.fuses.len() <= MAX_THINGS
            && self.capsules.iter().all(|capsule| inside(capsule.at))
            && self.gun.shots.iter().all(|&tip| inside(tip))
            && self.fuses.iter().all(|fuse| self.wall.layout.contains(fuse.cell))
    }

    pub fn check(&self, sum: &mut Checksum) {
        sum.measure(self.paddle.x).count(self.streak).count(self.ticks).rng(&self.rng);
        for Flight { ball, .. } in &self.flights {
            sum.vector(ball.at).vector(ball.direction);
        }
        for (cell, _) in self.wall.bricks() {
            sum.count(cell.row as u64).count(cell.column as u64);
        }
        // Without levels and bonuses, nothing else can vary.
        if self.tuning.assists || self.rush.is_some() {
            self.check_levels_and_bonuses(sum);
        }
        if let Some(rush) = &self.rush {
            rush.check(sum);
        }
        if let Some(boss) = &self.boss {
            boss.check(sum);
        }
        if let Some(laser) = self.laser {
            sum.count(laser.charge_ticks);
        }
    }

    fn check_levels_and_bonuses(&self, sum: &mut Checksum) {
        sum.count(self.level as u64).count(self.lives).count(self.skippable);
        sum.measure(self.paddle.width).measure(self.speed).count(self.net_ticks);
        sum.count(self.stalled_ticks).count(self.gun.stock).count(self.fuses.len() as u64);
        for (_, brick) in self.wall.bricks() {
            sum.count(brick.hits_left(self.wall.clock)).count(brick.points);
        }
        for flight in &self.flights {
            sum.count(flight.idle_ticks).count(flight.hold.is_some());
        }
        for &(effect, ticks) in self.timers.running() {
            sum.count(effect as u8).count(ticks);
        }
        for &at in self.capsules.iter().map(|capsule| &capsule.at).chain(&self.gun.shots) {
            sum.vector(at);
        }
    }
}
