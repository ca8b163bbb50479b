//! A game in progress.

use dyn_clone::DynClone;

use super::checksum::Checksum;
use crate::input::Input;
use crate::scene::Scene;
use crate::sound::Cue;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// YOU WIN.
    Won,
    /// GAME OVER.
    Lost,
    /// The player chose to stop, and goes back to the menu with no end screen.
    Left,
}

/// Something that a game asks of the world outside it.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// Play an effect.
    Sound(Cue),
    /// Keep a note, which later games find in [`Setup::notes`](super::Setup::notes).
    Remember {
        /// One lower-case word.
        key: String,
        /// What to keep.
        value: String,
    },
    /// A paragraph for a player who is playing line by line.
    Print(String),
}

/// A game in progress. Its setup and its inputs decide everything in it.
///
/// It is cloned several times a second so that a stalled connection can be wound back, so large
/// things that never change belong in an `Arc`.
pub trait Game: DynClone + Send {
    /// Advances one tick. After the outcome only effects may move, until the game is at rest.
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>);

    /// Takes the place of [`tick`](Self::tick) during the countdown after a pause, for a game that
    /// lets the player take hold of something.
    fn countdown_tick(&mut self, _input: &Input) {}

    /// Draws the field and the status line.
    fn draw(&self, scene: &mut Scene);

    /// The points so far.
    fn score(&self) -> u32;

    /// How it ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// A few words for the end screen.
    fn summary(&self) -> Option<String> {
        None
    }

    /// The time on the game's own clock, if it shows one.
    fn seconds(&self) -> Option<u32> {
        None
    }

    /// Whether nothing will change until the player acts. No ticks run and nothing is drawn then.
    fn at_rest(&self) -> bool;

    /// Whether keys type, so that P is a letter and not a pause.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether it is decided, and puts off its outcome only until Enter says that its last words
    /// have been read. Its score counts even if the player leaves instead.
    fn is_decided(&self) -> bool {
        false
    }

    /// What a good player would do in the next tick. It may remember a plan, which the rules and
    /// the checksum must ignore.
    fn autopilot(&mut self) -> Input;

    /// Adds all that the rules depend on, and no cosmetics.
    fn check(&self, sum: &mut Checksum);

    /// All that is needed to go on later from [`Setup::saved_state`](super::Setup::saved_state), for a
    /// mode that is [suspended](super::OnLeave::SaveGame) on leaving.
    fn save(&self) -> Option<String> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    /// Advances by one tick of play or of the countdown, as `input` says.
    pub fn step(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        if input.counting_down {
            self.countdown_tick(input);
        } else {
            self.tick(input, signals);
        }
    }

    /// The fingerprint of its state.
    pub fn checksum(&self) -> u32 {
        let mut sum = Checksum::default();
        self.check(sum.count(self.score()));
        sum.finish()
    }
}
