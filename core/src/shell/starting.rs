//! Opening the arcade, and starting a game.

use std::time::Duration;

use super::command::Command;
use super::launch::{Launch, Opening};
use super::round::{Driver, Mark, Round};
use super::state::{Screen, Shell};
use crate::game::Setup;
use crate::input::Controller;
use crate::rng::Rng;

impl Shell {
    /// Opens the arcade at time zero.
    pub fn new(launch: Launch) -> Self {
        let Launch { cabinets, choice, opening, profile, .. } = launch;
        let mut shell = Self {
            cabinets,
            given: choice.content.clone().map(|content| (choice.mode.id, content)),
            choice,
            fixed_seed: launch.fixed_seed,
            entropy: Rng::for_cosmetics(launch.entropy),
            record: launch.record,
            speaker: launch.speaker,
            profile,
            login_name: launch.login_name,
            scores: launch.scores,
            latest_score: None,
            notice: None,
            screen: Screen::Menu,
            focus: Command::Play,
            pressed: None,
            controller: Controller::default(),
            last_game_click: None,
            away: false,
            round: None,
            now: Duration::ZERO,
            pacer: None,
            witnessed: false,
            last_mark: Mark::default(),
            effects: Vec::new(),
            changed: true,
            quitting: false,
        };
        match opening {
            Opening::Menu => {}
            Opening::Play => shell.start_chosen(),
            Opening::Demo => shell.start(shell.choice.clone(), Driver::Autopilot),
            Opening::Replay(playback) => {
                shell.start(playback.replay().setup.clone(), Driver::Replay(playback));
            }
        }
        shell.advance(Duration::ZERO);
        shell
    }

    pub(super) fn start_chosen(&mut self) {
        if !self.fixed_seed {
            self.choice.seed = self.entropy.bits();
        }
        self.start(self.choice.clone(), Driver::Player);
    }

    pub(super) fn start(&mut self, mut setup: Setup, driver: Driver) {
        self.leave();
        if matches!(driver, Driver::Player) {
            setup.notes = self.profile.notes.get(setup.cabinet.id).cloned().unwrap_or_default();
        }
        self.choice = Setup { resumed: None, seed: self.choice.seed, ..setup.clone() };
        match Round::start(setup, driver, self.record) {
            Ok(round) => {
                (self.round, self.notice) = (Some(round), None);
                self.controller.reclaim_keys();
                self.show(Screen::Playing { countdown_ticks: 0 }, Command::Continue);
            }
            Err(problems) => {
                // Players' files were checked when they were read, so this is a saved game.
                let causes: Vec<&str> = problems.iter().map(|problem| &*problem.cause).collect();
                self.warn(format!("Cannot start: {}", causes.join("; ")));
            }
        }
    }
}
