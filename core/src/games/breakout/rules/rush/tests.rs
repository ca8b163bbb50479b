//! What must hold of every game of Rush.

use super::rows::Rows;
use super::{DANGER_ROW, fall_points};
use crate::game::Outcome;
use crate::games::breakout::controls::SERVE;
use crate::games::breakout::rules::layout::Cell;
use crate::games::breakout::rules::{Event, State, ball, tuning};
use crate::games::breakout::{autopilot, levels};
use crate::geometry::vec2;
use crate::input::{Input, Press};
use crate::time::ticks;

fn start(seed: u64) -> State {
    State::new(levels::empty(), tuning::RUSH, seed).into_rush(seed)
}

#[test]
fn the_wall_always_hangs_and_no_row_traps_or_loses_a_ball() {
    for seed in 0..12 {
        let (mut game, mut plan) = (start(seed), None);
        while game.outcome.is_none() {
            assert!(game.ticks < ticks(900.0), "seed {seed} never ends");
            let (input, before) = (autopilot::input(&game, &mut plan), game.flights.clone());
            let events = game.tick(&input);
            if !events.contains(&Event::RowAdded) {
                continue;
            }
            assert_eq!(game.wall.loose_cells(), []);
            for at in game.flights.iter().map(|flight| flight.ball.at) {
                let gap = |(cell, _)| at.distance(game.wall.layout.rect(cell).nearest(at));
                assert!(game.wall.bricks().map(gap).all(|gap| gap > ball::RADIUS - 0.1), "{seed}");
                let was_low = before.iter().any(|flight| flight.ball.at.y > 390.0);
                assert!(at.y < 420.0 || was_low || before.len() != game.flights.len(), "{seed}");
            }
        }
        assert_eq!((game.outcome, game.rows_to_spare()), (Some(Outcome::Lost), 0));
    }
}

#[test]
fn the_rows_of_a_seed_hang_together_without_help() {
    for seed in 0..50 {
        let (mut rows, mut wall) = (Rows::new(seed), levels::empty().wall(0));
        for _ in 0..DANGER_ROW {
            wall.push_row(rows.next_row());
        }
        // Only a shape that is still coming out of the ceiling may be in pieces.
        assert!(wall.loose_cells().is_empty(), "{seed}");
    }
}

#[test]
fn cutting_a_neck_drops_all_below_it_and_a_big_piece_pays_more_for_each_brick() {
    let mut game = start(1);
    game.wall =
        levels::set(&levels::tests::record(&["dddd", ".h", "ddd", "dd"], &[])).unwrap().wall(0);
    game.destroy(Cell { column: 1, row: 1 });
    assert_eq!((game.wall.left(), game.score), (4, 100 + fall_points(5)));
    assert!(fall_points(10) > 3 * fall_points(5));
}

#[test]
fn a_lost_ball_costs_two_rows_and_play_goes_on() {
    let mut game = start(1);
    game.tick(&Input::default().pressing(Press::Action(SERVE)));
    let rows = |game: &State| game.rush.as_ref().unwrap().rows_added;
    let before = rows(&game);
    game.flights[0].ball = ball::Ball { at: vec2(20.0, 460.0), direction: vec2(0.6, 0.8) };
    for _ in 0..ticks(2.0) {
        game.tick(&Input::default());
    }
    assert_eq!((rows(&game), game.outcome), (before + 2, None));
    assert!(game.flights[0].hold.is_none());
}

#[test]
fn a_wall_that_is_nearly_cleared_refills_at_once_with_a_reward() {
    let mut game = start(1);
    game.wall = levels::empty().wall(0);
    game.tick(&Input::default().pressing(Press::Action(SERVE)));
    for _ in 0..ticks(1.2) {
        game.tick(&Input::default());
    }
    assert!(game.wall.left() > 16 && (500..1000).contains(&game.score));
}

#[test]
fn a_clean_cut_raises_the_multiplier_and_a_lost_ball_resets_it() {
    let mut game = start(1);
    game.tick(&Input::default().pressing(Press::Action(SERVE)));
    let rows = ["dddd", ".h.h", "dd.dd", "dd.dd"];
    game.wall = levels::set(&levels::tests::record(&rows, &[])).unwrap().wall(0);
    game.aim_shot(0);
    let multipliers = [1, 3].map(|column| {
        game.destroy(Cell { column, row: 1 });
        game.multiplier()
    });
    assert_eq!(multipliers, [2, 2], "only the first hit of a shot can be clean");
    game.forfeit_rows(0);
    assert_eq!(game.multiplier(), 1);
}
