//! The way from one level to the next, and to the end.

use serde::{Deserialize, Serialize};

use super::boss::Boss;
use super::event::Event;
use super::finale::Attempt;
use super::level::LevelInfo;
use super::state::State;
use super::tuning::{self, Scoring};
use crate::game::Outcome;
use crate::geometry::Rect;
use crate::time::ticks;

pub const INTERLUDE_TICKS: u32 = ticks(1.6);
/// Long enough to read a level's stars.
const FINALE_INTERLUDE_TICKS: u32 = ticks(2.8);
pub const ENDING_TICKS: u32 = ticks(17.0);
/// A player who is still clicking at the last boss does not mean to skip the ending.
const ENDING_UNSKIPPABLE_TICKS: u32 = ticks(4.0);
const TICKS_PER_FIREWORK: u32 = ticks(0.7);
const FIREWORKS: Rect = Rect::new(40.0, 40.0, 560.0, 300.0);
/// Without a finale, a level can be skipped when less than this share of its bricks is left.
const NEARLY_CLEARED_PERCENT: usize = 20;

/// The moment between two levels, or the ending after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interlude {
    pub ticks: u32,
    /// What the level paid.
    pub points: u32,
}

impl State {
    pub fn level_info(&self) -> &LevelInfo {
        &self.levels[self.level]
    }

    /// Whether nothing is left to play but an interlude or the ending.
    pub fn has_finished_last_level(&self) -> bool {
        self.interlude.is_some() && self.following_level().is_none()
    }

    /// Gives whatever help the wall now calls for.
    pub(super) fn offer_help(&mut self) {
        if self.tuning.assists && !self.skippable && self.boss.is_none() {
            let at_first = self.level_info().bricks_to_clear;
            let is_nearly_cleared =
                self.wall.originals_left() * 100 < at_first * NEARLY_CLEARED_PERCENT;
            self.skippable = (is_nearly_cleared && !self.tuning.finale) || self.wall.is_sealed();
        }
        self.grant_laser();
    }

    pub(super) fn clear_level(&mut self) {
        let points = match self.tuning.scoring {
            Scoring::Streaks => {
                self.score = self.score.saturating_add(self.time_bonus());
                self.time_bonus()
            }
            Scoring::Percent(_) => self.add_points(tuning::POINTS_PER_LEVEL),
        };
        if self.tuning.finale || self.following_level().is_some() {
            let ticks = if self.tuning.finale { FINALE_INTERLUDE_TICKS } else { INTERLUDE_TICKS };
            self.interlude = Some(Interlude { ticks, points });
            self.events.push(Event::Cleared);
        } else {
            self.next_level();
        }
    }

    pub(super) fn tick_interlude(&mut self, Interlude { ticks, points }: Interlude, hurries: bool) {
        let is_skipped =
            self.is_ending && hurries && ENDING_TICKS - ticks > ENDING_UNSKIPPABLE_TICKS;
        if ticks == 0 || is_skipped {
            return self.next_level();
        }
        self.interlude = Some(Interlude { ticks: ticks - 1, points });
        if self.is_ending && ticks.is_multiple_of(TICKS_PER_FIREWORK) {
            self.events.push(Event::Firework(self.rng.point_in(FIREWORKS)));
        }
    }

    pub(super) fn next_level(&mut self) {
        self.interlude = None;
        let has_ending = self.level_info().world.is_some() && !self.is_practice;
        match self.following_level() {
            Some(level) => self.enter_level(level),
            None if has_ending && !self.is_ending => {
                self.await_serve();
                (self.is_ending, self.interlude) =
                    (true, Some(Interlude { ticks: ENDING_TICKS, points: 0 }));
            }
            None => {
                self.outcome = Some(Outcome::Won);
                self.events.push(Event::Won);
            }
        }
    }

    pub(super) fn enter_level(&mut self, level: usize) {
        self.level = level;
        self.wall = self.levels.wall(level);
        self.boss = self.level_info().boss.map(Boss::new);
        self.attempt = Attempt { score_before: self.score, has_lost_life: false };
        self.laser = None;
        self.fuses.clear();
        self.stalled_ticks = 0;
        self.skippable = false;
        self.offer_help();
        self.await_serve();
    }

    fn following_level(&self) -> Option<usize> {
        if self.is_practice { None } else { self.levels.next_playable(self.level + 1) }
    }
}
