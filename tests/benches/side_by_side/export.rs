//! The size of each game's export, the time that it takes, and the memory of a long one.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Instant;

use dotcade_core::games;
use dotcade_tests::{Child, Home};

use crate::process::peak_memory;
use crate::table::Table;

const FORMATS: [(&str, &str, &str); 2] =
    [("Cast", "dotcade", "run.cast"), ("GIF", "dotcade-gui", "run.gif")];
const CAMPAIGN: [&str; 3] = ["breakout", "--mode", "campaign"];

pub fn measure(table: &mut Table, seed: u64) {
    let (home, seed) = (Home::default(), seed.to_string());
    for (format, program, file) in FORMATS {
        let export = |game: &[&str], from: &str, to: &str| {
            let mut command = home.dotcade(program, game);
            command.args(["--demo", "--seed", &seed, "--from", from, "--to", to, "--export", file]);
            command
        };
        let games = games::ALL.iter().map(|cabinet| (cabinet.name, vec![cabinet.id]));
        for (row, game) in
            games.chain([("Campaign", CAMPAIGN.to_vec()), ("Rush", vec!["--mode", "rush"])])
        {
            let mut command = export(&game, "10", "20");
            let start = Instant::now();
            assert!(command.status().unwrap().success());
            table.add(row, &format!("{format} of 10 s (s)"), start.elapsed().as_secs_f64());
            let bytes = std::fs::metadata(home.path(file)).unwrap().len();
            table.add(row, &format!("{format} of 10 s (MB)"), bytes as f64 / 1e6);
        }

        let mut child = Child::spawn(export(&CAMPAIGN, "0", "1200").stderr(Stdio::piped()));
        // A process that has ended has no figures, so they are read half-way.
        let mut reports = BufReader::new(child.0.stderr.take().unwrap()).lines();
        assert!(reports.any(|report| report.unwrap().ends_with(" 50%")));
        table.add("Campaign", &format!("Long {format} (MiB)"), peak_memory(&child));
    }
}
