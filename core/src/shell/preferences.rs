//! The settings that a front end must act on.

use super::launch::TerminalInfo;
use super::router::Shell;
use crate::settings::{Settings, SettingsChange};

impl Shell {
    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Changes whether the window fills the screen, and remembers that.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.context.update_settings(SettingsChange::Fullscreen(fullscreen));
        self.needs_redraw = true;
    }

    /// Offers the terminal's glyphs and colours in SETTINGS.
    pub fn set_terminal(&mut self, terminal: TerminalInfo) {
        self.context.terminal = Some(terminal);
    }

    /// The terminal, with whatever the player has chosen for it since.
    pub fn terminal(&self) -> Option<&TerminalInfo> {
        self.context.terminal.as_ref()
    }

    /// Whether play needs pointer motion even with no button held.
    pub fn follows_pointer(&self) -> bool {
        let wants_motion = self.root.as_game().is_some_and(|screen| screen.wants_motion());
        self.is_playing() && (self.context.profile.follow_pointer || wants_motion)
    }

    /// Whether the pointer is steering a game, so that its arrow would only be in the way.
    pub fn is_steering(&self) -> bool {
        let is_moving = self.current_match().is_some_and(|current| !current.game().at_rest());
        self.is_playing() && is_moving && self.context.controller.has_pointer()
    }
}
