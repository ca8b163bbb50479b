//! Gamepads. They are read on threads of their own, and having none is silent.

#[cfg(target_os = "linux")]
mod linux;
mod mapping;
#[cfg(any(target_os = "macos", windows))]
mod system;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

#[cfg(target_os = "linux")]
use linux::watch;
use mapping::Deliver;
#[cfg(any(target_os = "macos", windows))]
use system::watch;

use crate::input::Event;

/// Starts watching for gamepads. `wake` is called whenever an event has been queued.
pub(super) fn start(wake: impl Fn() + Send + Sync + 'static) -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    watch(Arc::new(move |event| {
        if sender.send(event).is_ok() {
            wake();
        }
    }) as Deliver);
    events
}

/// Elsewhere, as on Android, a terminal program cannot reach a gamepad.
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn watch(_: Deliver) {}
