//! The lobby behind its lock, and one shell's hold on it.

use std::fmt;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::member::{Member, Waker};
use super::messages::{LobbyRequest, LobbyView, MemberId, Presence};
use super::state::State;

/// A place where players meet. Nothing that it does touches a file, so no one waits long for it.
#[derive(Default)]
pub struct Lobby(Mutex<State>);

impl Lobby {
    /// Everyone who is on, the earliest first.
    pub fn who(&self) -> Vec<Presence> {
        self.lock().roster().iter().map(|(_, presence)| presence.clone()).collect()
    }

    /// Whether a field waits for the player with this key to come back, at `now` on its clock.
    pub fn is_waiting_for(&self, key: &str, now: Duration) -> bool {
        self.lock().is_waiting_for(key, now)
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a shell needs to join a lobby.
#[derive(Clone)]
pub struct Ticket {
    /// The lobby.
    pub lobby: Arc<Lobby>,
    /// What shows that two connections are one player's. A guest has none.
    pub key: Option<String>,
    /// The time on the lobby's clock when the shell's reads zero.
    pub issued_at: Duration,
    /// Called from any thread when the shell should [advance](crate::shell::Shell::advance).
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

/// A ticket to a lobby that nobody else will join.
impl Default for Ticket {
    fn default() -> Self {
        Self { lobby: Arc::default(), key: None, issued_at: Duration::ZERO, wake: Arc::new(|| {}) }
    }
}

impl fmt::Debug for Ticket {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Ticket").field("key", &self.key).finish_non_exhaustive()
    }
}

/// A shell's membership of a lobby, which ends when this is dropped.
pub(crate) struct Connection {
    lobby: Arc<Lobby>,
    id: MemberId,
    issued_at: Duration,
    waker: Waker,
}

impl Connection {
    pub fn open(Ticket { lobby, key, issued_at, wake }: Ticket) -> Self {
        let waker = Waker { has_news: Arc::default(), wake };
        let id = lobby.lock().admit(Member::new(key, waker.clone()));
        Self { lobby, id, issued_at, waker }
    }

    /// Whether another member has done something that this one should see.
    pub fn has_news(&self) -> bool {
        self.waker.has_news.load(Ordering::Relaxed)
    }

    /// Sends `requests` at `now` on the shell's clock.
    pub fn exchange(&self, now: Duration, requests: Vec<LobbyRequest>) -> LobbyView {
        let mut state = self.lobby.lock();
        // The view has whatever this member's own requests change, so they need not wake it.
        self.waker.has_news.store(true, Ordering::Relaxed);
        let view = state.exchange(self.id, self.issued_at + now, requests);
        self.waker.has_news.store(false, Ordering::Relaxed);
        view
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.lobby.lock().dismiss(self.id);
    }
}
