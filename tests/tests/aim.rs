//! How well Breakout can be aimed with each kind of input, as the model player finds it.

use dotcade_core::game::{Outcome, Setup};
use dotcade_core::input::Key;
use dotcade_tests::model::{Hands, ModelPlayer, Skill};
use dotcade_tests::{Arcade, cabinet};

const GAMES: u64 = 12;
/// Each outer third of Classic's paddle steers.
const STEERING_ZONE: f32 = 32.0;

/// The median miss in units, the share of catches within half a zone, and the games won.
fn results(skill: Skill, hands: Hands) -> (f32, f32, usize) {
    let (mut misses, mut won) = (Vec::new(), 0);
    for seed in 0..GAMES {
        let mut model = ModelPlayer::new(&Setup::new(cabinet("breakout"), seed), skill, hands);
        won += usize::from(model.play(900).game.outcome() == Some(Outcome::Won));
        misses.extend(model.catches.iter().map(|catch| catch.miss));
    }
    misses.sort_by(f32::total_cmp);
    let close = misses.partition_point(|&miss| miss <= STEERING_ZONE / 2.0);
    let results = (misses[misses.len() / 2], close as f32 / misses.len() as f32, won);
    println!("{hands:?}, {skill:?}: {results:?} of {GAMES} games, {} catches", misses.len());
    results
}

#[test]
fn every_skill_can_win_with_the_mouse() {
    for skill in [Skill::NOVICE, Skill::REGULAR, Skill::EXPERT] {
        assert!(results(skill, Hands::Mouse).2 as u64 >= GAMES / 2);
    }
}

#[test]
fn a_plain_terminals_keys_put_the_paddle_within_half_a_steering_zone() {
    let [taps, holds] = [Hands::Taps, Hands::Holds].map(|hands| results(Skill::REGULAR, hands));
    for (_, close, won) in [taps, holds] {
        assert!(close > 0.9 && won as u64 >= GAMES / 2, "{taps:?} {holds:?}");
    }
}

#[test]
fn one_tap_moves_the_paddle_less_than_a_steering_zone() {
    let moved = Arcade::playing("breakout").tap(Key::Right).wait(2.0).paddle() - 320.0;
    assert!((STEERING_ZONE / 2.0..STEERING_ZONE).contains(&moved), "{moved}");
}
