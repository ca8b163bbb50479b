//! What lag costs the model player, with and without compensation.

use std::time::Duration;

use dotcade_core::game::{Outcome, RallyStage, Setup, Signal, Start};
use dotcade_core::matches::Phase;
use dotcade_core::time::TICKS_PER_SECOND;
use dotcade_tests::cabinet;
use dotcade_tests::model::{Hands, RemotePlayer, Skill};

use crate::table::Table;

const CLASSIC_GAMES: u64 = 30;
const RUSH_GAMES: u64 = 80;
const CAMPAIGN_SEEDS: u64 = 20;
const PATIENCE_TICKS: u32 = 900 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
struct Conditions {
    hands: Hands,
    round_trip_ms: u64,
    is_compensated: bool,
}

struct Played {
    is_won: bool,
    seconds: u32,
    score: u32,
    balls_lost: u32,
}

pub fn measure(table: &mut Table, _: u64) {
    for hands in [Hands::Mouse, Hands::Taps] {
        add_row(Conditions { hands, round_trip_ms: 0, is_compensated: true }, table);
        for round_trip_ms in [100, 200, 300] {
            for is_compensated in [true, false] {
                add_row(Conditions { hands, round_trip_ms, is_compensated }, table);
            }
        }
    }
}

fn setup(mode: &str, seed: u64) -> Setup {
    Setup::new(cabinet("breakout"), seed).in_mode(cabinet("breakout").mode(mode).unwrap())
}

fn play(setup: &Setup, conditions: Conditions) -> Played {
    let round_trip = Duration::from_millis(conditions.round_trip_ms);
    let mut player = RemotePlayer::new(setup, Skill::REGULAR, conditions.hands, round_trip);
    if conditions.is_compensated {
        player.game_match.set_lag(round_trip);
    }
    let (mut balls_lost, mut stage) = (0, RallyStage::Stopped);
    for _ in 0..PATIENCE_TICKS {
        player.tick();
        let signals = player.game_match.take_signals();
        let is_cleared = signals.iter().any(|signal| matches!(signal, Signal::LevelCleared(_)));
        let before = std::mem::replace(&mut stage, player.game_match.settled_game().rally().stage);
        balls_lost += u32::from(
            (before, stage) == (RallyStage::Slipping, RallyStage::Stopped) && !is_cleared,
        );
        if player.game_match.phase() == Phase::Over {
            break;
        }
    }
    let game = player.game_match.settled_game();
    let (is_won, seconds) = (game.outcome() == Some(Outcome::Won), player.game_match.seconds());
    Played { is_won, seconds, score: game.score(), balls_lost }
}

fn add_row(conditions: Conditions, table: &mut Table) {
    let games = |mode, count| (0..count).map(|seed| play(&setup(mode, seed), conditions)).collect();
    let total = |games: &Vec<Played>, part: fn(&Played) -> u32| {
        f64::from(games.iter().map(part).sum::<u32>())
    };
    let (classic, rush) = (games("classic", CLASSIC_GAMES), games("rush", RUSH_GAMES));
    // On Normal the model loses too few lives to compare.
    let campaign = setup("campaign", 0);
    let hard = campaign.mode.difficulties.iter().find(|difficulty| difficulty.id == "hard");
    let campaign = Setup { difficulty: hard, ..campaign };
    let mut lives_lost = 0;
    for level in campaign.mode.level_map.unwrap()(&campaign).unwrap().levels {
        let start = Start { level: level.index, is_practice: true };
        for seed in 0..CAMPAIGN_SEEDS {
            lives_lost += play(&Setup { start, seed, ..campaign.clone() }, conditions).balls_lost;
        }
    }
    let Conditions { hands, round_trip_ms, is_compensated } = conditions;
    let row = format!("{hands:?}, {round_trip_ms} ms{}", if is_compensated { "" } else { ", raw" });
    table.add(&row, "Classic wins", total(&classic, |game| game.is_won.into()));
    table.add(&row, "Rush length (s)", total(&rush, |game| game.seconds) / RUSH_GAMES as f64);
    table.add(&row, "Rush score", total(&rush, |game| game.score) / RUSH_GAMES as f64);
    table.add(&row, "Campaign lives lost", f64::from(lives_lost) / CAMPAIGN_SEEDS as f64);
}
