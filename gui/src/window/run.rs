//! The window's event loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dotcade_core::host::{Clock, Error, Gamepads, Host};
use dotcade_core::input::Event;
use dotcade_core::shell::{Launch, RequestHandler, Shell};
use minifb::Window;

use super::backend::{self, Backend};
use super::keys::KeyQueue;
use super::open::open;
use crate::render::Frame;

/// Plays until the player quits or closes the window.
pub fn play(launch: Launch, host: &mut Host, scale: Option<usize>) -> Result<(), Error> {
    let mut shell = Shell::new(launch);
    let (mut window, mut backend) = open(&title(&shell), scale).map_err(|cause| {
        Error::Refused(format!("cannot open a window ({cause}); `dotcade` plays in the terminal"))
    })?;
    let played = host.in_background(backend.waker(), |host| {
        let played = run(&mut shell, host, &mut *backend, &mut window);
        shell.quit();
        shell.sync(host);
        played
    });
    played.map_err(|cause| {
        // Xlib ends the process with a message of its own if it is asked to close a dead window.
        std::mem::forget(window);
        Error::Refused(format!("the display went away ({cause})"))
    })
}

fn title(shell: &Shell) -> String {
    format!("Dotcade: {}", shell.cabinet().name)
}

fn run(
    shell: &mut Shell,
    host: &mut dyn RequestHandler,
    backend: &mut dyn Backend,
    window: &mut Window,
) -> backend::Result<()> {
    let keys = KeyQueue::default();
    window.set_input_callback(Box::new(keys.clone()));
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    let gamepads = Gamepads::watch(backend.waker());

    let (clock, mut frame, mut game) = (Clock::start(), Frame::default(), shell.cabinet().id);
    while window.is_open() && !shell.is_quitting() && !interrupted.load(Ordering::Relaxed) {
        shell.sync(host);
        if game != shell.cabinet().id {
            game = shell.cabinet().id;
            window.set_title(&title(shell));
        }
        let changed =
            if shell.take_needs_redraw() { frame.draw(&shell.scene()) } else { Vec::new() };
        backend.present(window, frame.pixels(), &changed)?;

        let events = backend.wait(window, shell.next_wake().map(|wake| clock.until(wake)))?;
        let now = clock.now();
        for event in keys.take().into_iter().chain(events).chain(gamepads.events()) {
            if event == Event::FocusLost {
                keys.release_modifiers();
            }
            shell.handle(now, event);
        }
        shell.advance(now);
    }
    Ok(())
}
