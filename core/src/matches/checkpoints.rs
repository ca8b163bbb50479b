//! Snapshots of a match, for rolling back to the last one that a remote player has seen.

use std::collections::VecDeque;
use std::time::Duration;

use crate::game::Game;
use crate::replay::RecorderPosition;

/// Enough for a round trip of several seconds.
const MAX_PENDING: usize = 64;

/// Identifies a checkpoint. Later checkpoints have greater ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CheckpointId(u64);

impl CheckpointId {
    /// The id after this one.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone)]
pub(super) struct Checkpoint {
    pub game: Box<dyn Game>,
    pub play_time: Duration,
    pub recording: RecorderPosition,
}

/// The last checkpoint that was confirmed, and the later ones that are waiting to be.
pub(super) struct Checkpoints {
    confirmed: Checkpoint,
    pending: VecDeque<(CheckpointId, Checkpoint)>,
}

impl Checkpoints {
    pub fn new(start: Checkpoint) -> Self {
        Self { confirmed: start, pending: VecDeque::new() }
    }

    pub fn confirmed(&self) -> &Checkpoint {
        &self.confirmed
    }

    pub fn latest(&self) -> &Checkpoint {
        self.pending.back().map_or(&self.confirmed, |(_, checkpoint)| checkpoint)
    }

    pub fn push(&mut self, id: CheckpointId, checkpoint: Checkpoint) {
        if self.pending.len() == MAX_PENDING {
            self.pending.pop_back();
        }
        self.pending.push_back((id, checkpoint));
    }

    /// Confirms `id` and every checkpoint before it.
    pub fn confirm(&mut self, id: CheckpointId) {
        let count = self.pending.partition_point(|(pending, _)| *pending <= id);
        if let Some((_, checkpoint)) = self.pending.drain(..count).next_back() {
            self.confirmed = checkpoint;
        }
    }

    /// Drops the pending checkpoints, and returns the confirmed one.
    pub fn roll_back(&mut self) -> Checkpoint {
        self.pending.clear();
        self.confirmed.clone()
    }
}
