//! Breakout at its busiest, and listing the level sets that are installed.

use std::fs;
use std::time::Instant;

use dotcade_core::game::{Content, Setup};
use dotcade_core::input::{Input, Press};
use dotcade_tests::{Home, RunResult, cabinet, folder};
use serde_json::{Value, json};

use crate::frames;
use crate::process::milliseconds;
use crate::table::Table;

/// As many as the game allows.
const BALLS: usize = 24;

pub fn measure(table: &mut Table, seed: u64) {
    let full = fs::read_to_string(folder("fixtures/levels/PowderKeg")).unwrap();
    // One brick that no blast reaches keeps the level going while every bonus comes down.
    let row = "**************\n";
    let lasting = full.replacen(&row.repeat(2), "dE************\nEE************\n", 1);
    for (row, text) in [("A board of explosives", full), ("The same, as its bonuses fall", lasting)]
    {
        frames::in_virtual_time(table, row, &with_every_ball(text, seed));
    }

    let home = Home::default();
    let mut listing = home.dotcade("dotcade", &["levels"]);
    let start = Instant::now();
    let listed = RunResult::of(listing.env_remove("XDG_DATA_DIRS"), "");
    table.add("dotcade levels", "Time (ms)", milliseconds(start.elapsed()));
    table.add("dotcade levels", "Sets", listed.out.lines().count() as f64);
}

/// A game of this set that resumes with all its balls spread out under the bricks.
fn with_every_ball(text: String, seed: u64) -> Setup {
    let breakout = cabinet("breakout");
    let content = Some(Content { name: "PowderKeg".into(), text: text.into() });
    let setup =
        Setup { content, ..Setup::new(breakout, seed).in_mode(breakout.mode("sets").unwrap()) };
    let mut game = setup.start().unwrap();
    let click = Press::Click(dotcade_core::geometry::WORLD.centre().into());
    game.tick(&Input::default().pressing(click), &mut Vec::new());

    let mut saved: Value = serde_json::from_str(&game.save().unwrap()).unwrap();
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
