//! The numbers that differ between Classic and the three difficulties, for each rules version.

use std::ops::RangeInclusive;

use super::level::LevelInfo;
use crate::game::{Difficulty, RulesTable, Setup};

/// Each this many bricks of a streak raise Classic's multiplier by one.
pub const BRICKS_PER_MULTIPLE: u32 = 4;
pub const MAX_MULTIPLIER: u32 = 8;
/// A win of Classic pays for every second that is left of this.
pub const PAR_SECONDS: u32 = 600;
pub const POINTS_PER_SECOND_UNDER_PAR: u32 = 25;
/// What a level pays when it is cleared and not skipped.
pub const POINTS_PER_LEVEL: u32 = 5000;

/// How points are multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Streaks multiply them, and a quick win adds more.
    Streaks,
    /// This many percent of their face value, and each level that is cleared adds more.
    Percent(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub lives: u32,
    pub max_lives: u32,
    pub paddle_width: f32,
    /// How far bonuses can change that width.
    pub paddle_widths: RangeInclusive<f32>,
    /// From the serve to the end of a long rally, in units a second.
    pub speeds: RangeInclusive<f32>,
    pub scoring: Scoring,
    /// Whether idle balls come back, last bricks are pointed out and levels can be skipped.
    pub assists: bool,
    /// Whether a laser comes for the last bricks, and levels give stars.
    pub finale: bool,
}

pub const CLASSIC: Tuning = Tuning {
    lives: 1,
    max_lives: 1,
    paddle_width: 96.0,
    paddle_widths: 96.0..=96.0,
    speeds: 240.0..=240.0,
    scoring: Scoring::Streaks,
    assists: false,
    finale: false,
};
pub const RUSH: Tuning = Tuning {
    lives: 1,
    max_lives: 1,
    paddle_width: 104.0,
    paddle_widths: 86.0..=140.0,
    speeds: 330.0..=400.0,
    scoring: Scoring::Percent(100),
    assists: false,
    finale: false,
};
pub const EASY: Tuning = Tuning {
    lives: 7,
    max_lives: 9,
    paddle_width: 132.0,
    paddle_widths: 96.0..=240.0,
    speeds: 200.0..=280.0,
    scoring: Scoring::Percent(80),
    assists: true,
    finale: false,
};
pub const NORMAL: Tuning = Tuning {
    lives: 5,
    max_lives: 7,
    paddle_width: 96.0,
    paddle_widths: 60.0..=186.0,
    speeds: 240.0..=370.0,
    scoring: Scoring::Percent(100),
    assists: true,
    finale: false,
};
pub const HARD: Tuning = Tuning {
    lives: 3,
    max_lives: 5,
    paddle_width: 78.0,
    paddle_widths: 42.0..=132.0,
    speeds: 300.0..=460.0,
    scoring: Scoring::Percent(130),
    assists: true,
    finale: false,
};

pub const RUSH_ID: &str = "rush";
pub const BATTLE_ID: &str = "battle";

pub const DIFFICULTIES: &[Difficulty] = &[
    Difficulty { id: "easy", name: "Easy", description: "7 lives, wide paddle, gentle ball" },
    Difficulty { id: "normal", name: "Normal", description: "5 lives, Classic's paddle" },
    Difficulty { id: "hard", name: "Hard", description: "3 lives, narrow paddle, fast ball" },
];

/// One version of the rules.
#[derive(Debug)]
pub struct Version {
    classic: Tuning,
    rush: Tuning,
    easy: Tuning,
    normal: Tuning,
    hard: Tuning,
    /// Whether the Campaign is in worlds, with bosses.
    pub has_worlds: bool,
}

pub static VERSIONS: RulesTable<Version> = RulesTable {
    first: Version {
        classic: CLASSIC,
        rush: RUSH,
        easy: EASY,
        normal: NORMAL,
        hard: HARD,
        has_worlds: false,
    },
    later: &[Version {
        classic: CLASSIC,
        rush: RUSH,
        easy: Tuning { finale: true, ..EASY },
        normal: Tuning { finale: true, ..NORMAL },
        hard: Tuning { finale: true, ..HARD },
        has_worlds: true,
    }],
};

impl Tuning {
    /// The tuning for a setup's rules version and difficulty.
    pub fn of(setup: &Setup) -> Self {
        let version = VERSIONS.row(setup.rules);
        match setup.difficulty.map(|difficulty| difficulty.id) {
            None if matches!(setup.mode.id, RUSH_ID | BATTLE_ID) => &version.rush,
            None => &version.classic,
            Some("easy") => &version.easy,
            Some("hard") => &version.hard,
            Some(_) => &version.normal,
        }
        .clone()
    }

    /// The time to beat on `level`, for its third star.
    pub fn par_seconds(&self, level: &LevelInfo) -> u32 {
        let seconds = level.par_seconds as f32 * NORMAL.speeds.start() / self.speeds.start();
        (seconds as u32).next_multiple_of(5)
    }
}

impl Default for Tuning {
    fn default() -> Self {
        CLASSIC
    }
}
