//! Ending or leaving a game, and keeping what it leaves behind.

use super::command::Command;
use super::effect::Effect;
use super::state::{Screen, Shell};
use crate::game::{Leaving, Outcome};
use crate::profile::{Change, Suspended};
use crate::scores::{Score, Table};
use crate::sound::cues;

use crate::words;

/// What a game left behind for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kept {
    Nothing,
    Score,
    Game,
}

impl Shell {
    /// Ends the visit, keeping whatever the game in progress keeps.
    pub fn quit(&mut self) {
        self.leave();
        self.quitting = true;
    }

    /// Goes to the menu, keeping whatever the game in progress keeps.
    pub(super) fn leave(&mut self) {
        self.finish_renaming();
        let kept = self.conclude();
        let unannounced =
            self.round.take().filter(|_| !matches!(self.screen, Screen::Ended { .. }));
        if let Some(round) = unannounced.filter(|_| kept == Kept::Score) {
            self.warn(format!("Your score of {} is saved.", words::grouped(round.game.score())));
        }
        self.show(Screen::Menu, if kept == Kept::Game { Command::Resume } else { Command::Play });
    }

    pub(super) fn end(&mut self) {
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
    pub(super) fn conclude(&mut self) -> Kept {
        let Some(round) = self.round.as_mut().filter(|round| !round.concluded) else {
            return Kept::Nothing;
        };
        round.concluded = true;
        // A game that was only looked at must not take the place of one that was played.
        if !round.has_begun() {
            return if round.origin.is_some() { Kept::Game } else { Kept::Nothing };
        }
        self.effects.extend(round.replay().map(Effect::SaveReplay));
        if !round.is_players() {
            return Kept::Nothing;
        }
        let (setup, points, seconds) = (round.setup.clone(), round.game.score(), round.seconds());
        let (counts, state) = match (round.game.outcome(), setup.mode.leaving) {
            (Some(Outcome::Won | Outcome::Lost), _) => (true, None),
            _ if round.game.shows_last_words() => (true, None),
            (_, Leaving::KeepScore) => (points > 0, None),
            (_, Leaving::Forfeit) => (false, None),
            (_, Leaving::Suspend) => (false, round.game.suspend()),
        };
        if let Some(outdated) = round.origin.take().filter(|_| counts || state.is_some()) {
            self.keep(Change::Forget(outdated));
        }
        if let Some(state) = state {
            self.keep(Change::Suspend(Suspended::new(&setup, state).after(points, seconds)));
            Kept::Game
        } else if counts {
            self.save_score(Table::of(&setup), points, seconds);
            Kept::Score
        } else {
            Kept::Nothing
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
