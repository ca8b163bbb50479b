//! How far a player has got: the levels that they have reached and cleared, and their streak.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::daily::{Day, Streak};
use crate::game::{LevelRecord, Setup};

/// How far a player has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Their streak of daily games.
    pub streak: Streak,
    /// How many battles they have won.
    pub battles_won: u32,
    /// The Unix time, in seconds, at which they last left a server.
    pub last_seen: u64,
    /// By [`SetId`].
    sets: BTreeMap<String, SetProgress>,
}

/// Names a sequence of levels: a mode of a game, with any file that it is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetId(String);

impl SetId {
    /// The levels that a game with this setup plays.
    pub fn of(setup: &Setup) -> Self {
        let file = setup.content.as_ref().map(|content| &*content.name);
        let parts = [setup.cabinet.id, setup.mode.id].into_iter().chain(file);
        Self(parts.collect::<Vec<_>>().join("/"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SetProgress {
    /// The index of the furthest level, at any difficulty.
    reached: usize,
    /// By the id of the difficulty, and then the index of the level.
    records: BTreeMap<String, BTreeMap<usize, LevelRecord>>,
}

/// One change to the progress. Changes only ever add, so their order does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    /// This day's game was played.
    PlayedDaily(Day),
    /// A battle was won.
    WonBattle,
    /// The player left at this Unix time.
    Left(u64),
    /// The level with this index was reached.
    Reached(SetId, usize),
    /// A level was cleared, which also opens the next.
    Cleared {
        /// The levels that it is one of.
        set: SetId,
        /// The id of the difficulty.
        difficulty: &'static str,
        /// The level's index.
        level: usize,
        /// How well it went.
        record: LevelRecord,
    },
}

impl Progress {
    /// Applies a change.
    pub fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::PlayedDaily(day) => self.streak.add(day),
            ProgressChange::WonBattle => self.battles_won = self.battles_won.saturating_add(1),
            ProgressChange::Left(time) => self.last_seen = self.last_seen.max(time),
            ProgressChange::Reached(SetId(id), level) => {
                let set = self.sets.entry(id).or_default();
                set.reached = set.reached.max(level);
            }
            ProgressChange::Cleared { set: SetId(id), difficulty, level, record } => {
                let set = self.sets.entry(id).or_default();
                set.reached = set.reached.max(level + 1);
                let records = set.records.entry(difficulty.to_owned()).or_default();
                records.entry(level).and_modify(|best| best.improve(record)).or_insert(record);
            }
        }
    }

    /// The index of the furthest level that has been reached.
    pub fn reached(&self, SetId(id): &SetId) -> usize {
        self.sets.get(id).map_or(0, |set| set.reached)
    }

    /// The best results of the levels that have been cleared at this difficulty, by index.
    pub fn records(&self, SetId(id): &SetId, difficulty: &str) -> &BTreeMap<usize, LevelRecord> {
        static NONE: BTreeMap<usize, LevelRecord> = BTreeMap::new();
        self.sets.get(id).and_then(|set| set.records.get(difficulty)).unwrap_or(&NONE)
    }
}
