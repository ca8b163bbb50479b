//! Breakout at its busiest, and listing the level sets that are installed.

use std::fs;
use std::time::Instant;

use dotcade_core::game::{Content, Setup};
use dotcade_tests::{Home, RunResult, cabinet, folder};
use serde_json::{Value, json};

use crate::frames;
use crate::process::milliseconds;
use crate::table::Table;

/// As many as the game allows.
const BALLS: usize = 24;
const COLUMNS: usize = 14;

pub fn measure(table: &mut Table, seed: u64) {
    // One brick that no blast reaches keeps the level going while every bonus comes down.
    for (row, lasts) in [("A board of explosives", false), ("The same, as its bonuses fall", true)]
    {
        frames::in_virtual_time(table, row, &with_every_ball(lasts, seed));
    }

    let home = Home::default();
    let mut listing = home.dotcade("dotcade", &["levels"]);
    let start = Instant::now();
    let listed = RunResult::of(listing.env_remove("XDG_DATA_DIRS"), "");
    table.add("dotcade levels", "Time (ms)", milliseconds(start.elapsed()));
    table.add("dotcade levels", "Sets", listed.out.lines().count() as f64);
}

/// A game of this set that resumes with all its balls spread out under the bricks.
fn with_every_ball(spares_a_corner: bool, seed: u64) -> Setup {
    let text = fs::read_to_string(folder("fixtures/levels/PowderKeg")).unwrap();
    let breakout = cabinet("breakout");
    let content = Some(Content::new("PowderKeg", text));
    let setup =
        Setup { content, ..Setup::new(breakout, seed).in_mode(breakout.mode("sets").unwrap()) };
    let served = fs::read_to_string(folder("fixtures/PowderKeg-served.json")).unwrap();
    let mut saved: Value = serde_json::from_str(&served).unwrap();
    if spares_a_corner {
        let bricks = &mut saved["game"]["wall"]["bricks"];
        bricks[0]["kind"] = json!({ "Plain": "Red" });
        for neighbour in [1, COLUMNS, COLUMNS + 1] {
            bricks[neighbour]["kind"] = json!("Steel");
        }
    }
    let flights = &mut saved["game"]["flights"];
    let spread = |index: usize| {
        let mut flight = flights[0].clone();
        flight["ball"]["at"] = json!([20 + index * 600 / BALLS, 420]);
        flight
    };
    *flights = (0..BALLS).map(spread).collect();
    let setup = Setup { saved_state: Some(saved.to_string()), ..setup };
    assert!(setup.start().is_ok(), "the saved game must load");
    setup
}
