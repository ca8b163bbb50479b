//! Measures the real programs beside their peers, and prints a table of medians.
//!
//! `cargo bench --bench side_by_side [SECTION...]` runs it. `docs/performance.md` has the method.

#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod server;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
fn main() {
    /// Each round measures everything once, so that a noisy moment falls on both sides.
    const ROUNDS: u64 = 5;
    type Section = fn(&mut table::Table, u64);
    const SECTIONS: &[(&str, Section)] = &[
        ("terminal", terminal::beside_peer),
        ("window", window::beside_peer),
        ("frames", frames::every_game),
        ("sound", sound::measure),
        ("server", server::under_load),
    ];

    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if wanted == [window::BARE_BLIT] {
        return window::bare_blit_loop();
    }
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            let mut table = table::Table::default();
            // Seeds that nothing was tuned to.
            let first_seed = u64::from(std::process::id());
            (first_seed..first_seed + ROUNDS).for_each(|seed| section(&mut table, seed));
            println!("\n## {name}\n\n{table}");
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() -> Result<(), &'static str> {
    Err("the benchmark reads /proc, so it needs Linux")
}
