//! The model, playing a match from the far end of a link.

use std::collections::VecDeque;
use std::time::Duration;

use dotcade_core::game::Setup;
use dotcade_core::input::Input;
use dotcade_core::matches::{Driver, Match, Recording};
use dotcade_core::replay::journal::GameId;

use super::hands::{self, Hands};
use super::player::{ModelPlayer, Skill};

/// A match, and a model whose input reaches it a round trip after the picture that it answers.
pub struct RemotePlayer {
    /// The match. It makes up for no lag until it is [told of it](Match::set_lag).
    pub game_match: Match,
    model: ModelPlayer,
    in_flight: VecDeque<Input>,
}

impl RemotePlayer {
    /// Starts a match that records its replay.
    pub fn new(setup: &Setup, skill: Skill, hands: Hands, round_trip: Duration) -> Self {
        let recording = Recording { journal: false, replay: true };
        Self {
            game_match: Match::start(GameId(1), setup.clone(), Driver::Player, recording).unwrap(),
            model: ModelPlayer::new(setup, skill, hands),
            in_flight: (0..setup.speed.ticks_in(round_trip)).map(|_| Input::default()).collect(),
        }
    }

    /// Plays one tick.
    pub fn tick(&mut self) {
        let scene = self.model.look_at(self.game_match.game());
        let input = self.model.respond(scene, hands::travel_of(&self.in_flight));
        self.in_flight.push_back(input);
        self.game_match.step(self.in_flight.pop_front().unwrap_or_default());
    }
}
