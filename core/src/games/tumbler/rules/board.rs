//! The levers, and what one dropped ball does to them.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::plan::{Plan, Ramp};
use crate::rng::Rng;

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
/// The most levers that a board has.
pub const LEVERS: usize = 13;
const LOADED_AT_START: usize = 5;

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

    /// The column that this side lies in, of a lever whose left column is `left`.
    fn column(self, left: usize) -> usize {
        left + usize::from(self == Self::Right)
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
    /// A ball rolls down a ramp.
    Slides { ball: Ball, ramp: Ramp },
    /// A ball reaches a bin.
    Lands { ball: Ball, column: usize },
}

impl Step {
    /// The ball that takes it.
    pub fn ball(self) -> Ball {
        let (Self::Parks { ball, .. }
        | Self::Tips { ball, .. }
        | Self::Slides { ball, .. }
        | Self::Lands { ball, .. }) = self;
        ball
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Board {
    /// Those that its plan has no place for stay empty.
    pub levers: [Lever; LEVERS],
    /// A snapshot is always of the first rules, which have one board.
    #[serde(skip)]
    pub plan: &'static Plan,
}

impl Board {
    /// The board at the start of a level.
    pub fn dealt(plan: &'static Plan, rng: &mut Rng) -> Self {
        let mut loads: [bool; LEVERS] = std::array::from_fn(|lever| lever < LOADED_AT_START);
        shuffle(&mut loads[..plan.levers.len()], rng);
        let mut side = || if rng.chance(0.5) { Side::Left } else { Side::Right };
        Self { levers: loads.map(|loaded| Lever { platform: side(), loaded }), plan }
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
            let Some((lever, from)) = self.lever_at(row, column) else {
                let ramp = self.plan.ramps.iter().find(|it| (it.row, it.column) == (row, column));
                steps.extend(ramp.map(|&ramp| Step::Slides { ball, ramp }));
                moving.push_back((ball, row + 1, ramp.map_or(column, |ramp| ramp.exit())));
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
                let (_, left) = self.plan.levers[lever];
                moving.push_back((ball, row + 1, trigger.column(left)));
                moving.extend(freed.map(|freed| (freed, row + 1, platform.column(left))));
                steps.push(Step::Tips { ball, lever, from, trigger, freed });
            }
        }
        steps
    }

    fn lever_at(&self, row: usize, column: usize) -> Option<(usize, Side)> {
        let places = self.plan.levers;
        let mut sides =
            (0..places.len()).flat_map(|lever| [(lever, Side::Left), (lever, Side::Right)]);
        sides
            .find(|&(lever, side)| places[lever].0 == row && side.column(places[lever].1) == column)
    }
}

pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last + 1));
    }
}
