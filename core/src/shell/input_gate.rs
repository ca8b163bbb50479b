//! Keeps input away from a screen that the player has not seen yet.
//!
//! On a network link, input can arrive that was made before a new screen reached the player. If
//! they opened that screen themselves, they are typing ahead, and it is held until the screen is
//! confirmed. If not, or if the link stalls, it was meant for something else, and is discarded.
//! So is what is typed ahead to a screen on which a game can be thrown away.

use crate::input::{Event, Key, KeyEventKind};
use crate::matches::CheckpointId;

/// It leaves the program from any screen but play, where it is next to the keys that steer.
pub(super) const QUIT_KEY: Key = Key::Char('q');
/// Room for a long paste. Events beyond this are discarded.
const MAX_HELD_EVENTS: usize = 16_384;

/// How much of the screen the player can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Visibility {
    /// All of it.
    #[default]
    Whole,
    /// Only a message that there is too little room, which can be quit from.
    TooSmall,
    /// Perhaps nothing, because the link has gone quiet in one direction.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Admission {
    Pass,
    Hold,
    Discard,
}

/// Which input is held for a screen that has not been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypeAhead {
    All,
    /// Only the key that quits, which loses nothing.
    Quit,
    None,
}

#[derive(Clone, Copy, Debug)]
struct UnseenScreen {
    /// The player will have seen the screen once this is confirmed.
    marker: Option<CheckpointId>,
    type_ahead: TypeAhead,
}

#[derive(Debug, Default)]
pub(super) struct InputGate {
    pub visibility: Visibility,
    unseen: Option<UnseenScreen>,
    held: Vec<Event>,
}

impl InputGate {
    /// Closes the gate for a new screen.
    pub fn close(&mut self, type_ahead: TypeAhead) {
        self.unseen = Some(UnseenScreen { marker: None, type_ahead });
    }

    pub fn open(&mut self) {
        self.unseen = None;
    }

    pub fn needs_marker(&self) -> bool {
        self.unseen.is_some_and(|unseen| unseen.marker.is_none())
    }

    pub fn set_marker(&mut self, id: CheckpointId) {
        if let Some(unseen) = &mut self.unseen {
            unseen.marker = Some(id);
        }
    }

    pub fn confirm(&mut self, id: CheckpointId) {
        if self.unseen.and_then(|unseen| unseen.marker).is_some_and(|marker| marker <= id) {
            self.open();
        }
    }

    pub fn on_stall(&mut self) {
        if let Some(unseen) = &mut self.unseen {
            unseen.type_ahead = TypeAhead::None;
        }
    }

    /// What to do with `event`. With `is_busy`, no screen can take one yet.
    pub fn admission(&self, event: Event, is_busy: bool) -> Admission {
        let is_quit = matches!(event, Event::Key { key: QUIT_KEY, .. });
        let works_screen = !matches!(
            event,
            Event::Key { kind: KeyEventKind::Up, .. } | Event::FocusGained | Event::FocusLost
        );
        let is_blind = match self.visibility {
            Visibility::Whole => false,
            Visibility::TooSmall => works_screen && !is_quit,
            Visibility::Unknown => works_screen,
        };
        match self.unseen.map(|unseen| unseen.type_ahead) {
            _ if is_blind => Admission::Discard,
            None if !is_busy => Admission::Pass,
            Some(TypeAhead::None) => Admission::Discard,
            Some(TypeAhead::Quit) if !is_quit => Admission::Discard,
            _ if self.held.len() >= MAX_HELD_EVENTS => Admission::Discard,
            _ => Admission::Hold,
        }
    }

    pub fn hold(&mut self, event: Event) {
        self.held.push(event);
    }

    pub fn take_held(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.held)
    }
}
