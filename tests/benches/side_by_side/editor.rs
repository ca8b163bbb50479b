//! The level editor in a real terminal: from a key, or the start, until the screen shows the result.

use std::fs;
use std::time::Instant;

use dotcade_tests::{Home, Pty, folder};

use crate::process::{milliseconds, peak_memory};
use crate::table::{Table, median};

const LEVELS_OF_CAMPAIGN: usize = 20;
const EDITS: usize = 20;

pub fn measure(table: &mut Table, _seed: u64) {
    let campaign =
        fs::read_to_string(folder("../core/src/games/breakout/levels/campaign.txt")).unwrap();
    let levels = &campaign[campaign.find("Level:").unwrap()..];
    for (row, count) in [("20 levels", 20), ("10,000 levels", 10_000)] {
        let home = Home::default();
        fs::write(home.path("Set"), levels.repeat(count / LEVELS_OF_CAMPAIGN)).unwrap();
        let start = Instant::now();
        let mut editor = Pty::spawn(&home.dotcade("dotcade", &["edit", "Set"]));
        editor.expect(&format!("1/{count}"));
        table.add(row, "Open (ms)", milliseconds(start.elapsed()));

        let mut time = |key: &str, words: &str| {
            let start = Instant::now();
            editor.send(key).expect(words);
            milliseconds(start.elapsed())
        };
        let edits: Vec<f64> = (0..EDITS)
            .flat_map(|_| {
                [
                    time(" ", "ON Red"),
                    time(".", "Orange:"),
                    time(" ", "ON Orange"),
                    time(",", "Red:"),
                ]
            })
            .step_by(2)
            .collect();
        table.add(row, "An edit (ms)", median(edits).unwrap());
        table.add(row, "Save (ms)", time("s", "Saved Set."));
        table.add(row, "Autopilot's try (ms)", time("t", "cleared it"));
        table.add(row, "Peak memory (MiB)", peak_memory(&editor.child));
    }
}
