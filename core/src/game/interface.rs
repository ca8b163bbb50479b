//! A game in progress.

use dyn_clone::DynClone;

use super::checksum::Checksum;
use super::level_map::LevelRecord;
use super::rally::Rally;
use super::versus::{BotSkill, Field};
use crate::input::{Action, Input};
use crate::scene::{Miniature, Scene};
use crate::sound::{Cue, Tune};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// YOU WIN.
    Won,
    /// GAME OVER.
    Lost,
    /// The player chose to stop, and goes back to the menu with no end screen. The game can be
    /// resumed, through [`Game::reenter`].
    Left,
}

impl Outcome {
    /// Whether the game was won or lost, and so cannot go on.
    pub fn is_decided(self) -> bool {
        self != Self::Left
    }
}

/// A side effect that a game asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// Play a sound effect.
    Sound(Cue),
    /// Store a key and value, which later games find in [`Setup::notes`](super::Setup::notes).
    Remember {
        /// One lower-case word.
        key: String,
        /// What to keep.
        value: String,
    },
    /// A paragraph for a player who is playing line by line.
    Print(String),
    /// The [current level](Game::level) has been cleared.
    LevelCleared(LevelRecord),
}

/// A button over play, which presses one of the game's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The control.
    pub action: Action,
    /// What the button says after the name of the control's key.
    pub label: &'static str,
}

/// A game in progress. It is deterministic: its setup and inputs decide everything.
///
/// It is cloned several times a second for rollback, so put large immutable data in an `Arc`.
pub trait Game: DynClone + Send {
    /// Advances one tick. After the outcome only effects may move, until the game is at rest.
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>);

    /// Replaces [`tick`](Self::tick) during the countdown after a pause, so that the player can,
    /// say, position the paddle.
    fn countdown_tick(&mut self, _input: &Input) {}

    /// Draws the field and the status line.
    fn draw(&self, scene: &mut Scene);

    /// The points so far.
    fn score(&self) -> u32;

    /// The points that the player has seen, in a game that knows a result before it shows it.
    fn shown_score(&self) -> u32 {
        self.score()
    }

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

    /// Whether keys type text, so that P is a letter and does not pause.
    fn takes_text(&self) -> bool {
        false
    }

    /// The music for this moment, if it is not the cabinet's.
    fn music(&self) -> Option<&'static Tune> {
        None
    }

    /// The index of the level that is being played, in a game that has levels.
    fn level(&self) -> Option<usize> {
        None
    }

    /// A control that is worth a button just now.
    fn offer(&self) -> Option<Offer> {
        None
    }

    /// Whether the player must be dragging the pointer now, if they play with it.
    fn needs_drag(&self) -> bool {
        false
    }

    /// The state of the rally, in a game whose steering gets lag compensation.
    fn rally(&self) -> Rally {
        Rally::default()
    }

    /// The outcome that only waits for the player to read the ending. The score then counts even if
    /// they leave. A loss may yet be undone, so that game stays saved.
    fn pending_outcome(&self) -> Option<Outcome> {
        None
    }

    /// What a good player would do in the next tick. It may remember a plan, which the rules and
    /// the checksum must ignore.
    fn autopilot(&mut self) -> Input;

    /// How its field stands, if it is one of a battle.
    fn field(&self) -> Option<Field> {
        None
    }

    /// That field in miniature, for its rivals.
    fn miniature(&self) -> Miniature {
        Miniature::default()
    }

    /// What a bot would do in the next tick. Bots with different seeds play differently.
    fn bot(&mut self, _skill: BotSkill, _seed: u64) -> Input {
        self.autopilot()
    }

    /// Hashes all the state that the rules depend on, and nothing cosmetic.
    fn check(&self, sum: &mut Checksum);

    /// Whether the player has done anything that is worth saving.
    fn has_begun(&self) -> bool {
        true
    }

    /// How far the player has got, such as the level or the room, for the list of saved games.
    fn progress(&self) -> String {
        String::new()
    }

    /// Takes back [`Outcome::Left`], for a player who has resumed the game.
    fn reenter(&mut self) {}

    /// Whether the note with this key has made any difference to this game. A replay holds no other.
    fn has_used_note(&self, _key: &str) -> bool {
        true
    }

    /// Learns what came of a [`Signal::Remember`]: `None` if it is stored, or else why it is not.
    /// This may change only what is shown, since a replay does not record it.
    fn on_remembered(&mut self, _problem: Option<&str>, _signals: &mut Vec<Signal>) {}
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    /// Advances by one tick of play or of the countdown, as `input` says.
    pub fn step(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        if self.outcome() == Some(Outcome::Left) {
            self.reenter();
        }
        if input.counting_down {
            self.countdown_tick(input);
        } else {
            self.tick(input, signals);
        }
    }

    /// The hash of its state.
    pub fn checksum(&self) -> u32 {
        let mut sum = Checksum::default();
        self.check(sum.count(self.score()));
        sum.finish()
    }
}
