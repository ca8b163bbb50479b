//! Tests of flight and of the rules.

use glam::{Quat, Vec3, vec3};

use super::event::Event;
use super::field::{self, Crop, Plant};
use super::ship::{FENCE_METRES, Ship};
use super::state::{self, State, Timing};
use crate::game::Outcome;
use crate::games::spacefarm::autopilot;
use crate::games::spacefarm::controls::{ADVANCE, CRUISE, PITCH, ROLL, STRAFE, ShipCommand, YAW};
use crate::input::{Action, Input, Press};
use crate::rng::Rng;
use crate::time::{TICKS_PER_SECOND, ticks};

pub fn anywhere(rng: &mut Rng, reach: f32) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| rng.between(-reach..reach)))
}

pub fn any_attitude(rng: &mut Rng) -> Quat {
    Quat::from_scaled_axis(anywhere(rng, 3.0))
}

fn run(game: &mut State, input: &Input, seconds: f32) -> Vec<Event> {
    (0..ticks(seconds)).flat_map(|_| game.tick(input)).collect()
}

/// Holds a control, and then waits for the ship to settle.
fn hold(game: &mut State, action: Action, amount: f32, seconds: f32) {
    run(game, &Input::default().holding(action, amount), seconds);
    run(game, &Input::default(), 0.5);
}

fn tumbled(seed: u64) -> State {
    let mut game = State::new(seed, Timing::Untimed);
    game.ship.orientation = any_attitude(&mut Rng::for_rules(seed));
    game
}

/// Puts the ship in the first plant for one tick.
fn pick(game: &mut State) -> Vec<Event> {
    game.ship.place = game.plants[0].place;
    game.tick(&Input::default().holding(ROLL, 1.0))
}

#[test]
fn the_ship_moves_along_its_own_axes_whichever_way_up_it_is() {
    for seed in 0..20 {
        for (action, axis) in [(ADVANCE, Vec3::NEG_Z), (STRAFE, Vec3::X)] {
            for amount in [-1.0, 1.0] {
                let mut game = tumbled(seed);
                let before = game.ship;
                hold(&mut game, action, amount, 0.5);
                assert!(
                    before.local_position(game.ship.place).abs_diff_eq(axis * amount * 12.0, 0.1)
                );
                assert_eq!(game.ship.orientation, before.orientation);
            }
        }
    }
}

#[test]
fn the_ship_turns_about_its_own_axes_and_turning_back_undoes_it() {
    for seed in 0..20 {
        for (action, axis) in [(YAW, Vec3::NEG_Y), (PITCH, Vec3::X), (ROLL, Vec3::NEG_Z)] {
            let mut game = tumbled(seed);
            let before = game.ship;
            hold(&mut game, action, 1.0, 1.0);
            let turned = (before.orientation.inverse() * game.ship.orientation).to_scaled_axis();
            assert!(turned.abs_diff_eq(axis * 1.9, 0.01), "{action:?} {turned}");
            hold(&mut game, action, -1.0, 1.0);
            assert!(game.ship.orientation.abs_diff_eq(before.orientation, 1e-4));
            assert_eq!(game.ship.place, before.place);
        }
    }
}

#[test]
fn a_hundred_loops_leave_the_wings_where_they_were() {
    let mut game = tumbled(1);
    let wing = game.ship.orientation * Vec3::X;
    hold(&mut game, PITCH, 1.0, 330.0);
    assert!((game.ship.orientation * Vec3::X).abs_diff_eq(wing, 1e-3));
}

#[test]
fn an_hour_of_wild_flying_keeps_the_ship_true_and_within_the_fence() {
    let (mut ship, mut rng) = (Ship::new(), Rng::for_rules(1));
    for _ in 0..1800 {
        let (thrust, turn) = (anywhere(&mut rng, 1.0), anywhere(&mut rng, 0.5));
        for tick in 0..2 * TICKS_PER_SECOND {
            ship.fly(ShipCommand { thrust, turn, toggle_cruise: tick == 0 }, Some(ship.place));
        }
        assert!((ship.orientation.length() - 1.0).abs() < 1e-6);
        assert!(ship.place.length() < FENCE_METRES + 0.01);
    }
}

#[test]
fn cruise_rolls_the_ship_upright_until_the_player_rolls() {
    let mut game = State::new(1, Timing::Untimed);
    game.plants.clear();
    hold(&mut game, ROLL, 1.0, 0.5);
    game.tick(&Input::default().pressing(Press::Action(CRUISE)));
    run(&mut game, &Input::default(), 4.0);
    assert!((game.ship.orientation * Vec3::Y).y > 0.999);
    hold(&mut game, ROLL, 1.0, 0.5);
    run(&mut game, &Input::default(), 4.0);
    assert!((game.ship.orientation * Vec3::Y).y < 0.7);
}

