//! A hash of a game's state.

use crate::geometry::Vec2;
use crate::rng::Rng;

/// Hashes a game's state identically on every platform, so that a replay can detect a desync.
#[derive(Clone, Debug, Default)]
pub struct Checksum(crc32fast::Hasher);

impl Checksum {
    /// Adds an integer or a flag.
    pub fn count(&mut self, count: impl Into<u64>) -> &mut Self {
        self.0.update(&count.into().to_le_bytes());
        self
    }

    /// Adds a float, bit for bit.
    pub fn measure(&mut self, measure: f32) -> &mut Self {
        self.count(measure.to_bits())
    }

    /// Adds a position or a velocity.
    pub fn vector(&mut self, vector: Vec2) -> &mut Self {
        self.measure(vector.x).measure(vector.y)
    }

    /// Adds text.
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.0.update(text.as_bytes());
        self.count(text.len() as u64)
    }

    /// Adds the state of a random number generator.
    pub fn rng(&mut self, rng: &Rng) -> &mut Self {
        self.count(rng.clone().bits())
    }

    /// The hash.
    pub fn finish(self) -> u32 {
        self.0.finalize()
    }
}
