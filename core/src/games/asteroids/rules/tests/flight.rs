//! The ship, its steering and its gun.

use std::f32::consts::{PI, TAU};

use super::{anywhere, crowded, empty, run, ship, still, tick, wait};
use crate::games::asteroids::controls::{AUTO_FIRE, BRAKE, FIRE, JUMP, THRUST, TURN};
use crate::games::asteroids::rules::rock::Size;
use crate::games::asteroids::rules::ship::{self, MAX_SPEED_PER_SECOND, Ship, THRUST_PER_SECOND};
use crate::games::asteroids::rules::shot::{self, MUZZLE_SPEED_PER_SECOND};
use crate::games::asteroids::rules::space::{self, Body};
use crate::games::asteroids::rules::tick::{JUMP_RECHARGE_TICKS, RELOAD_TICKS};
use crate::games::asteroids::rules::{Event, outline};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::input::{Action, Input, Pointer, Press};
use crate::rng::Rng;
use crate::time::{TICK_SECONDS, ticks};

fn holding(action: Action) -> Input {
    Input::default().holding(action, 1.0)
}

fn pressing(action: Action) -> Input {
    Input::default().pressing(Press::Action(action))
}

fn clicking(at: Vec2) -> Input {
    Input::default().dragging(at).pressing(Press::Click(at.into()))
}

fn any_ship(rng: &mut Rng, max_speed: f32) -> Ship {
    let body = Body { at: anywhere(rng), velocity: rng.direction() * rng.between(0.0..max_speed) };
    Ship { body, heading: rng.between(0.0..TAU), ..Ship::new(body.at) }
}

fn shots_in(events: &[Event]) -> usize {
    events.iter().filter(|&event| *event == Event::Fired).count()
}

#[test]
fn there_is_no_drag_and_opposite_thrust_cancels_exactly() {
    for seed in 0..20 {
        let mut game = empty(seed);
        game.ship = Some(any_ship(&mut Rng::for_rules(seed), 200.0));
        let before = ship(&game).body.velocity;
        run(&mut game, &holding(THRUST), 1.0);
        let coasting = ship(&game).body.velocity;
        assert!((coasting.distance(before) - THRUST_PER_SECOND).abs() < 0.01);
        wait(&mut game, 20.0);
        assert_eq!(ship(&game).body.velocity, coasting);
        game.ship.as_mut().unwrap().heading += PI;
        run(&mut game, &holding(THRUST), 1.0);
        assert!(ship(&game).body.velocity.distance(before) < 0.01);
    }
}

#[test]
fn the_ship_stays_in_the_field_and_under_its_top_speed() {
    let mut game = empty(1);
    let mut fastest = 0.0_f32;
    for _ in 0..ticks(60.0) {
        tick(&mut game, &holding(THRUST).holding(TURN, 0.05));
        assert!(WORLD.expand(0.001).contains(ship(&game).body.at));
        fastest = fastest.max(ship(&game).body.velocity.length());
    }
    assert!((fastest - MAX_SPEED_PER_SECOND).abs() < 0.01, "{fastest}");
}

#[test]
fn a_shot_adds_the_ships_velocity_and_vanishes_after_its_range() {
    for seed in 0..200 {
        let mut game = empty(seed);
        game.ship = Some(any_ship(&mut Rng::for_rules(seed), MAX_SPEED_PER_SECOND));
        tick(&mut game, &holding(FIRE));
        let (ship, velocity) = (ship(&game), game.shots[0].body.velocity);
        assert_eq!(velocity, ship.body.velocity + ship.direction() * MUZZLE_SPEED_PER_SECOND);
        let mut flown = 1.0;
        while !game.shots.is_empty() {
            tick(&mut game, &Input::default());
            flown += 1.0;
        }
        let step = velocity.length() * TICK_SECONDS;
        assert!((-0.1..step + 0.1).contains(&(flown * step - shot::RANGE)), "{seed}");
        assert_eq!(game.lives, 3, "its own shots never hurt it");
    }
}

#[test]
fn a_pull_while_reloading_is_not_lost_and_a_held_trigger_fires_steadily() {
    let mut game = empty(1);
    let mut events = Vec::new();
    for _ in 0..2 {
        events.extend(run(&mut game, &holding(FIRE), 0.03));
        events.extend(wait(&mut game, 0.03));
    }
    events.extend(wait(&mut game, 1.0));
    assert_eq!(shots_in(&events), 2);
    let held = run(&mut game, &holding(FIRE), 2.0);
    assert_eq!(shots_in(&held) as u32, ticks(2.0) / RELOAD_TICKS);
}

#[test]
fn auto_fire_fires_while_there_is_a_target_until_it_is_switched_off() {
    let mut game = empty(1);
    tick(&mut game, &pressing(AUTO_FIRE));
    assert_eq!(shots_in(&wait(&mut game, 1.0)), 0);
    game.rocks.push(still(Size::Small, vec2(50.0, 50.0)));
    assert_eq!(shots_in(&wait(&mut game, 1.0)), 4);
    tick(&mut game, &pressing(AUTO_FIRE));
    assert_eq!(shots_in(&wait(&mut game, 1.0)), 0);
}

