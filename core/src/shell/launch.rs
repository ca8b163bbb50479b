//! What a shell is started with.

use std::sync::Arc;

use crate::game::{Cabinet, Setup};
use crate::profile::Profile;
use crate::replay::Playback;
use crate::scores::Scores;

/// What the player sees first.
#[derive(Clone, Debug)]
pub enum Opening {
    /// The menu.
    Menu,
    /// A game for the player.
    Play,
    /// A game played by the autopilot.
    Demo,
    /// A replay.
    Replay(Playback),
}

/// What a shell is started with.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The games on offer.
    pub cabinets: &'static [&'static Cabinet],
    /// The game and mode that are chosen at first, with any file to play on.
    pub choice: Setup,
    /// Whether every game takes the seed of `choice`, and not a random one.
    pub fixed_seed: bool,
    /// A random number, from which seeds and the ids of scores are drawn.
    pub entropy: u64,
    /// What the player sees first.
    pub opening: Opening,
    /// Whether to write replays.
    pub record: bool,
    /// What is remembered of the player.
    pub profile: Profile,
    /// The name for a player who has never chosen one.
    pub login_name: String,
    /// The score tables.
    pub scores: Arc<Scores>,
    /// Whether the player can hear the host's speaker.
    pub speaker: bool,
}

impl Launch {
    /// The game that it opens on.
    pub fn cabinet(&self) -> &'static Cabinet {
        match &self.opening {
            Opening::Replay(playback) => playback.replay().setup.cabinet,
            _ => self.choice.cabinet,
        }
    }
    /// A newcomer's first sight of the menu, with every game taking the seed of `choice`.
    pub fn new(cabinets: &'static [&'static Cabinet], choice: Setup) -> Self {
        Self {
            cabinets,
            fixed_seed: true,
            entropy: choice.seed,
            choice,
            opening: Opening::Menu,
            record: false,
            profile: Profile::default(),
            login_name: "player".to_owned(),
            scores: Arc::default(),
            speaker: true,
        }
    }
}
