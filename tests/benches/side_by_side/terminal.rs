//! `dotcade` in a pseudo-terminal, beside `arkanoid-tui`.

use std::time::{Duration, Instant};

use dotcade::Size;
use dotcade_tests::{Home, Pty};

use crate::process::{Meter, milliseconds, peak_memory};
use crate::table::{Table, median};

const OURS: &str = "Dotcade";
const PEER: &str = "arkanoid-tui";
const LARGE: Size = Size::new(200, 50);
/// Both games keep their first ball in the air for this long with nobody playing.
const FLIGHT: Duration = Duration::from_millis(2400);
const SETTLE: Duration = Duration::from_millis(100);
const PRESS: &str = "\x1b[<0;26;16M";
const DRAGS: usize = 40;

pub fn ours(home: &Home, arguments: &[&str], seed: u64, size: Size) -> Pty {
    let mut command =
        home.dotcade("dotcade", &[arguments, &["--mute", "--seed", &seed.to_string()]].concat());
    Pty::sized(command.env("COLORTERM", "truecolor"), size)
}

fn peer(home: &Home, size: Size) -> Pty {
    Pty::sized(home.command(PEER).args(["--marker", "Braille", "--fps", "60"]), size)
}

/// The output in kB/s, the share of a core in percent, and the wake-ups a second.
pub fn watch(pty: &mut Pty, time: Duration) -> [f64; 3] {
    pty.watch(SETTLE);
    let meter = Meter::start(&pty.child);
    let bytes = pty.watch(time);
    let cost = meter.read();
    [bytes as f64 / 1000.0 / cost.seconds, cost.cpu, cost.wakes_per_second]
}

/// Starts a program, and returns how long it took to draw its first dots.
fn started(start: impl FnOnce() -> Pty) -> (Pty, f64) {
    let before = Instant::now();
    let mut pty = start();
    while pty.terminal.received.is_ascii() {
        pty.pump(SETTLE);
    }
    (pty, milliseconds(before.elapsed()))
}

pub fn beside_peer(table: &mut Table, seed: u64) {
    let home = Home::default();
    home.run("dotcade", &["--version"]).output();
    for (size, who) in
        [Size::DEFAULT, LARGE].into_iter().flat_map(|size| [(size, OURS), (size, PEER)])
    {
        let (mut pty, start) =
            started(|| if who == OURS { ours(&home, &[], seed, size) } else { peer(&home, size) });
        if who == OURS {
            pty.click("PLAY").expect("Press and drag").send(PRESS);
        }
        let [output, cpu, _] = watch(&mut pty, FLIGHT);
        table.add(&format!("Output in flight, {size} (kB/s)"), who, output);
        table.add(&format!("CPU in flight, {size} (% of a core)"), who, cpu);
        table.add(&format!("Memory, {size} (MiB)"), who, peak_memory(&pty.child));
        if size == Size::DEFAULT {
            let [output, _, wakes] =
                watch(pty.send(if who == OURS { "p" } else { "\r" }), FLIGHT / 2);
            table.add("Output while paused (kB/s)", who, output);
            table.add("Wake-ups while paused (a second)", who, wakes);
            table.add("Start to first frame (ms)", who, start);
        }
    }
    table.add("Drag to paddle on screen (ms)", OURS, drag_latency(&home, seed));
}

fn drag_latency(home: &Home, seed: u64) -> f64 {
    let mut pty = ours(home, &[], seed, Size::DEFAULT);
    pty.click("PLAY").expect("Press and drag").send(PRESS).watch(SETTLE);
    let drag = |drag: usize| {
        // Uneven gaps, so that drags fall at every moment of a frame.
        pty.watch(Duration::from_micros(12_000 + (drag as u64 * 7919) % 16_667));
        let (before, start) = (pty.terminal.paddle(), Instant::now());
        pty.send(format!("\x1b[<32;{};16M", [60, 20][drag % 2]));
        pty.until("the paddle to move", |terminal| (terminal.paddle() != before).then_some(()));
        milliseconds(start.elapsed())
    };
    median((0..DRAGS).map(drag)).unwrap()
}
