//! What lag compensation is told of a game. Nothing here affects the rules.

use super::rules::ball::{self, Flight};
use super::rules::{Event, State, paddle};
use crate::game::{Rally, RallyStage};

/// The height of a ball's centre as it meets the paddle.
const CATCH_Y: f32 = paddle::TOP - ball::RADIUS;
/// Further than any ball goes in a tick.
const REACH: f32 = 16.0;

/// How many things the player was glad to catch.
pub fn catches_in(events: &[Event]) -> u32 {
    let is_catch = |event: &&Event| match event {
        Event::Caught(_, bonus) => !bonus.is_harmful(),
        other => matches!(other, Event::Returned(_)),
    };
    events.iter().filter(is_catch).count() as u32
}

pub fn of(game: &State, catches: u32) -> Rally {
    let is_slipping = |Flight { ball, .. }: &Flight| ball.at.y > CATCH_Y && ball.direction.y > 0.0;
    let stage = if !game.is_live() || game.flights.iter().all(|flight| flight.hold.is_some()) {
        RallyStage::Stopped
    } else if game.net_ticks == 0 && game.flights.iter().all(is_slipping) {
        RallyStage::Slipping
    } else {
        RallyStage::Flying
    };
    let paddle_matters = game.flights.iter().any(|flight| flight.ball.at.y > CATCH_Y - REACH)
        || game.capsules.iter().any(|capsule| capsule.rect().max.y > CATCH_Y)
        || !game.timers.running().is_empty()
        || game.laser.is_some()
        || game.boss.is_some();
    Rally { stage, catches, paddle_matters }
}
