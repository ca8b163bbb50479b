//! What is remembered of one player: name, settings and unfinished games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Cabinet, Content, Setup};

/// With more unfinished games of one kind than this, the one that was played least makes way.
pub(crate) const MAX_SUSPENDED_PER_GAME: usize = 5;

/// What is remembered of one player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// The last name used, once the player has chosen one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether there is any sound.
    pub sound: bool,
    /// Whether there is music.
    pub music: bool,
    /// Whether games follow the pointer with no button held.
    pub follow_pointer: bool,
    /// The id of the last difficulty chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<String>,
    /// What each game asked to have remembered, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub notes: BTreeMap<String, BTreeMap<String, String>>,
    /// Unfinished games, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub suspended: Vec<Suspended>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: None,
            sound: true,
            music: true,
            follow_pointer: false,
            difficulty: None,
            notes: BTreeMap::new(),
            suspended: Vec::new(),
        }
    }
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspended {
    game: String,
    mode: String,
    difficulty: Option<String>,
    seed: u64,
    /// Its points so far.
    pub score: u32,
    /// How long it has been played.
    pub seconds: u32,
    content: Option<Content>,
    state: String,
}

impl Suspended {
    /// The game that began with `setup` and was suspended as `state`, with no points or time yet.
    pub fn new(setup: &Setup, state: String) -> Self {
        Self {
            game: setup.cabinet.id.to_owned(),
            mode: setup.mode.id.to_owned(),
            difficulty: setup.difficulty.map(|difficulty| difficulty.id.to_owned()),
            seed: setup.seed,
            score: 0,
            seconds: 0,
            content: setup.content.clone(),
            state,
        }
    }

    /// This game, with its points and time so far.
    pub fn after(self, score: u32, seconds: u32) -> Self {
        Self { score, seconds, ..self }
    }

    /// The setup that goes on with it, if it is a game of `cabinet`.
    pub fn setup(&self, cabinet: &'static Cabinet) -> Option<Setup> {
        let mode = cabinet.mode(&self.mode).filter(|_| cabinet.id == self.game)?;
        Some(Setup {
            difficulty: self.difficulty.as_deref().and_then(|id| mode.difficulty(id)),
            content: self.content.clone(),
            resumed: Some(self.state.clone()),
            ..Setup::new(cabinet, self.seed).in_mode(mode)
        })
    }
}

/// One change to a profile. Changes are stored one by one, so that two programs that run at once
/// do not undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A new name.
    Name(String),
    /// Sound on or off.
    Sound(bool),
    /// Music on or off.
    Music(bool),
    /// Following the pointer on or off.
    FollowPointer(bool),
    /// The id of a difficulty that was chosen.
    Difficulty(&'static str),
    /// A game's note.
    Note {
        /// The game's id.
        game: &'static str,
        /// What the note is about.
        key: String,
        /// What it says.
        value: String,
    },
    /// A game was left unfinished.
    Suspend(Suspended),
    /// A suspended game has been played on.
    Forget(Suspended),
}

impl Profile {
    /// Makes a change.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Name(name) => self.name = Some(name),
            Change::Sound(on) => self.sound = on,
            Change::Music(on) => self.music = on,
            Change::FollowPointer(on) => self.follow_pointer = on,
            Change::Difficulty(id) => self.difficulty = Some(id.to_owned()),
            Change::Note { game, key, value } => {
                self.notes.entry(game.to_owned()).or_default().insert(key, value);
            }
            Change::Suspend(new) => {
                let alike =
                    || self.suspended.iter().enumerate().filter(|(_, old)| old.game == new.game);
                let least =
                    alike().min_by_key(|(_, old)| (old.seconds, old.score)).map(|(place, _)| place);
                if let Some(place) = least.filter(|_| alike().count() >= MAX_SUSPENDED_PER_GAME) {
                    self.suspended.remove(place);
                }
                self.suspended.push(new);
            }
            Change::Forget(outdated) => self.suspended.retain(|kept| *kept != outdated),
        }
    }
}
