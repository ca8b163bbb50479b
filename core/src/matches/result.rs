//! What a match leaves behind: the pieces of its journal, and its result.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::game_match::{Match, Phase};
use super::journalling::{self, Journalled, Occasion};
use crate::game::{Outcome, Setup};
use crate::replay::Conclusion;
use crate::replay::journal::{Piece, SavedGame};

/// What is to be stored of a match that has finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The replay, if one was recorded.
    pub replay: Option<String>,
    /// Whether the player has made a score, so that the run is worth keeping.
    pub has_score: bool,
    /// Whether it was won or lost, so that there is nothing to resume.
    pub is_decided: bool,
}

impl Match {
    /// The next piece of its journal, if one is due: every second of play, and whenever play stops.
    ///
    /// With `only_confirmed`, play that could still be rolled back is left for a later piece.
    pub fn take_journal_piece(&mut self, only_confirmed: bool) -> Option<Piece> {
        if !self.recording.journal {
            return None;
        }
        // Typed text is never rolled back, and neither is a game that the player has left.
        let is_final = !only_confirmed || self.finished || self.game.takes_text();
        let confirmed = self.checkpoints.confirmed();
        let (game, position) = if is_final {
            (&*self.game, self.recorder.position())
        } else {
            (&*confirmed.game, &confirmed.recording)
        };
        let occasion = match self.phase {
            Phase::Running if !self.finished && game.at_rest() => Occasion::AtRest,
            Phase::Running if !self.finished => Occasion::Playing,
            _ => Occasion::Stopped,
        };
        if !self.journalled.is_due(position, occasion) || !self.journalled.accepts(game) {
            return None;
        }
        // A journal is never rewound, so nothing before this can be rolled back to.
        if is_final {
            self.checkpoints = Checkpoints::new(self.snapshot());
        }
        let state = self.checkpoints.confirmed();
        let lines = self.recorder.lines(&self.journalled.position, &state.recording).to_owned();
        if !self.recording.replay {
            self.recorder.discard_before(&state.recording);
        }
        let point = journalling::save_point(state);
        self.journalled =
            Journalled { position: state.recording.clone(), point: Some(point.clone()) };
        Some(Piece { id: self.id, setup: Arc::clone(&self.setup), lines, point })
    }

    /// What its journal holds, if it has one.
    pub fn saved_game(&self) -> Option<SavedGame> {
        Some(SavedGame::new(self.id, &self.setup, self.journalled.point.clone()?))
    }

    /// Whether [`finish`](Self::finish) has been called.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Ends the match, whether or not its game is over. Only the first call has a result.
    pub fn finish(&mut self) -> Option<MatchResult> {
        if std::mem::replace(&mut self.finished, true) {
            return None;
        }
        self.settle();
        let is_decided = self.game.outcome().is_some_and(Outcome::is_decided)
            || self.game.pending_outcome() == Some(Outcome::Won);
        let scores_anyway = self.game.pending_outcome().is_some()
            || (self.setup.mode.saves_score_on_leave && self.game.score() > 0);
        // A game that was only looked at must not replace the replay of one that was played.
        let has_replay = self.recording.replay && self.ticks() > 0;
        Some(MatchResult {
            replay: has_replay.then(|| self.recorder.to_replay(&self.setup_as_used(), &*self.game)),
            has_score: self.is_interactive() && self.ticks() > 0 && (is_decided || scores_anyway),
            is_decided,
        })
    }

    /// What turns its journal, as it stands, into its replay.
    pub fn conclusion(&self) -> Conclusion {
        Conclusion {
            id: self.id,
            setup: self.setup_as_used(),
            journalled_ticks: self.journalled.position.ticks,
            last_lines: self.recorder.last_lines(&self.journalled.position, &*self.game),
        }
    }

    /// Its setup without the notes of other games that it has had no need of.
    fn setup_as_used(&self) -> Setup {
        let mut setup = Setup::clone(&self.setup);
        setup.notes.retain(|key, _| self.game.has_used_note(key));
        setup
    }
}
