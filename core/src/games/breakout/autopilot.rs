//! Plays by dragging, as a good player would: it sees where the ball will land and aims it.

use super::ball::{self, Ball};
use super::paddle::{self, Paddle};
use super::rules::{Breakout, Obstacle};
use crate::geometry::{WORLD, vec2};
use crate::input::{Input, Press};
use crate::time::TICK_SECONDS;

/// As fast as a relaxed hand.
const HAND_SPEED_PER_SECOND: f32 = 600.0;
/// Where on each half of the paddle it tries the ball, as shares of that half.
const OFFSETS: [f32; 12] = [0.4, 0.44, 0.48, 0.52, 0.56, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9];
const MAX_BOUNCES_FORESEEN: usize = 8;
const FAR: f32 = 2000.0;

pub fn input(game: &mut Breakout) -> Input {
    let hand = |x: f32| vec2(x, paddle::TOP);
    let Some(ball) = game.ball else {
        let place = hand(game.paddle.x);
        return Input::default().dragging(place).pressing(Press::Click(place.into()));
    };
    let target = match game.plan {
        _ if ball.direction.y < 0.0 => game.paddle.x,
        Some((direction, target)) if direction == ball.direction => target,
        _ => aim(game, landing(ball)),
    };
    game.plan = Some((ball.direction, target));
    let step = HAND_SPEED_PER_SECOND * TICK_SECONDS;
    Input::default().dragging(hand(game.paddle.x + (target - game.paddle.x).clamp(-step, step)))
}

/// A falling ball as it will be at the height of the paddle, if no brick is in its way.
pub fn landing(ball: Ball) -> Ball {
    let height = paddle::TOP - ball::RADIUS;
    let unfolded = ball.at.x + ball.direction.x / ball.direction.y * (height - ball.at.y).max(0.0);
    let lane = WORLD.max.x - 2.0 * ball::RADIUS;
    let along = (unfolded - ball::RADIUS).rem_euclid(2.0 * lane);
    let (x, side) = if along > lane { (2.0 * lane - along, -1.0) } else { (along, 1.0) };
    Ball { at: vec2(x + ball::RADIUS, height), direction: ball.direction * vec2(side, 1.0) }
}

/// Where the paddle should be for `ball` to reach a brick by the shortest way.
fn aim(game: &Breakout, ball: Ball) -> f32 {
    let half = game.paddle.width / 2.0;
    // If no shot reaches a brick, a different one each time keeps the ball out of an orbit.
    let turn = ball.at.x.round() as usize % OFFSETS.len();
    let offsets = OFFSETS.iter().cycle().skip(turn).take(OFFSETS.len());
    let shot = |x: f32| {
        let mut ball = ball;
        Paddle { x, ..game.paddle }.send_back(&mut ball);
        (x, way_to_brick(game, ball))
    };
    (offsets.flat_map(|offset| [offset * half, -offset * half]))
        .map(|offset| (ball.at.x - offset).round().clamp(half, WORLD.max.x - half))
        .map(shot)
        .min_by(|(_, a), (_, b)| a.total_cmp(b))
        .map_or(ball.at.x, |(x, _)| x)
}

fn way_to_brick(game: &Breakout, mut ball: Ball) -> f32 {
    let mut way = 0.0;
    for _ in 0..MAX_BOUNCES_FORESEEN {
        match game.first_contact(&ball, FAR) {
            Some((contact, Obstacle::Brick(_))) => return way + contact.distance,
            Some((contact, Obstacle::Side)) => {
                way += contact.distance;
                ball.at += ball.direction * contact.distance;
                ball.bounce(contact.normal);
            }
            _ => break,
        }
    }
    f32::INFINITY
}
