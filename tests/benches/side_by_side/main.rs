//! Measures the real programs beside their peers, and prints tables of medians.
//!
//! `cargo bench --bench side_by_side [SECTION...]` runs it, on Linux. `docs/performance.md` has the
//! method.

mod editor;
mod export;
mod frames;
mod lag;
mod large;
mod levels;
mod light_client;
mod process;
mod saves;
mod served_saves;
mod server;
mod sound;
mod table;
mod terminal;
mod window;
mod worlds;

use table::Table;

/// Each round of a section measures everything once, so that a noisy moment falls on both sides.
const ROUNDS: u64 = 5;
const SLOW_ROUNDS: u64 = 3;

type Round = fn(&mut Table, u64);

const SECTIONS: &[(&str, Round, u64)] = &[
    ("terminal", terminal::beside_peer, ROUNDS),
    ("window", window::beside_peer, ROUNDS),
    ("fullscreen", window::at_full_hd, SLOW_ROUNDS),
    ("games", frames::every_game, SLOW_ROUNDS),
    ("large", large::every_game, SLOW_ROUNDS),
    ("commands", large::command_line, ROUNDS),
    ("levels", levels::measure, SLOW_ROUNDS),
    ("editor", editor::measure, ROUNDS),
    ("saves", saves::measure, SLOW_ROUNDS),
    ("served", served_saves::measure, SLOW_ROUNDS),
    ("export", export::measure, SLOW_ROUNDS),
    ("worlds", worlds::measure, ROUNDS),
    ("sound", sound::measure, SLOW_ROUNDS),
    ("server", server::under_load, SLOW_ROUNDS),
    // It is in virtual time, so every round would be the same.
    ("lag", lag::measure, 1),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if wanted == [window::BARE_BLIT] {
        return window::bare_blit_loop();
    }
    // Seeds that nothing was tuned to.
    let first_seed = u64::from(std::process::id());
    for (name, round, rounds) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let mut table = Table::default();
            for seed in first_seed..first_seed + rounds {
                round(&mut table, seed);
            }
            println!("\n## {name}\n\n{table}");
        }
    }
}
