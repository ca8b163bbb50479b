//! How soon an effect reaches PulseAudio's output, and what sound costs.

use std::time::{Duration, Instant};

use dotcade_tests::{Home, Pty, SoundServer};

use crate::process::milliseconds;
use crate::table::{Table, median};
use crate::terminal::watch;

const PRESSES: usize = 9;
const BETWEEN_PRESSES: Duration = Duration::from_millis(213);

pub fn measure(table: &mut Table, _: u64) {
    let home = Home::default();
    let server = SoundServer::start(&home);
    let mut pty = Pty::spawn(home.dotcade("dotcade", &[]).env("PULSE_SERVER", &server.address));
    table.add(
        "CPU with music, on the menu (% of a core)",
        "Dotcade",
        watch(pty.expect("PLAY"), Duration::from_secs(2))[1],
    );
    pty.click("Music on").watch(2 * BETWEEN_PRESSES);
    let press = |_| {
        pty.watch(BETWEEN_PRESSES);
        let (silent_until, start) = (server.recorded(), Instant::now());
        pty.send("\t");
        while server.samples_from(silent_until).iter().all(|&sample| sample == 0.0) {
            pty.pump(Duration::from_millis(1));
        }
        milliseconds(start.elapsed())
    };
    table.add("Key to recorded effect (ms)", "Dotcade", median((0..PRESSES).map(press)).unwrap());
}
