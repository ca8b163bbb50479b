//! Finds out when a link has gone silent for good.
//!
//! russh's own keepalives start with the connection, so they would cut off a player who is still
//! reading the host-key question or typing a passphrase. These start with the game.

use std::time::Duration;

use russh::server::Handle;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

/// A keepalive is sent after one part in this many of the dead time.
const QUIET_SHARE: u32 = 4;

/// Waits until the client has sent neither `input` nor an answer to a keepalive for `dead_time`.
pub async fn wait_until_dead(handle: &Handle, input: &Notify, dead_time: Duration) {
    let quiet_time = dead_time / QUIET_SHARE;
    loop {
        if timeout(quiet_time, input.notified()).await.is_ok() {
            continue;
        }
        tokio::select! {
            biased;
            () = input.notified() => {}
            () = ping(handle) => {}
            () = sleep(dead_time - quiet_time) => return,
        }
    }
}

/// A `Handle` cannot send `keepalive@openssh.com`. This request changes nothing either, and a client
/// answers it in the same way, with a refusal (RFC 4254, section 7.1).
async fn ping(handle: &Handle) {
    let _ = handle.cancel_forward_tcpip(String::new(), 0).await;
}
