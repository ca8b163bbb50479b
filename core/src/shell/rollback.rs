//! Rollback, for a front end on a network link.
//!
//! The front end takes a [checkpoint](Shell::checkpoint) when it sends a frame, and
//! [confirms](Shell::confirm) it once the terminal has shown that frame. If confirmations stop, it
//! [rolls back](Shell::roll_back), so that the player loses nothing that they have not seen.

use super::router::Shell;
use crate::matches::{CheckpointId, Match};

impl Shell {
    /// Sets whether checkpoints are being confirmed. While they are, a game's end counts only once
    /// the player has seen it.
    pub fn set_confirms_checkpoints(&mut self, confirms: bool) {
        self.confirms_checkpoints = confirms;
        self.finish_if_seen();
    }

    /// Whether the player's game has moved since the last checkpoint.
    pub fn needs_checkpoint(&self) -> bool {
        self.current_match().is_some_and(Match::needs_checkpoint)
    }

    /// Saves the current state of the game.
    pub fn checkpoint(&mut self) -> CheckpointId {
        self.last_checkpoint = self.last_checkpoint.next();
        if let Some(screen) = self.root.as_game_mut() {
            screen.game_match_mut().checkpoint(self.last_checkpoint);
        }
        self.last_checkpoint
    }

    /// Records that the player has seen checkpoint `id`.
    pub fn confirm(&mut self, id: CheckpointId) {
        if let Some(screen) = self.root.as_game_mut() {
            screen.game_match_mut().confirm(id);
        }
        self.finish_if_seen();
    }

    /// Returns to the last confirmed checkpoint, and pauses there.
    pub fn roll_back(&mut self) {
        if let Some(screen) = self.root.as_game_mut()
            && screen.roll_back(&mut self.context)
        {
            self.stack.clear();
            self.needs_redraw = true;
        }
    }

    /// Restarts any countdown, because the player is still being sent an older picture.
    pub fn restart_countdown(&mut self) {
        if let Some(screen) = self.root.as_game_mut() {
            screen.game_match_mut().restart_countdown();
        }
    }

    fn finish_if_seen(&mut self) {
        if let Some(screen) = self.root.as_game_mut() {
            self.needs_redraw |=
                screen.finish_if_seen(self.confirms_checkpoints, &mut self.context);
        }
    }
}
