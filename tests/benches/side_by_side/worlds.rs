//! How long the real program takes to load a large world of Zuul, and to play a long script in it.

use std::fmt::Write as _;
use std::time::Instant;

use dotcade_core::rng::Rng;
use dotcade_tests::{Home, RunResult};

use crate::process::milliseconds;
use crate::table::Table;

const SCRIPT_COMMANDS: usize = 20_000;
const COMMANDS: [&str; 10] = [
    "north", "south", "east", "go west", "back", "look", "take all", "drop all", "undo", "tkae it",
];

pub fn measure(table: &mut Table, seed: u64) {
    let mut rng = Rng::for_rules(seed);
    for (row, rooms) in [("10,000 rooms", 10_000), ("50,000 rooms", 50_000)] {
        let home = Home::default();
        std::fs::write(home.path("large.world"), world(rooms, &mut rng)).unwrap();
        let script: String = (0..SCRIPT_COMMANDS)
            .flat_map(|_| [COMMANDS[rng.below(COMMANDS.len())], "\n"])
            .collect();
        for (column, script) in [("Start to exit, ms", ""), ("With 20,000 commands, ms", &script)] {
            let mut command = home.dotcade("dotcade", &["zuul", "--world", "large.world"]);
            let start = Instant::now();
            let printed = RunResult::of(&mut command, script).output();
            table.add(row, column, milliseconds(start.elapsed()));
            assert!(
                printed.matches("\n\n").count() > script.lines().count(),
                "every line is answered"
            );
        }
    }
}

/// A maze in which each room has four exits, and every other room an item.
fn world(rooms: usize, rng: &mut Rng) -> String {
    let mut text = String::new();
    for room in 0..rooms {
        writeln!(text, "room r{room} Cave {room}, much like the last.").unwrap();
        for way in ["north", "south", "east", "west"] {
            writeln!(text, "exit r{room} {way} r{}", rng.below(rooms)).unwrap();
        }
        if room % 2 == 0 {
            writeln!(text, "item i{room} {} r{room}", rng.below(9)).unwrap();
        }
    }
    text
}
