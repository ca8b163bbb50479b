//! The thirteen levers, and what one dropped ball does to them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rng::Rng;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
pub const LEVERS: usize = 13;
const LOADED_AT_START: usize = 5;

/// The row and the left column of each lever, in reading order.
#[rustfmt::skip]
pub const PLACES: [(usize, usize); LEVERS] = [
    (0, 0), (0, 2), (0, 4),
        (1, 1), (1, 3),
    (2, 0), (2, 2), (2, 4),
        (3, 1), (3, 3),
    (4, 0), (4, 2), (4, 4),
];

/// Tells the balls of a round apart. One that starts it parked has the number of its lever.
pub type Ball = usize;
/// The ball that the player drops.
pub const DROPPED: Ball = LEVERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Its direction along x.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    /// The column that this side of `lever` lies in.
    pub fn column(self, lever: usize) -> usize {
        PLACES[lever].1 + usize::from(self == Self::Right)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lever {
    /// The side that can hold a ball. The other is the trigger.
    pub platform: Side,
    pub loaded: bool,
}

/// One thing that happens in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A ball comes to rest on the platform, which is on `side`.
    Parks { ball: Ball, lever: usize, side: Side },
    /// A ball that came down on side `from` leaves by the `trigger`, and flips the lever.
    Tips { ball: Ball, lever: usize, from: Side, trigger: Side, freed: Option<Ball> },
    /// A ball reaches a bin.
    Lands { ball: Ball, column: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Board {
    pub levers: [Lever; LEVERS],
}

impl Board {
    /// The board at the start of a level.
    pub fn dealt(rng: &mut Rng) -> Self {
        let mut loads: [bool; LEVERS] = std::array::from_fn(|lever| lever < LOADED_AT_START);
        shuffle(&mut loads, rng);
        let mut side = || if rng.chance(0.5) { Side::Left } else { Side::Right };
        Self { levers: loads.map(|loaded| Lever { platform: side(), loaded }) }
    }

    pub fn parked(&self) -> usize {
        self.levers.iter().filter(|lever| lever.loaded).count()
    }

    /// Drops a ball in `slot`, and returns the resulting steps in order.
    pub fn drop_ball(&mut self, slot: usize) -> Vec<Step> {
        let mut holders: [Ball; LEVERS] = std::array::from_fn(|lever| lever);
        let mut moving = VecDeque::from([(DROPPED, 0, slot)]);
        let mut steps = Vec::new();
        while let Some((ball, row, column)) = moving.pop_front() {
            if row == ROWS {
                steps.push(Step::Lands { ball, column });
                continue;
            }
            let Some((lever, from)) = lever_at(row, column) else {
                moving.push_back((ball, row + 1, column));
                continue;
            };
            let Lever { platform, loaded } = self.levers[lever];
            if from == platform && !loaded {
                self.levers[lever].loaded = true;
                holders[lever] = ball;
                steps.push(Step::Parks { ball, lever, side: platform });
            } else {
                let (trigger, freed) = (platform.other(), loaded.then_some(holders[lever]));
                self.levers[lever] = Lever { platform: trigger, loaded: false };
                moving.push_back((ball, row + 1, trigger.column(lever)));
                moving.extend(freed.map(|freed| (freed, row + 1, platform.column(lever))));
                steps.push(Step::Tips { ball, lever, from, trigger, freed });
            }
        }
        steps
    }
}

fn lever_at(row: usize, column: usize) -> Option<(usize, Side)> {
    let mut sides = (0..LEVERS).flat_map(|lever| [(lever, Side::Left), (lever, Side::Right)]);
    sides.find(|&(lever, side)| PLACES[lever].0 == row && side.column(lever) == column)
}

pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last + 1));
    }
}
