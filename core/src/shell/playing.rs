//! Starting, running and ending a game.

use std::time::Duration;

use super::command::Command;
use super::effect::Effect;
use super::launch::{Launch, Opening};
use super::round::{Driver, Mark, Round};
use super::state::{Screen, Shell};
use crate::game::{Leaving, Outcome, Setup, Signal};
use crate::input::{Controller, Input, Key, Press};
use crate::profile::{Change, Suspended};
use crate::rng::Rng;
use crate::scores::{Score, Table};
use crate::sound::cues;
use crate::time::{Pacer, ticks};
use crate::words;

/// One of the three beats that are counted after a pause.
pub(super) const BEAT_TICKS: u32 = ticks(0.4);
pub(super) const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;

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

    /// Runs the ticks that are due by `now`, and one more if there is input to show.
    pub fn advance(&mut self, now: Duration) {
        self.run_ticks(now, true);
    }

    /// When to advance next, or `None` if nothing will move until the player acts.
    pub fn next_wake(&self) -> Option<Duration> {
        self.pacer.map(|pacer| pacer.next_wake(self.has_fresh_input()))
    }

    /// Advances frame by frame until `end`, or until nothing moves.
    pub fn run_until(&mut self, end: Duration) {
        while let Some(wake) = self.next_wake().filter(|&wake| wake <= end) {
            self.advance(wake);
        }
        self.run_ticks(end, false);
    }

    /// Plays one tick in which `line`, if there is one, is typed and entered.
    pub fn enter_line(&mut self, now: Duration, line: Option<&str>) {
        self.run_ticks(now, false);
        let typed = |line: &str| {
            let typed: Vec<Press> = words::printable(line).chars().map(Press::Typed).collect();
            typed.into_iter().chain([Press::Edit(Key::Enter)]).collect()
        };
        self.tick(Input { presses: line.map(typed).unwrap_or_default(), ..Input::default() });
    }

    /// Ends the visit, keeping whatever the game in progress keeps.
    pub fn quit(&mut self) {
        self.leave();
        self.quitting = true;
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
                self.show(Screen::Playing { countdown_ticks: 0 }, Command::Continue);
            }
            Err(problems) => {
                let causes: Vec<String> = problems.iter().map(ToString::to_string).collect();
                self.warn(format!("Cannot start: {}", causes.join("; ")));
            }
        }
    }

    /// Goes to the menu, keeping whatever the game in progress keeps.
    pub(super) fn leave(&mut self) {
        self.finish_renaming();
        self.conclude();
        self.round = None;
        self.show(Screen::Menu, Command::Play);
    }

    pub(super) fn run_ticks(&mut self, now: Duration, eager: bool) {
        let now = now.max(self.now);
        if self.is_playing()
            && let Some(round) = self.round.as_mut().filter(|round| round.has_begun())
        {
            round.elapsed += now - self.now;
        }
        self.now = now;
        while self.is_moving() {
            let eager = eager && self.has_fresh_input();
            let pacer = self.pacer.get_or_insert(Pacer::starting(now));
            let Some(begins) = pacer.take(now, eager) else { return };
            // An eager tick must see the keys that were struck after it began.
            let at = if eager { now } else { begins };
            let input = self.controller.take(at, self.choice.cabinet.controls);
            self.tick(input);
        }
        self.pacer = None;
    }

    fn has_fresh_input(&self) -> bool {
        self.is_playing() && self.controller.is_fresh()
    }

    fn is_moving(&self) -> bool {
        let Some(round) = &self.round else { return false };
        match self.screen {
            Screen::Playing { countdown_ticks } => {
                !round.game.at_rest()
                    || !round.is_players()
                    || countdown_ticks > 0
                    || self.controller.is_fresh()
                    || self.controller.is_holding(self.now, self.cabinet().controls)
            }
            Screen::Ended { .. } => round.game.outcome().is_some() && !round.game.at_rest(),
            _ => false,
        }
    }

    fn tick(&mut self, mut input: Input) {
        let Some(round) = &mut self.round else { return };
        let mut signals = Vec::new();
        self.changed = true;
        let Screen::Playing { countdown_ticks } = &mut self.screen else {
            round.game.tick(&Input::default(), &mut signals);
            return;
        };
        if *countdown_ticks > 0 {
            if countdown_ticks.is_multiple_of(BEAT_TICKS) {
                signals.push(Signal::Sound(cues::COUNT));
            }
            *countdown_ticks -= 1;
            input = Input { counting_down: true, presses: Vec::new(), ..input };
        }
        round.tick(input, &mut signals);
        let (over, players, game) = (round.is_over(), round.is_players(), round.setup.cabinet.id);
        for signal in signals {
            match signal {
                Signal::Sound(cue) => self.play_cue(cue),
                Signal::Print(paragraph) => self.effects.push(Effect::Print(paragraph)),
                Signal::Remember { key, value } if players => {
                    self.keep(Change::Note { game, key, value });
                }
                Signal::Remember { .. } => {}
            }
        }
        if over {
            self.end();
        }
    }

    fn end(&mut self) {
        let Some(round) = &self.round else { return };
        let (outcome, players) = (round.game.outcome(), round.is_players());
        if outcome == Some(Outcome::Left) && players {
            return self.leave();
        }
        match outcome {
            Some(Outcome::Won) => self.play_cue(cues::WIN),
            Some(Outcome::Lost) => self.play_cue(cues::LOSE),
            Some(Outcome::Left) | None => {}
        }
        self.controller.disown_keys();
        self.show(Screen::Ended { renaming: None }, Command::Retry);
        // Over a link that may have stalled, the end counts only once the player has seen it.
        if !(self.witnessed && players) {
            self.conclude();
        }
    }

    /// Hands the host all that is kept of the game, once.
    pub(super) fn conclude(&mut self) {
        let Some(round) = self.round.as_mut().filter(|round| !round.concluded) else { return };
        round.concluded = true;
        // A game that was only looked at must not take the place of one that was played.
        if !round.has_begun() {
            return;
        }
        self.effects.extend(round.replay().map(Effect::SaveReplay));
        if !round.is_players() {
            return;
        }
        let (setup, points, seconds) = (round.setup.clone(), round.game.score(), round.seconds());
        let counts = match (round.game.outcome(), setup.mode.leaving) {
            (Some(Outcome::Won | Outcome::Lost), _) => true,
            (_, Leaving::KeepScore) => points > 0,
            (_, Leaving::Forfeit) => false,
            (_, Leaving::Suspend) => {
                if let Some(state) = round.game.suspend() {
                    self.keep(Change::Suspend(Suspended::new(&setup, state)));
                }
                false
            }
        };
        if counts {
            self.save_score(Table::of(&setup), points, seconds);
            if let Some(state) = setup.resumed.clone() {
                self.keep(Change::Finish(Suspended::new(&setup, state)));
            }
        }
    }

    fn save_score(&mut self, table: Table, points: u32, seconds: u32) {
        if points > self.scores.ranked(&table).next().map_or(0, |best| best.score) {
            self.play_cue(cues::RECORD);
        }
        let id = format!("{:016x}", self.entropy.bits());
        let (name, date) = (self.name(), String::new());
        let score = Score { table, name, score: points, seconds, date, guest: false, id };
        self.latest_score = Some(score.clone());
        self.effects.push(Effect::SaveScore(score));
    }

    /// Saves the latest score again, under the name that was being typed.
    pub(super) fn finish_renaming(&mut self) {
        let Screen::Ended { renaming } = &mut self.screen else { return };
        let Some(field) = renaming.take() else { return };
        self.focus = Command::Retry;
        let name = field.text.trim().to_owned();
        if !name.is_empty() && name != self.name() {
            self.notice = None;
            self.keep(Change::Name(name.clone()));
            if let Some(score) = &mut self.latest_score {
                score.name = name;
                self.effects.push(Effect::SaveScore(score.clone()));
            }
        }
    }
}
