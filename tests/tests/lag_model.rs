//! What lag costs the model player, with and without compensation.

use std::time::Duration;

use dotcade_core::game::{Outcome, RallyStage, Setup, Signal, Start};
use dotcade_core::matches::Phase;
use dotcade_core::time::TICKS_PER_SECOND;
use dotcade_tests::cabinet;
use dotcade_tests::model::{Hands, RemotePlayer, Skill};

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

#[derive(Debug)]
struct Results {
    classic_wins: f32,
    rush_seconds: f32,
    rush_score: f32,
    /// To missed balls, in one try at each level.
    campaign_lives_lost: f32,
}

struct Played {
    is_won: bool,
    seconds: u32,
    score: u32,
    balls_lost: u32,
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

fn results(conditions: Conditions) -> Results {
    let games = |mode, count| (0..count).map(|seed| play(&setup(mode, seed), conditions)).collect();
    let mean = |games: &Vec<Played>, part: fn(&Played) -> u32| {
        games.iter().map(part).sum::<u32>() as f32 / games.len() as f32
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
    let results = Results {
        classic_wins: mean(&classic, |game| game.is_won.into()),
        rush_seconds: mean(&rush, |game| game.seconds),
        rush_score: mean(&rush, |game| game.score),
        campaign_lives_lost: lives_lost as f32 / CAMPAIGN_SEEDS as f32,
    };
    println!("{conditions:?}: {results:?}");
    results
}

/// Prints the whole table, and compares the compensated results at 200 ms with those at none.
fn is_as_good_at_200_ms(hands: Hands) -> bool {
    let at = |round_trip_ms, is_compensated| {
        results(Conditions { hands, round_trip_ms, is_compensated })
    };
    let (local, [_, far, _]) = (at(0, false), [100, 200, 300].map(|ms| at(ms, true)));
    let [_, uncompensated, _] = [100, 200, 300].map(|ms| at(ms, false));
    assert!(far.rush_score > uncompensated.rush_score);
    assert!(far.campaign_lives_lost < uncompensated.campaign_lives_lost);
    far.classic_wins >= 0.9 * local.classic_wins
        && far.rush_seconds >= 0.9 * local.rush_seconds
        && far.rush_score >= 0.9 * local.rush_score
        && far.campaign_lives_lost <= 1.1 * local.campaign_lives_lost
}

#[test]
#[ignore = "plays four thousand games"]
fn with_the_mouse_results_at_200_ms_are_within_a_tenth_of_those_at_none() {
    assert!(is_as_good_at_200_ms(Hands::Mouse));
}

#[test]
#[ignore = "plays four thousand games"]
fn with_keys_results_at_200_ms_are_within_a_tenth_of_those_at_none() {
    assert!(is_as_good_at_200_ms(Hands::Taps));
}
