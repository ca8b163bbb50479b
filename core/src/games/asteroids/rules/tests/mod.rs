//! Tests of the rules, including faults that games like this one have had.

mod difficulty;
mod field;
mod flight;

use super::event::Event;
use super::rock::{Rock, Size};
use super::ship::Ship;
use super::space::Body;
use super::state::State;
use super::tuning::NORMAL;
use crate::games::asteroids::autopilot;
use crate::geometry::{Vec2, WORLD};
use crate::input::Input;
use crate::rng::Rng;
use crate::time::ticks;

const SIZES: [Size; 3] = [Size::Large, Size::Medium, Size::Small];

/// A game under way, with nothing on the field but the ship and nothing on its way.
fn empty(seed: u64) -> State {
    let mut game = State::new(&NORMAL, seed, false);
    game.rocks.clear();
    game.ticks = 1;
    (game.timers.level, game.timers.alien) = (u32::MAX, u32::MAX);
    game
}

/// A game with this many asteroids of any size, anywhere, going any way.
fn crowded(seed: u64, rocks: usize) -> State {
    let (mut game, mut rng) = (empty(seed), Rng::for_cosmetics(seed));
    game.level = rocks as u32;
    for _ in 0..rocks {
        let velocity = rng.direction() * rng.between(20.0..160.0);
        let body = Body { at: anywhere(&mut rng), velocity };
        game.rocks.push(Rock::new(SIZES[rng.below(3)], body, &mut rng));
    }
    game
}

fn anywhere(rng: &mut Rng) -> Vec2 {
    WORLD.at(rng.between(0.0..1.0), rng.between(0.0..1.0))
}

fn still(size: Size, at: Vec2) -> Rock {
    let mut rock = Rock::new(size, Body { at, ..Body::default() }, &mut Rng::for_rules(0));
    rock.spin = 0.0;
    rock
}

fn ship(game: &State) -> Ship {
    game.ship.unwrap()
}

fn tick(game: &mut State, input: &Input) -> Vec<Event> {
    game.tick(input)
}

fn run(game: &mut State, input: &Input, seconds: f32) -> Vec<Event> {
    (0..ticks(seconds)).flat_map(|_| tick(game, input)).collect()
}

fn wait(game: &mut State, seconds: f32) -> Vec<Event> {
    run(game, &Input::default(), seconds)
}

fn tick_on_autopilot(game: &mut State) -> Vec<Event> {
    let input = autopilot::input(game);
    tick(game, &input)
}
