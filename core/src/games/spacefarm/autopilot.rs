//! Plays with cruise and the arrows: it turns towards the nearest plant until cruise locks on.

use super::controls::{CRUISE, PITCH, YAW};
use super::rules::State;
use crate::input::{Input, Press};

/// A plant that is less far off the nose than this needs no key.
const CLOSE_ENOUGH_RADIANS: f32 = 0.08;
/// A little gentler than a key, so that a watcher can follow.
const TURN: f32 = 0.8;

pub fn input(game: &State) -> Input {
    if !game.ship.cruising {
        return Input::default().pressing(Press::Action(CRUISE));
    }
    let Some(plant) = game.nearest_plant().filter(|&plant| game.locked != Some(plant)) else {
        return Input::default();
    };
    let seen = game.ship.local_position(plant.place);
    let key = |radians: f32| {
        if radians.abs() > CLOSE_ENOUGH_RADIANS { TURN.copysign(radians) } else { 0.0 }
    };
    let (right, up) =
        (libm::atan2f(seen.x, -seen.z), libm::atan2f(seen.y, seen.with_y(0.0).length()));
    Input::default()
        .holding(YAW, key(right))
        .holding(PITCH, if seen.z < 0.0 { key(up) } else { 0.0 })
}
