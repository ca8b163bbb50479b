//! `dotcade-serve` with a crowd of OpenSSH clients on loopback, all playing Classic.

use std::time::{Duration, Instant};

use dotcade_tests::{Home, Pty, Server, ssh};

use crate::process::{Meter, peak_memory};
use crate::table::{Table, median};

const CROWDS: [usize; 3] = [100, 300, 600];
const SETTLE: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(4);
/// How often each player drags the paddle under the ball.
const DRAG_INTERVAL: Duration = Duration::from_millis(50);
const POLL: Duration = Duration::from_millis(1);

pub fn under_load(table: &mut Table, _: u64) {
    for crowd in CROWDS {
        let home = Home::default();
        let server = Server::start(&home, &["--max-connections", &crowd.to_string()]);
        let empty = peak_memory(&server.process);
        let join = |_| {
            let mut player = Pty::spawn(&ssh(&home, server.port, None));
            player.click("PLAY").expect("Press and drag");
            player
        };
        let mut players: Vec<Pty> = (0..crowd).map(join).collect();
        play(&mut players, SETTLE);

        let meter = Meter::start(&server.process);
        let updates = play(&mut players, WATCH);
        let (cost, row) = (meter.read(), format!("{crowd} at once"));
        let rates = frame_rates(&server, &mut players);
        table.add(&row, "Frames a second, median", median(rates.iter().copied()).unwrap());
        table.add(&row, "Frames a second, worst", rates.into_iter().fold(f64::MAX, f64::min));
        let changes = updates.iter().map(|&updates| updates as f64 / cost.seconds);
        table.add(&row, "Changes received a second, median", median(changes).unwrap());
        table.add(&row, "CPU each (% of a core)", cost.cpu / crowd as f64);
        table.add(&row, "Memory each (MiB)", (peak_memory(&server.process) - empty) / crowd as f64);
    }
}

/// Has every player leave, and reads their frame rates from the log. One who hardly played has none.
fn frame_rates(server: &Server, players: &mut [Pty]) -> Vec<f64> {
    for player in players.iter_mut() {
        player.send("\x03");
    }
    while server.log().matches(" left after ").count() < players.len() {
        Pty::with_output(players, SETTLE / 10)
            .into_iter()
            .for_each(|index| _ = players[index].pump(Duration::ZERO));
    }
    let rate = |line: &str| line.split_once(" frames")?.0.rsplit(' ').next()?.parse().ok();
    server
        .log()
        .lines()
        .filter(|line| line.contains(" left after "))
        .map(|line| rate(line).unwrap_or(0.0))
        .collect()
}

/// Keeps every ball in play, and counts how often each player's picture changes.
fn play(players: &mut [Pty], time: Duration) -> Vec<usize> {
    let (start, mut updates, mut drags) = (Instant::now(), vec![0; players.len()], 0);
    while start.elapsed() < time {
        for index in Pty::with_output(players, POLL) {
            players[index].pump(Duration::ZERO);
            updates[index] +=
                usize::from(!std::mem::take(&mut players[index].terminal.received).is_ascii());
        }
        // The players take turns, so that their drags are spread over the interval.
        let due = (start.elapsed().div_duration_f64(DRAG_INTERVAL) * players.len() as f64) as usize;
        for turn in std::mem::replace(&mut drags, due)..due {
            let player = &mut players[turn % players.len()];
            match player.terminal.ball() {
                Some((column, _)) => player.send(format!("\x1b[<32;{};16M", column + 2)),
                None => player.send("\x1b[<0;40;16M"),
            };
        }
    }
    updates
}
