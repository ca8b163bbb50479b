//! What is remembered of one player: name, settings and unfinished games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::{Cabinet, Content, Setup, first_rules, is_first_rules};

/// Beyond this many unfinished games of one kind, the shortest is dropped.
pub(crate) const MAX_SAVES_PER_GAME: usize = 5;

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
    #[serde(rename = "suspended", skip_serializing_if = "Vec::is_empty")]
    pub saved_games: Vec<SavedGame>,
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
            saved_games: Vec::new(),
        }
    }
}

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    game: String,
    mode: String,
    difficulty: Option<String>,
    #[serde(default = "first_rules", skip_serializing_if = "is_first_rules")]
    rules: u32,
    seed: u64,
    /// Its points so far.
    pub score: u32,
    /// How long it has been played.
    pub seconds: u32,
    content: Option<Content>,
    state: String,
}

impl SavedGame {
    /// The game that began with `setup`, and has reached `state`.
    pub fn new(setup: &Setup, state: String, score: u32, seconds: u32) -> Self {
        Self {
            game: setup.cabinet.id.to_owned(),
            mode: setup.mode.id.to_owned(),
            difficulty: setup.difficulty.map(|difficulty| difficulty.id.to_owned()),
            rules: setup.rules,
            seed: setup.seed,
            score,
            seconds,
            content: setup.content.clone(),
            state,
        }
    }

    /// The setup that goes on with it, if it is a game of `cabinet`.
    pub fn setup(&self, cabinet: &'static Cabinet) -> Option<Setup> {
        if cabinet.id != self.game {
            return None;
        }
        let mode = cabinet.mode(&self.mode)?;
        let new = Setup::new(cabinet, self.seed).in_mode(mode);
        Some(Setup {
            rules: self.rules,
            difficulty: self
                .difficulty
                .as_deref()
                .and_then(|id| mode.difficulty(id))
                .or(new.difficulty),
            content: self.content.clone(),
            saved_state: Some(self.state.clone()),
            ..new
        })
    }
}

/// One change to a profile. Changes are stored one by one, so that two programs that run at once
/// do not undo each other's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProfileChange {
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
    SaveGame(SavedGame),
    /// A saved game has been resumed and played on.
    DeleteGame(SavedGame),
}

impl Profile {
    /// Applies a change.
    pub fn apply(&mut self, change: ProfileChange) {
        match change {
            ProfileChange::Name(name) => self.name = Some(name),
            ProfileChange::Sound(on) => self.sound = on,
            ProfileChange::Music(on) => self.music = on,
            ProfileChange::FollowPointer(on) => self.follow_pointer = on,
            ProfileChange::Difficulty(id) => self.difficulty = Some(id.to_owned()),
            ProfileChange::Note { game, key, value } => {
                self.notes.entry(game.to_owned()).or_default().insert(key, value);
            }
            ProfileChange::SaveGame(new) => {
                let same_game =
                    || self.saved_games.iter().enumerate().filter(|(_, old)| old.game == new.game);
                if same_game().count() >= MAX_SAVES_PER_GAME
                    && let Some((shortest, _)) =
                        same_game().min_by_key(|(_, old)| (old.seconds, old.score))
                {
                    self.saved_games.remove(shortest);
                }
                self.saved_games.push(new);
            }
            ProfileChange::DeleteGame(outdated) => {
                self.saved_games.retain(|kept| *kept != outdated)
            }
        }
    }
}
