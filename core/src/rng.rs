//! Seeded random numbers that are the same on every platform.

use std::ops::Range;

use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::geometry::{Rect, Vec2};

/// A stream of random numbers.
///
/// Replays depend on every value, so numbers are derived here from the raw output of PCG and not
/// by a library's distributions, which may change between its versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    /// The stream that decides what happens in a game.
    pub fn for_rules(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    /// A separate stream, so that an extra spark never changes a game.
    pub fn for_cosmetics(seed: u64) -> Self {
        Self(Pcg32::new(seed, 2))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..limit`, or zero if `limit` is.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// A number in `range`.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        let fraction = (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32;
        range.start + (range.end - range.start) * fraction
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0..1.0) < probability
    }

    /// A point in `area`.
    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        area.at(self.between(0.0..1.0), self.between(0.0..1.0))
    }

    /// A vector of length one.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0..std::f32::consts::TAU))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_and_cosmetics_draw_from_different_streams() {
        assert_eq!(Rng::for_rules(7).bits(), Rng::for_rules(7).bits());
        assert_ne!(Rng::for_rules(7).bits(), Rng::for_cosmetics(7).bits());
    }

    #[test]
    fn numbers_fill_their_range_and_stay_in_it() {
        let mut rng = Rng::for_rules(1);
        let mut seen = [false; 6];
        for _ in 0..1000 {
            seen[rng.below(6)] = true;
            assert!((2.0..=5.0).contains(&rng.between(2.0..5.0)));
        }
        assert_eq!(seen, [true; 6]);
    }
}
