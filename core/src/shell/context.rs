//! The state that outlives any one screen.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::launch::Launch;
use super::request::Request;
use crate::game::{Cabinet, Content, Setup};
use crate::input::Controller;
use crate::profile::{Profile, ProfileChange, SavedGame};
use crate::rng::Rng;
use crate::scores::{self, Score, Scores};
use crate::sound::Cue;
use crate::ui::{Buttons, Focus, UiEvent};

/// What the shell was launched with. It never changes.
pub(super) struct Config {
    pub cabinets: &'static [&'static Cabinet],
    /// The setup from the command line, whose file is played whenever its mode is selected.
    pub initial: Setup,
    pub fixed_seed: bool,
    pub record: Option<PathBuf>,
    pub login_name: String,
    pub has_speaker: bool,
}

/// What screens share: the selected game, the player's data, and the queue of requests.
pub(super) struct Context {
    pub config: Config,
    /// The game that PLAY would start, or that is being played.
    pub selection: Setup,
    pub profile: Profile,
    pub scores: Arc<Scores>,
    /// The score that this player saved last, which the tables highlight.
    pub latest_score: Option<Score>,
    /// A line for the bottom of every screen but play itself.
    pub notice: Option<String>,
    pub controller: Controller,
    pub now: Duration,
    pub entropy: Rng,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn new(launch: Launch) -> Self {
        let Launch { cabinets, selection, fixed_seed, record, login_name, has_speaker, .. } =
            launch;
        let initial = selection.clone();
        Self {
            config: Config { cabinets, initial, fixed_seed, record, login_name, has_speaker },
            selection,
            profile: launch.profile,
            scores: launch.scores,
            latest_score: None,
            notice: None,
            controller: Controller::default(),
            now: Duration::ZERO,
            entropy: Rng::for_cosmetics(launch.entropy),
            requests: Vec::new(),
        }
    }

    pub fn cabinet(&self) -> &'static Cabinet {
        self.selection.cabinet
    }

    /// The name that scores are saved under.
    pub fn player_name(&self) -> String {
        scores::fit_name(self.profile.name.as_ref().unwrap_or(&self.config.login_name))
    }

    pub fn is_sound_on(&self) -> bool {
        self.config.has_speaker && self.profile.sound
    }

    /// The file from the command line, if it is for the selected mode.
    pub fn command_line_content(&self) -> Option<&Content> {
        let (initial, mode) = (&self.config.initial, self.selection.mode);
        let applies = mode.id == initial.mode.id && mode.content.is_some();
        if applies { initial.content.as_ref() } else { None }
    }

    /// The selected game's saves, each with the setup that resumes it, newest first.
    pub fn saved_games(&self) -> impl Iterator<Item = (&SavedGame, Setup)> {
        let saves = self.profile.saved_games.iter().rev();
        saves.filter_map(|saved| Some((saved, saved.setup(self.cabinet())?)))
    }

    pub fn play_cue(&mut self, cue: Cue) {
        if self.config.has_speaker {
            self.requests.push(Request::PlayCue(cue));
        }
    }

    pub fn update_profile(&mut self, change: ProfileChange) {
        self.profile.apply(change.clone());
        self.requests.push(Request::UpdateProfile(change));
    }

    /// An empty layout in the selected game's colour.
    pub fn buttons<C: Copy>(&self) -> Buttons<C> {
        Buttons::new(self.cabinet().color)
    }

    /// Passes `event` to `buttons`, plays their sound, and returns the command of any that it
    /// pressed.
    pub fn pressed_button<C: Copy + PartialEq>(
        &mut self,
        event: UiEvent,
        focus: &mut Focus<C>,
        buttons: &Buttons<C>,
    ) -> Option<C> {
        let response = focus.handle(event, buttons);
        if let Some(cue) = response.sound {
            self.play_cue(cue);
        }
        response.command
    }
}