#[test]
fn cruise_reaches_every_plant_that_it_locks_on_to() {
    let (mut rng, mut locks) = (Rng::for_rules(1), 0);
    for seed in 0..400 {
        let mut game = tumbled(seed);
        let way = game.ship.orientation * (anywhere(&mut rng, 0.3) + Vec3::NEG_Z);
        let place = game.ship.place + way * rng.between(8.0..60.0);
        game.plants = vec![Plant { crop: Crop::ALL[rng.below(6)], place }];
        if game.tick(&Input::default().pressing(Press::Action(CRUISE))).contains(&Event::Locked) {
            locks += 1;
            run(&mut game, &Input::default(), 4.0);
            assert!(!game.cargo.is_empty(), "seed {seed}");
        }
    }
    assert!(locks > 100);
}

#[test]
fn plants_stand_apart_and_each_field_is_larger() {
    assert_eq!(field::PLANTS.iter().sum::<usize>(), state::FULL_LOAD);
    let mut widest = [0.0_f32; field::PLANTS.len()];
    for seed in 0..200 {
        let mut rng = Rng::for_rules(seed);
        for (index, count) in field::PLANTS.into_iter().enumerate() {
            let ship = anywhere(&mut rng, 30.0);
            let plants = field::generate_plants(index, ship, &mut rng);
            assert_eq!(plants.len(), count);
            let mut others = vec![field::TRUCK, field::AXES];
            for bounds in plants.into_iter().map(Plant::bounds) {
                assert!(others.iter().all(|other| other.gap_to(bounds.centre) > bounds.radius));
                assert!(bounds.gap_to(ship) > state::SHIP_RADIUS_METRES);
                assert!(bounds.centre.y.abs() + bounds.radius < field::DEPTH_METRES);
                widest[index] = widest[index].max(bounds.centre.length());
                others.push(bounds);
            }
        }
    }
    assert!(widest.is_sorted() && widest[5] < FENCE_METRES);
}

#[test]
fn a_plant_is_collected_exactly_when_the_ship_touches_its_sphere() {
    for crop in Crop::ALL {
        for (margin, load) in [(0.05, 0), (-0.05, 1)] {
            let mut game = State::new(1, Timing::Timed);
            let side = vec3(crop.radius_metres() + state::SHIP_RADIUS_METRES + margin, 0.0, -15.0);
            let place = game.ship.place + game.ship.orientation * side;
            game.plants = vec![Plant { crop, place }, Plant { crop, place: Vec3::X * 99.0 }];
            hold(&mut game, ADVANCE, 1.0, 1.5);
            assert_eq!((game.cargo.len(), game.plants.len()), (load, 2 - load), "{crop:?}");
        }
    }
}

#[test]
fn smaller_plants_pay_more() {
    assert!(
        Crop::ALL.is_sorted_by(|a, b| {
            a.radius_metres() > b.radius_metres() && a.points() < b.points()
        })
    );
}

#[test]
fn quick_pick_ups_multiply_and_a_slow_one_starts_again() {
    let mut game = State::new(1, Timing::Timed);
    for (crop, multiplier) in Crop::ALL.into_iter().zip([1, 2, 3, 4, 5, 5]) {
        assert_eq!(pick(&mut game), [Event::Collected { crop, multiplier }]);
        run(&mut game, &Input::default(), 3.9);
    }
    assert_eq!(game.score, 10 + 40 + 90 + 160 + 300 + 400);
    run(&mut game, &Input::default(), 0.2);
    assert_eq!(
        pick(&mut game),
        [Event::Collected { crop: Crop::Pine, multiplier: 1 }, Event::FieldPlanted]
    );
}

#[test]
fn plants_and_fields_add_time_and_a_full_truck_is_paid_for_what_is_left() {
    let mut game = State::new(1, Timing::Timed);
    pick(&mut game);
    assert_eq!(game.seconds_left(), Some(42));
    for _ in 1..7 {
        pick(&mut game);
    }
    assert_eq!((game.seconds_left(), game.field, game.plants.len()), (Some(64), 1, 9));
    for _ in 7..71 {
        pick(&mut game);
    }
    let before = game.score;
    pick(&mut game);
    assert_eq!((game.outcome, game.score - before), (Some(Outcome::Won), 400 + 234 * 50));
}

#[test]
fn only_a_timed_harvest_runs_out_and_it_warns_first() {
    for (timing, outcome, warnings) in
        [(Timing::Timed, Some(Outcome::Lost), 8), (Timing::Untimed, None, 0)]
    {
        let mut game = State::new(1, timing);
        let events = run(&mut game, &Input::default().holding(YAW, 1.0), 40.0);
        assert_eq!((game.outcome, events), (outcome, vec![Event::Warning; warnings]));
    }
}

#[test]
fn the_autopilot_fills_the_truck_in_time() {
    for seed in 0..30 {
        let mut game = State::new(seed, Timing::Timed);
        while game.outcome.is_none() {
            game.tick(&autopilot::input(&game));
        }
        assert_eq!(game.outcome, Some(Outcome::Won), "seed {seed}");
    }
}
