//! Where a match gets its input from.

use crate::replay::Playback;

/// The source of a match's input.
#[derive(Clone, Debug)]
pub enum Driver {
    /// The player's controller.
    Player,
    /// The game's own autopilot.
    Autopilot,
    /// A recording.
    Replay(Box<Playback>),
}
