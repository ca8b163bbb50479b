//! Carries out what buttons and their shortcuts ask.

use std::time::Duration;

use super::command::Command;
use super::effect::Effect;
use super::picker::Picker;
use super::playing::COUNTDOWN_TICKS;
use super::round::{Driver, Round};
use super::state::{NameField, Screen, Shell};
use crate::game::{Mode, Setup};
use crate::profile::Change;
use crate::sound::cues;

impl Shell {
    /// Pauses, if a game is being played.
    pub fn pause(&mut self) {
        if self.is_playing() {
            self.play_cue(cues::PAUSE);
            self.show(Screen::Paused { stalled: false }, Command::Continue);
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        if self.round.as_ref().is_some_and(Round::is_over) {
            self.conclude();
        }
        self.finish_renaming();
        match command {
            Command::Game(index) => self.choose(Setup::new(self.cabinets[index], self.choice.seed)),
            Command::Mode(index) => self.choose_mode(&self.cabinet().modes[index]),
            Command::Play => self.ask_for_content(),
            Command::Resume if !self.is_plain_what_resumes() => {
                self.show(Screen::Unfinished, Command::Unfinished(0))
            }
            Command::Resume => self.resume(0),
            Command::Unfinished(index) => self.resume(index),
            Command::Listing(index) => self.point_at_listing(index),
            Command::Pick => self.pick(),
            Command::Difficulty(index) => {
                let difficulty = &self.choice.mode.difficulties[index];
                self.keep(Change::Difficulty(difficulty.id));
                self.choice.difficulty = Some(difficulty);
                self.start_chosen();
            }
            Command::Scores => self.open_scores(),
            Command::Help => self.show(Screen::Help { page: 0 }, Command::Back),
            Command::Turn(pages) => self.turn(pages),
            Command::Back => self.go_back(),
            Command::ToggleSound => self.keep(Change::Sound(!self.profile.sound)),
            Command::ToggleMusic => self.keep(Change::Music(!self.profile.music)),
            Command::ToggleFollow => self.keep(Change::FollowPointer(!self.profile.follow_pointer)),
            Command::Pause => return self.pause(),
            Command::Continue => return self.go_on(),
            Command::Retry => self.retry(),
            Command::Rename => {
                let renaming = Some(NameField { text: self.name(), selected: true });
                self.screen = Screen::Ended { renaming };
                self.focus = Command::Rename;
            }
            Command::Menu => self.leave(),
            Command::Quit => return self.quit(),
        }
        self.play_cue(cues::BUTTON);
    }

    fn choose(&mut self, choice: Setup) {
        self.choice = choice;
        if !matches!(self.focus, Command::Game(_) | Command::Scores | Command::Quit) {
            self.focus = Command::Play;
        }
    }

    fn choose_mode(&mut self, mode: &'static Mode) {
        self.choice = self.choice.clone().in_mode(mode);
    }

    fn ask_for_content(&mut self) {
        self.choice.content = self.given_file().cloned();
        match self.choice.mode.content {
            Some(kind) if kind.library.is_some() && self.choice.content.is_none() => {
                self.show(Screen::Picker(Picker::default()), Command::Pick);
                self.effects.push(Effect::ListLibrary(kind));
            }
            _ => self.ask_for_difficulty(),
        }
    }

    fn point_at_listing(&mut self, index: usize) {
        match &mut self.screen {
            Screen::Picker(picker) if picker.cursor != index => picker.cursor = index,
            _ => self.pick(),
        }
    }

    fn pick(&mut self) {
        if let Screen::Picker(picker) = &self.screen
            && let Some(listing) = picker.chosen()
        {
            self.choice.content = Some(listing.content.clone());
            self.ask_for_difficulty();
        }
    }

    fn ask_for_difficulty(&mut self) {
        let difficulties = self.choice.mode.difficulties;
        let usual = self.profile.difficulty.as_deref();
        let usual = usual.or(self.choice.difficulty.map(|difficulty| difficulty.id));
        if difficulties.is_empty() {
            return self.start_chosen();
        }
        let focus = difficulties.iter().position(|difficulty| Some(difficulty.id) == usual);
        self.show(Screen::Difficulty, Command::Difficulty(focus.unwrap_or(0)));
    }

    /// Whether there is only one unfinished game, and it is not of another file than was given.
    fn is_plain_what_resumes(&self) -> bool {
        let given = self.given.as_ref().map(|(_, content)| content);
        let is_chosen =
            |setup: &Setup| given.is_none_or(|given| setup.content.as_ref() == Some(given));
        matches!(&self.resumable().collect::<Vec<_>>()[..], [(_, only)] if is_chosen(only))
    }

    fn resume(&mut self, index: usize) {
        let Some((kept, setup)) = self.resumable().nth(index) else { return };
        let kept = kept.clone();
        self.start(setup, Driver::Player);
        if let Some(round) = &mut self.round {
            round.elapsed = Duration::from_secs(kept.seconds.into());
            round.origin = Some(kept);
            self.go_on();
        }
    }

    fn go_on(&mut self) {
        if let Some(round) = &self.round {
            let in_motion = round.is_players() && !round.game.at_rest();
            let countdown_ticks = if in_motion { COUNTDOWN_TICKS } else { 0 };
            self.show(Screen::Playing { countdown_ticks }, Command::Continue);
        }
    }

    fn retry(&mut self) {
        if let Some(round) = &self.round {
            let resumed = round.setup.resumed.clone().filter(|_| !round.is_players());
            self.start(Setup { resumed, ..round.setup.clone() }, round.driver.clone());
        }
    }

    fn open_scores(&mut self) {
        self.effects.push(Effect::LoadScores);
        let tables = self.tables();
        let latest = self.latest_score.as_ref().map(|score| &score.table);
        let of_mode =
            tables.iter().enumerate().filter(|(_, table)| table.mode == self.choice.mode.id);
        let first = of_mode.min_by_key(|(_, table)| Some(*table) != latest);
        self.show(Screen::Scores { page: first.map_or(0, |(page, _)| page) }, Command::Back);
    }

    fn turn(&mut self, pages: isize) {
        let (tables, guide) = (self.tables().len(), self.cabinet().guide.len());
        let (page, count) = match &mut self.screen {
            Screen::Scores { page } => (page, tables),
            Screen::Help { page } => (page, 1 + guide),
            _ => return,
        };
        *page = (*page as isize + pages).rem_euclid(count as isize) as usize;
    }

    fn go_back(&mut self) {
        match &self.round {
            None => self.show(Screen::Menu, Command::Play),
            Some(round) if round.is_over() => {
                self.show(Screen::Ended { renaming: None }, Command::Retry);
            }
            Some(round) if round.game.at_rest() => self.go_on(),
            Some(_) => self.show(Screen::Paused { stalled: false }, Command::Continue),
        }
    }
}
