//! Plays on this process's own terminal.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

use dotcade_core::host::{Clock, Error, Host};
use dotcade_core::shell::{Launch, Shell};
#[cfg(unix)]
use unix::Terminal;
#[cfg(windows)]
use windows::Terminal;

use crate::look::Look;
use crate::session::Session;

/// Plays until the player quits or the terminal is gone, and leaves the terminal as it was found,
/// even after a panic.
pub fn play(launch: Launch, host: &mut Host, look: Look) -> Result<(), Error> {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        let advice = "this needs a terminal (over SSH, use `ssh -t`; for a file, --snapshot)";
        return Err(Error::Refused(advice.into()));
    }
    let clock = Clock::start();
    let mut terminal = Terminal::open(clock)?;
    if let Ok(waker) = terminal.waker() {
        host.watch_gamepads(waker);
    }
    let mut session = Session::new(Shell::new(launch), terminal.size(), look);

    let played = with_panics_held_back(|| {
        while !session.shell().is_quitting() {
            host.serve(session.shell());
            session.draw(clock.now());
            let wake = session.next_wake(clock.now());
            terminal.exchange(&mut session, wake);
            host.pass_on_gamepads(clock.now(), session.shell());
        }
    });
    // The replay of a game that panicked is the best report of it.
    let saved = with_panics_held_back(|| {
        session.shell().quit();
        host.serve(session.shell());
    });
    terminal.close(&mut session);
    played.and(saved).map_err(Error::Refused)
}

/// Runs `work`, and returns the message of any panic in place of printing it over the game.
fn with_panics_held_back(work: impl FnOnce()) -> Result<(), String> {
    let message = Arc::new(Mutex::new(String::new()));
    let (usual_hook, held) = (panic::take_hook(), Arc::clone(&message));
    panic::set_hook(Box::new(move |info| {
        *held.lock().unwrap_or_else(PoisonError::into_inner) = info.to_string();
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    result.map_err(|_| message.lock().unwrap_or_else(PoisonError::into_inner).clone())
}
