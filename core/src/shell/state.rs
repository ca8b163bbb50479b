//! What the shell knows, and what a host may ask of it or tell it.

use std::sync::Arc;
use std::time::Duration;

use super::command::Command;
use super::effect::Effect;
use super::picker::Picker;
use super::round::{Mark, Round};
use crate::game::{Cabinet, Content, Listing, Setup};
use crate::input::Controller;
use crate::profile::{Change, Profile, Suspended};
use crate::rng::Rng;
use crate::scores::{self, Score, Scores, Table};
use crate::sound::{Cue, Tune};
use crate::time::Pacer;

#[derive(Clone, Debug)]
pub(super) enum Screen {
    Menu,
    Picker(Picker),
    Difficulty,
    Unfinished,
    Scores { page: usize },
    Help { page: usize },
    Playing { countdown_ticks: u32 },
    Paused { stalled: bool },
    Ended { renaming: Option<NameField> },
}

/// A name that is being typed.
#[derive(Clone, Debug)]
pub(super) struct NameField {
    pub text: String,
    /// The old name is replaced by the first character typed.
    pub selected: bool,
}

/// The arcade, as one player has it.
pub struct Shell {
    pub(super) cabinets: &'static [&'static Cabinet],
    /// What PLAY will start.
    pub(super) choice: Setup,
    /// A file from the command line, with the id of the mode that it is for.
    pub(super) given: Option<(&'static str, Content)>,
    pub(super) fixed_seed: bool,
    pub(super) entropy: Rng,
    pub(super) record: bool,
    pub(super) speaker: bool,
    pub(super) profile: Profile,
    pub(super) login_name: String,
    pub(super) scores: Arc<Scores>,
    /// The score that this player saved last.
    pub(super) latest_score: Option<Score>,
    pub(super) notice: Option<String>,

    pub(super) screen: Screen,
    pub(super) focus: Command,
    /// The button that the pointer went down on.
    pub(super) pressed: Option<Command>,
    pub(super) controller: Controller,
    /// When the pointer's button last went down in a game, or in a run of clicks that began there.
    pub(super) last_game_click: Option<Duration>,
    /// Whether the player is in another window, where the gamepad may be meant for another game.
    pub(super) away: bool,

    pub(super) round: Option<Round>,
    pub(super) now: Duration,
    /// Absent while nothing moves.
    pub(super) pacer: Option<Pacer>,
    /// Whether the front end confirms what the player has seen.
    pub(super) witnessed: bool,
    pub(super) last_mark: Mark,

    pub(super) effects: Vec<Effect>,
    pub(super) changed: bool,
    pub(super) quitting: bool,
}

impl Shell {
    /// What the host should do now, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Whether there is anything for the host to do.
    pub fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    /// Whether the scene may have changed since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    /// Whether the player has asked to leave the program.
    pub fn is_quitting(&self) -> bool {
        self.quitting
    }

    /// Whether a game is on the screen that has not ended.
    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Playing { .. })
    }

    /// The game that is chosen or being played.
    pub fn cabinet(&self) -> &'static Cabinet {
        self.choice.cabinet
    }

    /// Whether the speaker should be on.
    pub fn wants_sound(&self) -> bool {
        self.speaker && self.profile.sound
    }

    /// The music that should be playing.
    pub fn music(&self) -> Option<&'static Tune> {
        let playing = self.round.is_none() || self.is_playing();
        (playing && self.profile.music).then_some(self.cabinet().music)
    }

    /// Whether play needs to know where the pointer is with its button up.
    pub fn follows_pointer(&self) -> bool {
        self.profile.follow_pointer && self.is_playing()
    }

    /// The name that scores are saved under.
    pub fn name(&self) -> String {
        scores::fit_name(self.profile.name.as_ref().unwrap_or(&self.login_name))
    }

    /// Puts back `name`, because the one that the player chose cannot be had, and says why.
    pub fn refuse_name(&mut self, name: &str, why: &str) {
        self.profile.name = Some(name.to_owned());
        self.warn(why);
    }

    /// Takes the latest score tables.
    pub fn set_scores(&mut self, scores: Arc<Scores>) {
        self.scores = scores;
        self.changed |= !self.is_playing();
    }

    /// Takes the files that the player can pick from, and the folder for the player's own.
    pub fn set_library(&mut self, listings: Arc<[Listing]>, folder: Option<String>) {
        if let Screen::Picker(picker) = &mut self.screen {
            let library = self.choice.mode.library();
            let mut favourites = library.into_iter().flat_map(|library| library.first_choices);
            let cursor = favourites
                .find_map(|name| listings.iter().position(|listing| listing.content.name == *name));
            *picker =
                Picker { listings, folder, cursor: cursor.unwrap_or(0), filter: String::new() };
        }
    }

    /// Shows a warning of up to 60 columns, wherever it does not cover play.
    pub fn warn(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
        self.changed = true;
    }

    pub(super) fn play_cue(&mut self, cue: Cue) {
        if self.wants_sound() {
            self.effects.push(Effect::Sound(cue));
        }
    }

    pub(super) fn keep(&mut self, change: Change) {
        self.profile.apply(change.clone());
        self.effects.push(Effect::Keep(change));
    }

    pub(super) fn show(&mut self, screen: Screen, focus: Command) {
        self.screen = screen;
        self.focus = focus;
        self.pressed = None;
        self.pacer = None;
        self.changed = true;
        self.controller.interrupt();
    }

    /// The file from the command line, if it is for the chosen mode.
    pub(super) fn given_file(&self) -> Option<&Content> {
        let (mode, (given_for, file)) = (self.choice.mode, self.given.as_ref()?);
        (mode.id == *given_for && mode.content.is_some()).then_some(file)
    }

    /// The unfinished games of the chosen cabinet, the latest first.
    pub(super) fn resumable(&self) -> impl Iterator<Item = (&Suspended, Setup)> {
        let kept = self.profile.suspended.iter().rev();
        kept.filter_map(|kept| Some((kept, kept.setup(self.cabinet())?)))
    }

    /// The chosen game's score tables: those with entries, and one for each mode without.
    pub(super) fn tables(&self) -> Vec<Table> {
        let cabinet = self.cabinet();
        let of_mode = |mode: &'static crate::game::Mode| {
            let filled = self.scores.tables().filter(|t| t.game == cabinet.id && t.mode == mode.id);
            let mut tables: Vec<Table> = filled.cloned().collect();
            if tables.is_empty() {
                tables.push(Table::of(&Setup::new(cabinet, 0).in_mode(mode)));
            }
            tables
        };
        cabinet.modes.iter().flat_map(of_mode).collect()
    }
}
