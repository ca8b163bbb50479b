//! The interface between the shell and its screens.

use std::time::Duration;

use super::context::Context;
use super::editing::EditorReply;
use super::request::Reply;
use super::screens::GameScreen;
use crate::input::Key;
use crate::lobby::Activity;
use crate::matches::Match;
use crate::scene::Scene;
use crate::ui::UiEvent;

/// One screen, with its own state, keys and layout. Only the top of the stack gets input.
pub(super) trait Screen: Send {
    fn handle(&mut self, event: UiEvent, context: &mut Context) -> Transition;

    fn draw(&self, context: &Context, scene: &mut Scene);

    /// Whether character keys arrive as [`UiEvent::Text`].
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether it has its own use for `key`, which overrides the global shortcuts.
    fn captures(&self, _key: Key, _context: &Context) -> bool {
        false
    }

    /// Whether a gamepad's buttons arrive as themselves, and not as the keys that they are in menus.
    fn takes_pad(&self) -> bool {
        false
    }

    /// Whether input that was sent before the player could see this screen may still work it.
    fn allows_type_ahead(&self) -> bool {
        true
    }

    /// Receives a reply that the [`Context`] does not handle.
    fn receive(&mut self, _reply: Reply) {}

    /// Receives the answer to a request that it made of the level editor's host.
    fn on_editor_reply(&mut self, _reply: EditorReply, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Another screen is about to be pushed over it.
    fn on_cover(&mut self, _context: &mut Context) {}

    /// The screen above it has been popped.
    fn on_reveal(&mut self, _context: &mut Context) {}

    /// It is about to be dropped, and must request whatever is to be saved.
    fn on_close(&mut self, _context: &mut Context) {}

    /// The match that it shows. The shell advances that of the top screen as time passes.
    fn game_match(&self) -> Option<&Match> {
        None
    }

    fn game_match_mut(&mut self) -> Option<&mut Match> {
        None
    }

    /// Its match has run some ticks. With `needs_confirmation`, the player may not have seen them.
    fn after_ticks(&mut self, _needs_confirmation: bool, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Pauses its match. Returns whether that was running.
    fn pause(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// The link has stalled, so the player can see nothing of what happens now.
    fn on_stall(&mut self, _context: &mut Context) {}

    /// How often it needs to hear from the lobby, apart from when that has news for it.
    fn poll_interval(&self) -> Option<Duration> {
        None
    }

    /// The lobby is about to be asked for a new view.
    fn before_lobby(&mut self, _context: &mut Context) {}

    /// The [`Context`] has a new view of the lobby.
    fn on_lobby(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// What other players are told that this one is doing, if not playing or browsing.
    fn activity(&self) -> Option<Activity> {
        None
    }

    /// Whether its match needs to hear of pointer motion with no button held.
    fn wants_motion(&self, _context: &Context) -> bool {
        false
    }

    /// The screen of a game that is being played, which alone is journalled and rolled back.
    fn as_game_mut(&mut self) -> Option<&mut GameScreen> {
        None
    }
}

/// What the shell should do to its stack of screens.
#[must_use]
pub(super) enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    /// Replace the top screen.
    Replace(Box<dyn Screen>),
    Pop,
    /// Replace the whole stack.
    Reset(Box<dyn Screen>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn reset(screen: impl Screen + 'static) -> Self {
        Self::Reset(Box::new(screen))
    }
}
