//! Plays with the keys: it leads the most pressing target, closes in on far ones, and jumps clear
//! of what it cannot shoot in time.

use super::controls::{FIRE, JUMP, THRUST, TURN};
use super::rules::ship::{self, Ship};
use super::rules::shot::{self, Side};
use super::rules::space::Body;
use super::rules::steering::FINE_TURN_PER_TICK;
use super::rules::{State, outline};
use crate::geometry::Vec2;
use crate::input::{Input, Press};

/// It jumps to hyperspace when a collision is this near.
const PANIC_SECONDS: f32 = 0.12;
/// Anything that will pass close within this time is shot first.
const THREAT_SECONDS: f32 = 1.5;
/// When choosing a target, a turn of one radian costs as much as this distance.
const DISTANCE_PER_RADIAN: f32 = 70.0;
/// It chases a target beyond this distance, up to this speed.
const CHASE_DISTANCE: f32 = 170.0;
const CHASE_SPEED_PER_SECOND: f32 = 70.0;
const CHASE_RADIANS: f32 = 0.3;
/// Like a player, it turns at less than full rate, and lets a shot travel before firing again.
const MAX_TURN_INPUT: f32 = 0.6;
const WATCHED_DISTANCE: f32 = 210.0;
/// It eases off a turn over this many ticks.
const EASING_TICKS: f32 = 3.0;

pub fn input(game: &State) -> Input {
    let Some(ship) = game.ship else { return Input::default() };
    let seen = |body: Body, radius: f32| (body.seen_from(ship.body), radius);
    let rocks = game.rocks.iter().map(|rock| seen(rock.body, rock.size.properties().radius));
    let targets = rocks.chain(game.alien.map(|alien| seen(alien.body, alien.radius() / 2.0)));
    let shots = game.shots.iter().filter(|shot| shot.side == Side::Alien);
    let mut dangers = targets.clone().chain(shots.map(|shot| seen(shot.body, shot::RADIUS)));
    if ship.shield_ticks == 0
        && dangers.any(|(body, radius)| gap(body, radius, PANIC_SECONDS) < 0.0)
    {
        return Input::default().pressing(Press::Action(JUMP));
    }

    let cost = |&(body, radius): &(Body, f32)| {
        gap(body, radius, THREAT_SECONDS) + ship.turn_to(lead(body)).abs() * DISTANCE_PER_RADIAN
    };
    let target = targets.min_by(|a, b| cost(a).total_cmp(&cost(b)));
    let watching = game
        .shots
        .iter()
        .any(|shot| shot.side == Side::Player && shot.travelled < WATCHED_DISTANCE);
    target.map_or_else(Input::default, |(body, radius)| attack(&ship, lead(body), radius, watching))
}

fn attack(ship: &Ship, target: Vec2, radius: f32, watching: bool) -> Input {
    let (turn, distance) = (ship.turn_to(target), target.length());
    let in_sights = turn.abs() * distance < radius && distance < shot::RANGE;
    let (velocity, pushed) = (ship.body.velocity, ship.body.velocity + ship.direction());
    let affordable = pushed.length() < velocity.length().max(CHASE_SPEED_PER_SECOND);
    let chase = distance > CHASE_DISTANCE && turn.abs() < CHASE_RADIANS && affordable;
    Input::default()
        .holding(
            TURN,
            (turn / (FINE_TURN_PER_TICK * EASING_TICKS)).clamp(-MAX_TURN_INPUT, MAX_TURN_INPUT),
        )
        .holding(FIRE, f32::from(in_sights && !watching))
        .holding(THRUST, f32::from(chase))
}

/// The closest approach of a body to the ship within `seconds`.
fn gap(seen: Body, radius: f32, seconds: f32) -> f32 {
    let course = [seen.at, seen.at + seen.velocity * seconds];
    outline::distance_to(Vec2::ZERO, course) - radius - ship::RADIUS
}

/// Where a body will be when a shot reaches it.
fn lead(seen: Body) -> Vec2 {
    let later = |place: Vec2| {
        let flight = (place.length() - ship::RADIUS).max(0.0);
        seen.at + seen.velocity * flight / shot::MUZZLE_SPEED_PER_SECOND
    };
    later(later(seen.at))
}
