//! The speaker. It plays on a thread of its own, and the game never waits for it: a missing,
//! frozen or dying sound server is only silence.

#[cfg(target_os = "linux")]
mod alsa;
mod desk;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(any(target_os = "macos", windows))]
mod system;

use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;

use desk::{Desk, Order};

use crate::sound::{Cue, Tune};

/// Orders beyond this many are dropped, which happens only if nothing is playing them.
const WAITING_ORDERS: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Speaker {
    /// Absent while the sound is off, when the output is closed and costs nothing.
    orders: Option<SyncSender<Order>>,
    music: Option<&'static Tune>,
}

impl Speaker {
    /// Opens or closes the output, and says what music it should play.
    pub fn set(&mut self, on: bool, music: Option<&'static Tune>) {
        if !on {
            *self = Self::default();
            return;
        }
        let orders = self.orders.get_or_insert_with(|| {
            let (orders, received) = mpsc::sync_channel(WAITING_ORDERS);
            let _ = std::thread::Builder::new().spawn(|| output(Desk::new(received)));
            orders
        });
        let changed = music.map(std::ptr::from_ref) != self.music.map(std::ptr::from_ref);
        if changed && orders.try_send(Order::Music(music)).is_ok() {
            self.music = music;
        }
    }

    pub fn play(&self, cue: Cue) {
        if let Some(orders) = &self.orders {
            let _ = orders.try_send(Order::Cue(cue, Instant::now()));
        }
    }
}

/// Plays `desk` until it ends or the output fails.
#[cfg(target_os = "linux")]
fn output(mut desk: Desk) {
    if pulse::play(&mut desk).is_err() {
        alsa::play(&mut desk);
    }
}

#[cfg(any(target_os = "macos", windows))]
use system::play as output;

/// Elsewhere, as on Android, there is no output that can be reached without system headers.
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn output(_: Desk) {}
