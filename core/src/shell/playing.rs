//! Running a game's ticks.

use std::time::Duration;

use super::effect::Effect;
use super::state::{Screen, Shell};
use crate::game::Signal;
use crate::input::{Input, Key, Press};
use crate::profile::Change;
use crate::sound::cues;
use crate::time::{Pacer, ticks};
use crate::words;

/// One of the three beats that are counted after a pause.
pub(super) const BEAT_TICKS: u32 = ticks(0.4);
pub(super) const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;

impl Shell {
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
        // Printed words stay to be read, so nothing need wait for them.
        if self.round.as_ref().is_some_and(|round| round.game.shows_last_words()) {
            self.tick(Input::default().pressing(Press::Edit(Key::Enter)));
        }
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
}
