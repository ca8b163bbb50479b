//! All that differs between Classic and the three difficulties.

use std::ops::RangeInclusive;

use crate::game::Difficulty;

/// Each this many bricks of a streak raise Classic's multiplier by one.
pub const BRICKS_PER_MULTIPLE: u32 = 4;
pub const MAX_MULTIPLIER: u32 = 8;
/// A win of Classic pays for every second that is left of this.
pub const PAR_SECONDS: u32 = 600;
pub const POINTS_PER_SECOND_UNDER_PAR: u32 = 25;
/// What a level pays when it is cleared and not skipped.
pub const POINTS_PER_LEVEL: u32 = 5000;

/// What points are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Streaks multiply them, and a quick win adds more.
    Streaks,
    /// This many percent of their face value, and each level that is cleared adds more.
    Percent(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub lives: u32,
    pub max_lives: u32,
    pub paddle_width: f32,
    /// How far bonuses can change that width.
    pub paddle_widths: RangeInclusive<f32>,
    /// From the serve to the end of a long rally, in units a second.
    pub speeds: RangeInclusive<f32>,
    pub scoring: Scoring,
    /// Whether idle balls come back, last bricks are pointed out and levels can be skipped.
    pub helps: bool,
}

pub const CLASSIC: Rules = Rules {
    lives: 1,
    max_lives: 1,
    paddle_width: 96.0,
    paddle_widths: 96.0..=96.0,
    speeds: 240.0..=240.0,
    scoring: Scoring::Streaks,
    helps: false,
};
pub const EASY: Rules = Rules {
    lives: 7,
    max_lives: 9,
    paddle_width: 132.0,
    paddle_widths: 96.0..=240.0,
    speeds: 200.0..=280.0,
    scoring: Scoring::Percent(80),
    helps: true,
};
pub const NORMAL: Rules = Rules {
    lives: 5,
    max_lives: 7,
    paddle_width: 96.0,
    paddle_widths: 60.0..=186.0,
    speeds: 240.0..=370.0,
    scoring: Scoring::Percent(100),
    helps: true,
};
pub const HARD: Rules = Rules {
    lives: 3,
    max_lives: 5,
    paddle_width: 78.0,
    paddle_widths: 42.0..=132.0,
    speeds: 300.0..=460.0,
    scoring: Scoring::Percent(130),
    helps: true,
};

pub const DIFFICULTIES: &[Difficulty] = &[
    Difficulty { id: "easy", name: "Easy", blurb: "7 lives, wide paddle, gentle ball" },
    Difficulty { id: "normal", name: "Normal", blurb: "5 lives, Classic's paddle" },
    Difficulty { id: "hard", name: "Hard", blurb: "3 lives, narrow paddle, fast ball" },
];

impl Rules {
    /// The rules of one of the [`DIFFICULTIES`].
    pub fn of(difficulty: Option<&Difficulty>) -> Self {
        match difficulty.map(|difficulty| difficulty.id) {
            Some("easy") => EASY,
            Some("hard") => HARD,
            _ => NORMAL,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        CLASSIC
    }
}
