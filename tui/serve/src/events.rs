//! What the rest of the server has to tell one session.

use std::sync::Arc;

use dotcade_core::replay::journal::GameId;
use dotcade_core::scores::Scores;
use tokio::sync::{Notify, mpsc, watch};

use crate::disconnect::DisconnectReason;
use crate::state::{Player, ServerState};
use crate::sync::wait_until_set;

pub enum ServerEvent {
    Disconnect(DisconnectReason),
    Scores(Arc<Scores>),
    /// Someone wants to resume this game on another connection.
    HandOver(GameId),
    /// The owner has removed a score or a name.
    Removal,
    /// Another player has done something that this one should see.
    LobbyNews,
}

/// Merges every source of events into one channel. A session wakes twice a frame, and would
/// otherwise take the lock of each source, which all sessions share, every time.
pub fn subscribe(
    state: &ServerState,
    player: Player,
    mut flooded: watch::Receiver<bool>,
    lobby_news: Arc<Notify>,
) -> mpsc::Receiver<ServerEvent> {
    let (mut scores, mut shutdown) = (state.scores.subscribe(), state.shutdown.subscribe());
    let mut hand_overs = state.hand_overs.subscribe();
    let mut bans = state.moderation.bans.subscribe();
    // One may have come since the login.
    bans.mark_changed();
    let mut removals = state.moderation.removals.subscribe();
    state.moderation.subscribed.notify_one();
    let (sender, receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        loop {
            let event = tokio::select! {
                biased;
                () = sender.closed() => break,
                () = wait_until_set(&mut shutdown) => ServerEvent::Disconnect(DisconnectReason::Shutdown),
                () = wait_until_set(&mut flooded) => ServerEvent::Disconnect(DisconnectReason::Flooded),
                Ok(()) = bans.changed() => match bans.borrow().find(player.peer.ip(), player.key.as_ref()) {
                    Some(ban) => ServerEvent::Disconnect(DisconnectReason::Banned(ban.message())),
                    None => continue,
                },
                Ok(()) = removals.changed() => ServerEvent::Removal,
                Ok(()) = scores.changed() => ServerEvent::Scores(scores.borrow().clone()),
                () = lobby_news.notified() => ServerEvent::LobbyNews,
                Ok(id) = hand_overs.recv() => ServerEvent::HandOver(id),
            };
            let _ = sender.send(event).await;
        }
    });
    receiver
}
