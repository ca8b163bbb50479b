//! Saved games on `dotcade-serve`: taking one over from a dead link, and sharing a huge level set.

use std::fs;
use std::time::{Duration, Instant};

use dotcade_tests::{Home, Link, Pty, Relay, Server, folder, make_key, ssh};

use crate::process::{milliseconds, peak_memory};
use crate::table::Table;

const PLAYERS: usize = 10;
/// The Campaign this many times over has 10,000 levels.
const REPEATS: usize = 500;
/// Long enough for a game to have a journal.
const PLAY_TIME: Duration = Duration::from_millis(1300);

pub fn measure(table: &mut Table, _: u64) {
    take_over(table);
    share_a_huge_set(table);
}

fn take_over(table: &mut Table) {
    let home = Home::default();
    let (server, key) = (Server::start(&home, &[]), make_key(&home, "ada"));
    let relay = Relay::to(server.port);
    let mut old = Pty::spawn(&ssh(&home, relay.port, Some(&key)));
    old.click("PLAY").expect("Press and drag").send(" ").watch(PLAY_TIME);
    relay.set(Link { stalled: true, ..Link::default() });

    let start = Instant::now();
    let mut new = Pty::spawn(&ssh(&home, server.port, Some(&key)));
    new.click("RESUME").expect("CONTINUE");
    table.add(
        "From `ssh` to a game that a dead link held (ms)",
        "Dotcade",
        milliseconds(start.elapsed()),
    );
}

fn share_a_huge_set(table: &mut Table) {
    let home = Home::default();
    let levels =
        fs::read_to_string(folder("../core/src/games/breakout/levels").join("campaign.txt"));
    fs::create_dir_all(home.path("data/levels")).unwrap();
    fs::write(home.path("data/levels/Enormous"), levels.unwrap().repeat(REPEATS)).unwrap();
    let server = Server::start(&home, &[]);
    let (mut players, mut memory) = (Vec::new(), Vec::new());
    for _ in 0..PLAYERS {
        let mut player = Pty::spawn(&ssh(&home, server.port, None));
        player.click("Level Sets").click("PLAY").expect("Enormous").send("enormous\r");
        player.click("EASY").expect("LIVES").send(" ").watch(PLAY_TIME);
        memory.push(peak_memory(&server.process));
        players.push(player);
    }
    let each = (memory[PLAYERS - 1] - memory[0]) / (PLAYERS - 1) as f64;
    table.add("10,000 levels: the server with one player (MiB)", "Dotcade", memory[0]);
    table.add("10,000 levels: each further player (MiB)", "Dotcade", each);

    let mut player = players.remove(PLAYERS - 1);
    player.send("p").expect("CONTINUE");
    let start = Instant::now();
    player.click("RESTART").expect("Press and drag");
    table.add("10,000 levels: RESTART (ms)", "Dotcade", milliseconds(start.elapsed()));
}
