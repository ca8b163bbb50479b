//! For a front end at the far end of a link: nothing is lost that the player has not seen.
//!
//! The front end [marks](Shell::mark) a moment when it sends its picture, and
//! [confirms](Shell::confirm) it when the terminal answers. If answers stop, it
//! [falls back](Shell::fall_back).

use super::command::Command;
use super::playing::COUNTDOWN_TICKS;
use super::round::{Mark, Round};
use super::state::{Screen, Shell};

impl Shell {
    /// Says whether marks are being confirmed. While they are, a game's end counts only once it is.
    pub fn set_witnessed(&mut self, witnessed: bool) {
        self.witnessed = witnessed;
        if !witnessed && self.round.as_ref().is_some_and(Round::is_over) {
            self.conclude();
        }
    }

    /// Whether the player's game has moved since the last mark.
    pub fn needs_mark(&self) -> bool {
        self.round.as_ref().is_some_and(|round| can_fall_back(round) && round.is_unmarked())
    }

    /// Remembers this moment.
    pub fn mark(&mut self) -> Mark {
        let mark = self.last_mark.next();
        if let Some(round) = self.round.as_mut().filter(|round| can_fall_back(round)) {
            round.mark(mark);
        }
        mark
    }

    /// Notes that the player has seen the moment of `mark`.
    pub fn confirm(&mut self, mark: Mark) {
        let Some(round) = &mut self.round else { return };
        round.confirm(mark);
        if round.is_over() && round.is_seen() {
            self.conclude();
        }
    }

    /// Goes back to the last moment that was confirmed, and pauses there.
    pub fn fall_back(&mut self) {
        let Some(round) = self.round.as_mut().filter(|round| can_fall_back(round)) else { return };
        let unseen = !round.is_seen() && !round.game.takes_text();
        let in_motion = matches!(self.screen, Screen::Playing { .. }) && !round.game.at_rest();
        if unseen || in_motion {
            round.fall_back();
            self.show(Screen::Paused { stalled: true }, Command::Continue);
        }
    }

    /// Starts any countdown afresh, because the player is still being sent an older picture.
    pub fn hold_countdown(&mut self) {
        if let Screen::Playing { countdown_ticks } = &mut self.screen
            && *countdown_ticks > 0
        {
            *countdown_ticks = COUNTDOWN_TICKS - 1;
        }
    }
}

fn can_fall_back(round: &Round) -> bool {
    round.is_players() && !round.concluded
}
