//! Every game as its autopilot plays it: the real programs, and the slowest frame.

use std::time::{Duration, Instant};

use dotcade::{RenderMode, Session, Size};
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_gui::Frame;
use dotcade_tests::{Desktop, Home, Machine};

use crate::process::{milliseconds, peak_memory};
use crate::table::Table;
use crate::{terminal, window};

const GAME_TIME: Duration = Duration::from_secs(90);
/// A frame's time is the least of this many runs of the same game, which leaves out the moments
/// when the machine was doing something else.
const RUNS: usize = 2;

pub fn every_game(table: &mut Table, seed: u64) {
    let (home, desktop) = (Home::default(), Desktop::start(640, 480));
    for cabinet in games::ALL {
        let (row, setup) = (cabinet.name, Setup::new(cabinet, seed));
        in_virtual_time(table, row, &setup);
        let arguments = [cabinet.id, "--demo"];
        let mut pty = terminal::ours(&home, &arguments, seed, Size::DEFAULT);
        table.add(row, "Terminal CPU (%)", terminal::watch(&mut pty, Duration::from_secs(2))[1]);
        table.add(row, "Terminal (MiB)", peak_memory(&pty.child));
        drop(pty);
        let (game, _) = desktop.open(home.dotcade("dotcade-gui", &arguments).arg("--mute"));
        table.add(row, "Window CPU (%)", window::cpu(&game));
        table.add(row, "Window (MiB)", peak_memory(&game));
    }
}

/// Plays a demo through both renderers with no waiting.
pub fn in_virtual_time(table: &mut Table, row: &str, setup: &Setup) {
    let demo = || {
        let launch = Launch::new(games::ALL, setup.clone());
        Machine::default().start_unrecorded(Launch { start_screen: StartScreen::Demo, ..launch })
    };
    let in_terminal = |size| {
        let (shell, mut host) = demo();
        let (mut session, mut bytes) = (Session::new(shell, size, RenderMode::BEST), Vec::new());
        let times = frame_times(|now| {
            session.receive(now, &[]);
            session.draw(now);
            bytes.push(std::mem::take(session.output()).len());
            session.shell().sync(&mut host);
            session.next_wake(now)
        });
        let seconds = times.len() as f64 / 60.0;
        (times, bytes[1..].iter().sum::<usize>() as f64 / 1000.0 / seconds)
    };
    let in_window = || {
        let ((mut shell, mut host), mut frame) = (demo(), Frame::default());
        frame_times(|now| {
            shell.advance(now);
            shell.sync(&mut host);
            frame.draw(&shell.scene());
            shell.next_wake()
        })
    };
    table.add(row, "Output, 80x24 (kB/s)", in_terminal(Size::DEFAULT).1);
    table.add(row, "Slowest frame, 200x50 (ms)", slowest(|| in_terminal(Size::new(200, 50)).0));
    table.add(row, "Slowest frame, window (ms)", slowest(in_window));
}

/// Times each call of `frame`, which says when to call it next.
fn frame_times(mut frame: impl FnMut(Duration) -> Option<Duration>) -> Vec<Duration> {
    let (mut times, mut next) = (Vec::new(), Some(Duration::ZERO));
    while let Some(now) = next.filter(|&now| now < GAME_TIME) {
        let start = Instant::now();
        next = frame(now);
        times.push(start.elapsed());
    }
    times
}

/// The slowest frame but the first, which belongs to the start.
fn slowest(run: impl Fn() -> Vec<Duration>) -> f64 {
    let runs = [(); RUNS].map(|()| run());
    let least = (1..runs[0].len()).flat_map(|frame| runs.iter().map(|times| times[frame]).min());
    milliseconds(least.max().unwrap_or_default())
}