#[test]
fn the_brake_stops_the_ship_with_its_own_engine_unless_the_player_takes_over() {
    for seed in 0..100 {
        let mut game = empty(seed);
        game.ship = Some(any_ship(&mut Rng::for_rules(seed), MAX_SPEED_PER_SECOND));
        tick(&mut game, &pressing(BRAKE));
        let mut overruled = game.clone();
        for _ in 0..ticks(3.0) {
            let before = ship(&game).body.velocity;
            tick(&mut game, &Input::default());
            let push = ship(&game).body.velocity - before;
            assert!(push.length() <= THRUST_PER_SECOND * TICK_SECONDS + 0.001);
            assert!(push.perp_dot(ship(&game).direction()).abs() < 0.001);
        }
        assert!(ship(&game).body.velocity.length() < 0.01 && !ship(&game).thrusting, "{seed}");

        let before = ship(&overruled).body.velocity;
        tick(&mut overruled, &holding(TURN));
        wait(&mut overruled, 3.0);
        assert_eq!(ship(&overruled).body.velocity, before);
    }
}

#[test]
fn the_briefest_click_turns_the_ship_all_the_way_and_fires_once() {
    for seed in 0..100 {
        let mut game = empty(seed);
        let target = (WORLD.centre() + Rng::for_rules(seed).direction() * 200.0).round();
        game.rocks.push(still(Size::Small, target));
        let mut events = tick(&mut game, &clicking(target));
        events.extend(wait(&mut game, 1.0));
        assert_eq!((shots_in(&events), game.score), (1, 20), "{seed}");
    }
}

#[test]
fn a_pointer_that_is_only_followed_aims_without_firing() {
    let mut game = empty(1);
    let pointer = Some(Pointer { at: vec2(600.0, 240.0).into(), held: false });
    let events = run(&mut game, &Input { pointer, ..Input::default() }, 1.0);
    assert!(shots_in(&events) == 0 && ship(&game).direction().x > 0.999);
}

#[test]
fn a_dragged_ship_flies_to_the_pointer_and_stops_when_it_is_let_go() {
    for seed in 0..100 {
        let (mut game, to) = (empty(seed), anywhere(&mut Rng::for_rules(seed)));
        if to.distance(WORLD.centre()) < 30.0 {
            continue;
        }
        tick(&mut game, &clicking(WORLD.centre()));
        run(&mut game, &Input::default().dragging(to), 5.0);
        wait(&mut game, 1.0);
        let Body { at, velocity } = ship(&game).body;
        assert!(
            space::shortest_offset(at, to).length() < 30.0 && velocity.length() < 0.01,
            "{seed}: {at} {to}"
        );
    }
}

#[test]
fn a_click_on_the_ship_jumps_but_a_hold_that_a_pause_ends_does_not() {
    for paused in [false, true] {
        let mut game = empty(1);
        tick(&mut game, &clicking(WORLD.centre()));
        if paused {
            game.steering.release_grab();
        }
        wait(&mut game, 0.1);
        assert_eq!(ship(&game).body.at == WORLD.centre(), paused);
    }
}

#[test]
fn hyperspace_never_lands_in_contact_with_anything() {
    let mut jumps = 0;
    for seed in 0..1500 {
        let mut game = crowded(seed, 1 + seed as usize % 40);
        game.ship.as_mut().unwrap().shield_ticks = 2;
        if tick(&mut game, &pressing(JUMP))
            .iter()
            .any(|event| matches!(event, Event::Jumped { .. }))
        {
            jumps += 1;
            let Body { at, velocity } = ship(&game).body;
            assert!(velocity == Vec2::ZERO && at.distance(WORLD.centre()) > 100.0);
            for rock in &game.rocks {
                let (shape, place) = (rock.outline(), space::shortest_offset(rock.body.at, at));
                let clear = |edge| outline::distance_to(place, edge) > ship::RADIUS;
                assert!(!shape.contains(place) && shape.edges().all(clear), "{seed}");
            }
        }
    }
    assert!(jumps > 1400, "{jumps}");
}

#[test]
fn hyperspace_needs_a_clear_place_and_a_moment_to_recharge() {
    let mut full = crowded(1, 600);
    full.ship.as_mut().unwrap().shield_ticks = 2;
    tick(&mut full, &pressing(JUMP));
    assert_eq!(ship(&full).body.at, WORLD.centre());

    let events = run(&mut empty(1), &pressing(JUMP), 3.0);
    let jumps = events.iter().filter(|&event| matches!(event, Event::Jumped { .. }));
    assert_eq!(jumps.count() as u32, ticks(3.0) / JUMP_RECHARGE_TICKS);
}
