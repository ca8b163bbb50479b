//! The window's loop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dotcade_core::host::{Clock, Error, Host};
use dotcade_core::input::Event;
use dotcade_core::shell::{Launch, Shell};
use minifb::{Window, WindowOptions};

use super::keys::Keys;
use super::letterbox;
#[cfg(any(target_os = "macos", windows))]
use super::polled::{Desktop, Result};
#[cfg(not(any(target_os = "macos", windows)))]
use super::x11::{Desktop, Result};
use crate::render::{Frame, HEIGHT, WIDTH};

/// Plays until the player quits or closes the window.
pub fn play(
    launch: Launch,
    host: &mut Host,
    scale: Option<usize>,
) -> std::result::Result<(), Error> {
    let mut shell = Shell::new(launch);
    let (mut desktop, mut window) = open(&title(&shell), scale).map_err(|cause| {
        Error::Refused(format!("cannot open a window ({cause}); `dotcade` plays in the terminal"))
    })?;
    let played = run(&mut shell, host, &mut desktop, &mut window);
    shell.quit();
    host.serve(&mut shell);
    played.map_err(|cause| {
        // Xlib ends the process with a message of its own if it is asked to close a dead window.
        std::mem::forget(window);
        Error::Refused(format!("the display went away ({cause})"))
    })
}

fn open(title: &str, scale: Option<usize>) -> Result<(Desktop, Window)> {
    let mut desktop = Desktop::connect()?;
    let scale = scale.unwrap_or_else(|| letterbox::comfortable_scale(desktop.size()));
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(title, WIDTH * scale, HEIGHT * scale, options)?;
    // minifb's own limiter sleeps after it has read input, which would delay every reaction.
    window.set_target_fps(0);
    desktop.attach(&mut window)?;
    Ok((desktop, window))
}

fn title(shell: &Shell) -> String {
    format!("Dotcade: {}", shell.cabinet().name)
}

fn run(
    shell: &mut Shell,
    host: &mut Host,
    desktop: &mut Desktop,
    window: &mut Window,
) -> Result<()> {
    let keys = Keys::default();
    window.set_input_callback(Box::new(keys.clone()));
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }

    host.watch_gamepads(desktop.waker()?);

    let (clock, mut frame, mut game) = (Clock::start(), Frame::default(), shell.cabinet().id);
    while window.is_open() && !shell.is_quitting() && !interrupted.load(Ordering::Relaxed) {
        host.serve(shell);
        if std::mem::replace(&mut game, shell.cabinet().id) != game {
            window.set_title(&title(shell));
        }
        let changed = if shell.take_changed() { frame.draw(&shell.scene()) } else { Vec::new() };
        desktop.show(window, frame.pixels(), &changed)?;

        let events = desktop.wait(window, shell.next_wake().map(|wake| clock.until(wake)))?;
        let now = clock.now();
        for event in keys.take().into_iter().chain(events) {
            if event == Event::FocusLost {
                keys.release_modifiers();
            }
            shell.handle(now, event);
        }
        shell.advance(now);
        host.pass_on_gamepads(now, shell);
    }
    Ok(())
}
