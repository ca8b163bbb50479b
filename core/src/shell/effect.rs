//! What the shell asks of its host.

use crate::game::ContentKind;
use crate::profile::Change;
use crate::scores::Score;
use crate::sound::Cue;

/// Something that only the host can do.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Play an effect.
    Sound(Cue),
    /// Date and store a score, and give the tables to [`Shell::set_scores`](super::Shell::set_scores).
    SaveScore(Score),
    /// Give the latest tables to [`Shell::set_scores`](super::Shell::set_scores).
    LoadScores,
    /// Store a change to the player's profile.
    Keep(Change),
    /// Store the replay of the game just played.
    SaveReplay(String),
    /// Find files of this kind, and give them to [`Shell::set_library`](super::Shell::set_library).
    ListLibrary(&'static ContentKind),
    /// Print a paragraph, if the player is playing line by line.
    Print(String),
}
