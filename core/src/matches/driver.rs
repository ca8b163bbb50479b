//! Where a match gets its input from.

use crate::game::Game;
use crate::input::{Input, Key, Press};
use crate::replay::Playback;
use crate::time::ticks;

const TYPING_DELAY_TICKS: u32 = ticks(0.07);
const READING_DELAY_TICKS: u32 = ticks(1.5);
const THINKING_DELAY_TICKS: u32 = ticks(0.25);

/// The source of a match's input.
#[derive(Clone, Debug)]
pub enum Driver {
    /// The player's controller.
    Player,
    /// The game's own autopilot.
    Autopilot,
    /// A recording.
    Replay(Playback),
}

impl Driver {
    /// The input for the next tick, or `None` at the end of a replay.
    pub(super) fn next_input(
        &mut self,
        game: &mut (dyn Game + 'static),
        player_input: Input,
    ) -> Option<Input> {
        match self {
            Self::Player => Some(player_input),
            Self::Autopilot => Some(game.autopilot()),
            // `Playback::open` has already checked the whole replay.
            Self::Replay(playback) => playback.next_input(game).ok().flatten(),
        }
    }

    /// How many ticks to wait after `input` has left a game at rest. A turn-based game would
    /// otherwise play itself too fast for anyone to follow.
    pub(super) fn delay_ticks(&self, input: &Input) -> u32 {
        match (self, input.presses.last()) {
            (Self::Player, _) | (_, None) => 0,
            (_, Some(Press::Edit(Key::Enter))) => READING_DELAY_TICKS,
            (_, Some(Press::Typed(_) | Press::Edit(_))) => TYPING_DELAY_TICKS,
            (_, Some(Press::Action(_) | Press::Click(_))) => THINKING_DELAY_TICKS,
        }
    }

    /// This driver as it was before its first tick.
    pub fn restarted(&self) -> Self {
        match self {
            Self::Replay(playback) => Self::Replay(playback.restarted()),
            other => other.clone(),
        }
    }
}
