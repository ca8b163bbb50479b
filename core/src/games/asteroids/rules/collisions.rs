//! Collision detection and response.
//!
//! Any shot breaks an asteroid, but only the player's shots score. The alien does not collide with
//! asteroids.

use super::alien;
use super::event::Event;
use super::outline::Outline;
use super::ship::{self, Ship};
use super::shot::{Shot, Side};
use super::space::{self, Body};
use super::state::State;
use crate::time::ticks;

const WRECK_TICKS: u32 = ticks(1.6);
const INTERLUDE_TICKS: u32 = ticks(2.0);

pub fn resolve(game: &mut State, events: &mut Vec<Event>) {
    let mut shots = std::mem::take(&mut game.shots);
    shots.retain(|shot| !resolve_shot(game, shot, events));
    game.shots = shots;
    resolve_ship_collision(game, events);
}

/// Destroys one thing that `shot` has hit. Returns whether it hit anything.
fn resolve_shot(game: &mut State, shot: &Shot, events: &mut Vec<Event>) -> bool {
    let hits_alien = |alien: alien::Alien| shot.hit(alien.body, alien.radius(), || alien.outline());
    let hits_ship = |ship: Ship| shot.hit(ship.body, ship::RADIUS, || ship.outline());
    let rock =
        game.rocks.iter().position(|rock| shot.hit(rock.body, rock.reach(), || rock.outline()));
    match (shot.side, rock) {
        (Side::Player, _) if game.alien.is_some_and(hits_alien) => destroy_alien(game, events),
        (side, Some(index)) => break_rock(game, index, side, events),
        (Side::Alien, None) if game.ship.is_some_and(hits_ship) => {
            if unshielded_ship(game).is_some() {
                wreck_ship(game, events);
            }
        }
        (_, None) => return false,
    }
    true
}

/// A ship that flies into something destroys it too.
fn resolve_ship_collision(game: &mut State, events: &mut Vec<Event>) {
    let Some(ship) = unshielded_ship(game) else { return };
    let rock = (game.rocks.iter())
        .position(|rock| touches(&ship, rock.body, rock.reach(), || rock.outline()));
    if let Some(index) = rock {
        break_rock(game, index, Side::Player, events);
    } else if (game.alien)
        .is_some_and(|alien| touches(&ship, alien.body, alien.radius(), || alien.outline()))
    {
        destroy_alien(game, events);
    } else {
        return;
    }
    wreck_ship(game, events);
}

fn unshielded_ship(game: &State) -> Option<Ship> {
    game.ship.filter(|ship| ship.shield_ticks == 0)
}

/// Whether `ship` touches a thing whose outline lies within `radius`.
fn touches(ship: &Ship, thing: Body, radius: f32, outline: impl FnOnce() -> Outline) -> bool {
    let offset = space::shortest_offset(ship.body.at, thing.at);
    offset.length() <= ship::RADIUS + radius && ship.outline().touches(&outline(), offset)
}

fn break_rock(game: &mut State, index: usize, by: Side, events: &mut Vec<Event>) {
    let rock = game.rocks.remove(index);
    game.rocks.extend(rock.pieces(game.level, game.tuning, &mut game.rng));
    let points = (by == Side::Player).then_some(rock.size.properties().points);
    events.push(Event::RockDestroyed { rock, points });
    game.award(points.unwrap_or(0), events);
    if game.rocks.is_empty() {
        game.timers.level = INTERLUDE_TICKS;
        events.push(Event::LevelCleared);
    }
}

fn destroy_alien(game: &mut State, events: &mut Vec<Event>) {
    let Some(alien) = game.alien.take() else { return };
    events.push(Event::AlienDestroyed(alien));
    game.award(alien.kind.properties().points, events);
}

fn wreck_ship(game: &mut State, events: &mut Vec<Event>) {
    let Some(ship) = game.ship.take() else { return };
    game.lives -= 1;
    game.timers.ship = WRECK_TICKS;

    events.push(Event::ShipDestroyed(ship));
}
