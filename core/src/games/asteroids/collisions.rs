//! What hits what, and what comes of it.
//!
//! Any shot breaks an asteroid, but only the player's score. The alien flies above the asteroids.

use super::alien;
use super::outline::Outline;
use super::ship::{self, Ship};
use super::shot::{Shot, Side};
use super::sounds;
use super::space::{self, Body};
use super::state::Asteroids;
use crate::game::Signal;
use crate::time::ticks;

const WRECK_TICKS: u32 = ticks(1.6);
const INTERLUDE_TICKS: u32 = ticks(2.0);

pub fn resolve(game: &mut Asteroids, signals: &mut Vec<Signal>) {
    let mut shots = std::mem::take(&mut game.shots);
    shots.retain(|shot| !strike(game, shot, signals));
    game.shots = shots;
    ram(game, signals);
}

/// Lets `shot` destroy one thing that it has hit, and says whether there was one.
fn strike(game: &mut Asteroids, shot: &Shot, signals: &mut Vec<Signal>) -> bool {
    let hits_alien = |alien: alien::Alien| shot.hit(alien.body, alien::RADIUS, || alien.outline());
    let hits_ship = |ship: Ship| shot.hit(ship.body, ship::RADIUS, || ship.outline());
    let rock =
        game.rocks.iter().position(|rock| shot.hit(rock.body, rock.reach(), || rock.outline()));
    match (shot.side, rock) {
        (Side::Player, _) if game.alien.is_some_and(hits_alien) => destroy_alien(game, signals),
        (side, Some(index)) => break_rock(game, index, side, signals),
        (Side::Alien, None) if game.ship.is_some_and(hits_ship) => {
            if exposed_ship(game).is_some() {
                wreck_ship(game, signals);
            }
        }
        (_, None) => return false,
    }
    true
}

/// A ship that flies into something destroys it too.
fn ram(game: &mut Asteroids, signals: &mut Vec<Signal>) {
    let Some(ship) = exposed_ship(game) else { return };
    let rock = (game.rocks.iter())
        .position(|rock| touches(&ship, rock.body, rock.reach(), || rock.outline()));
    if let Some(index) = rock {
        break_rock(game, index, Side::Player, signals);
    } else if (game.alien)
        .is_some_and(|alien| touches(&ship, alien.body, alien::RADIUS, || alien.outline()))
    {
        destroy_alien(game, signals);
    } else {
        return;
    }
    wreck_ship(game, signals);
}

fn exposed_ship(game: &Asteroids) -> Option<Ship> {
    game.ship.filter(|ship| ship.shield_ticks == 0)
}

/// Whether `ship` touches a thing whose outline lies within `radius`.
fn touches(ship: &Ship, thing: Body, radius: f32, outline: impl FnOnce() -> Outline) -> bool {
    let offset = space::way(ship.body.at, thing.at);
    offset.length() <= ship::RADIUS + radius && ship.outline().touches(&outline(), offset)
}

fn break_rock(game: &mut Asteroids, index: usize, by: Side, signals: &mut Vec<Signal>) {
    let rock = game.rocks.remove(index);
    game.rocks.extend(rock.pieces(game.level, &mut game.rng));
    game.effects.rock_blast(&rock);
    signals.push(Signal::Sound(sounds::blast(rock.size)));
    if by == Side::Player {
        let points = rock.size.traits().points;
        game.effects.points(rock.body.at, points);
        game.award(points, signals);
    }
    if game.rocks.is_empty() {
        game.waits.level = INTERLUDE_TICKS;
        signals.push(Signal::Sound(sounds::CLEARED));
    }
}

fn destroy_alien(game: &mut Asteroids, signals: &mut Vec<Signal>) {
    let Some(alien) = game.alien.take() else { return };
    game.effects.alien_blast(&alien);
    game.effects.points(alien.body.at, alien::POINTS);
    signals.push(Signal::Sound(sounds::ALIEN_BLAST));
    game.award(alien::POINTS, signals);
}

fn wreck_ship(game: &mut Asteroids, signals: &mut Vec<Signal>) {
    let Some(ship) = game.ship.take() else { return };
    game.lives -= 1;
    game.waits.ship = WRECK_TICKS;
    game.effects.wreck(&ship);
    signals.push(Signal::Sound(sounds::WRECK));
}
