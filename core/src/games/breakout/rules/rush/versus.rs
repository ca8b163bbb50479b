//! Rush against rivals: large cuts send rows, and their rows arrive after a warning.

use std::collections::VecDeque;

use crate::game::Checksum;
use crate::time::ticks;

/// A rival's rows are announced for this long, and can be cancelled meanwhile.
pub const WARNING_TICKS: u32 = ticks(2.0);
/// The least piece that is worth one row, two and so on.
pub const BRICKS_FOR_ROWS: [usize; 3] = [9, 15, 24];
/// More than would end any game.
const MAX_INCOMING_ROWS: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Versus {
    pub rows_sent: u32,
    /// The ticks until each announced row lands, the soonest first.
    incoming: VecDeque<u32>,
}

impl Versus {
    pub fn incoming_rows(&self) -> usize {
        self.incoming.len()
    }

    /// How near the next row is to landing, from 0 to 1.
    pub fn imminence(&self) -> f32 {
        self.incoming.front().map_or(0.0, |&left| 1.0 - left as f32 / WARNING_TICKS as f32)
    }

    pub(super) fn receive(&mut self, rows: u8) {
        self.incoming.resize(
            (self.incoming.len() + usize::from(rows)).min(MAX_INCOMING_ROWS),
            WARNING_TICKS,
        );
    }

    /// Spends a piece that has been cut loose. Returns the rows that it cancels, and those it sends.
    pub(super) fn answer(&mut self, bricks: usize, is_clean: bool) -> (usize, usize) {
        let worth = BRICKS_FOR_ROWS.partition_point(|&least| least <= bricks);
        // A clean cut that is too small to attack with still defends.
        let cancelled = worth.max(usize::from(is_clean)).min(self.incoming.len());
        self.incoming.drain(..cancelled);
        let sent = worth.saturating_sub(cancelled);
        self.rows_sent += sent as u32;
        (cancelled, sent)
    }

    /// Advances one tick, and returns the rows that land in it.
    pub(super) fn tick(&mut self) -> u32 {
        for left in &mut self.incoming {
            *left -= 1;
        }
        let landed = self.incoming.partition_point(|&left| left == 0);
        self.incoming.drain(..landed).count() as u32
    }

    pub(super) fn check(&self, sum: &mut Checksum) {
        sum.count(self.rows_sent).count(self.incoming.len() as u64);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_land_two_seconds_after_they_are_announced_unless_a_cut_cancels_them() {
        let mut versus = Versus::default();
        versus.receive(3);
        assert_eq!([versus.answer(3, false), versus.answer(4, true)], [(0, 0), (1, 0)]);
        let landings: Vec<u32> = (0..2 * WARNING_TICKS).map(|_| versus.tick()).collect();
        assert_eq!((landings[WARNING_TICKS as usize - 1], landings.iter().sum()), (2, 2));
        versus.receive(1);
        assert_eq!((versus.answer(24, false), versus.rows_sent), ((1, 2), 2));
    }
}
