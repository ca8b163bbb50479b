//! The numbers that differ between the three difficulties, for each rules version.

use std::ops::Range;

use crate::game::{Difficulty, RulesTable, Setup};

/// The difficulty that the game had before it had a choice.
pub const NORMAL_ID: &str = "normal";

pub const DIFFICULTIES: &[Difficulty] = &[
    Difficulty { id: "easy", name: "Easy", description: "5 lives, slow rocks, few aliens" },
    Difficulty { id: NORMAL_ID, name: "Normal", description: "3 lives, aimed fire from level 3" },
    Difficulty { id: "hard", name: "Hard", description: "3 lives, fast rocks, sharp aliens" },
];

#[derive(Debug)]
pub struct Tuning {
    pub lives: u32,
    /// Multiplies the speed of every asteroid.
    pub rock_speed_factor: f32,
    /// How long the field is free of aliens.
    pub alien_absence_seconds: Range<f32>,
    pub small_alien: Option<SmallAlien>,
}

/// When the small alien comes, and how well it shoots.
#[derive(Clone, Copy, Debug)]
pub struct SmallAlien {
    pub first_level: u32,
    /// The chance that an alien is a small one, from that level on.
    pub chance: f32,
    /// How far a shot may stray to either side.
    pub spread_radians: f32,
    /// Whether it aims where the ship is going, and not where it is.
    pub leads: bool,
}

const EASY: Tuning = Tuning {
    lives: 5,
    rock_speed_factor: 0.75,
    alien_absence_seconds: 20.0..32.0,
    small_alien: Some(SmallAlien {
        first_level: 5,
        chance: 0.35,
        spread_radians: 0.3,
        leads: false,
    }),
};
const FIRST: Tuning = Tuning {
    lives: 3,
    rock_speed_factor: 1.0,
    alien_absence_seconds: 14.0..24.0,
    small_alien: None,
};
pub const NORMAL: Tuning = Tuning {
    small_alien: Some(SmallAlien {
        first_level: 3,
        chance: 0.5,
        spread_radians: 0.18,
        leads: false,
    }),
    ..FIRST
};
const HARD: Tuning = Tuning {
    lives: 3,
    rock_speed_factor: 1.3,
    alien_absence_seconds: 10.0..17.0,
    small_alien: Some(SmallAlien {
        first_level: 2,
        chance: 0.65,
        spread_radians: 0.08,
        leads: true,
    }),
};

/// One version of the rules.
#[derive(Debug)]
pub struct Version {
    easy: Tuning,
    normal: Tuning,
    hard: Tuning,
}

pub static VERSIONS: RulesTable<Version> = RulesTable {
    first: Version { easy: FIRST, normal: FIRST, hard: FIRST },
    later: &[Version { easy: EASY, normal: NORMAL, hard: HARD }],
};

impl Tuning {
    /// The tuning for a setup's rules version and difficulty.
    pub fn of(setup: &Setup) -> &'static Self {
        let version = VERSIONS.row(setup.rules);
        match setup.difficulty_id() {
            "easy" => &version.easy,
            "hard" => &version.hard,
            _ => &version.normal,
        }
    }
}
