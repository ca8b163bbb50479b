//! The paddle, and how it sends the ball back.

use serde::{Deserialize, Serialize};

use super::ball::{self, Ball};
use crate::games::breakout::controls::MOVE;
use crate::geometry::{Rect, Vec2, WORLD, vec2};
use crate::input::Input;
use crate::time::TICK_SECONDS;

const HEIGHT: f32 = 16.0;
const BOTTOM: f32 = WORLD.max.y - 32.0;
pub const TOP: f32 = BOTTOM - HEIGHT;
pub const KEY_SPEED_PER_SECOND: f32 = 520.0;
/// The share of each half, from the centre, that is a plain mirror.
pub const MIRROR_SHARE: f32 = 1.0 / 3.0;
/// Where the ball leaves an outer third, in degrees from vertical: at its inner end, at its tip.
const STEER_DEGREES: [f32; 2] = [15.0, 62.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paddle {
    pub x: f32,
    pub width: f32,
}

impl Paddle {
    pub fn centred(width: f32) -> Self {
        Self { x: WORLD.centre().x, width }
    }

    pub fn rect(&self) -> Rect {
        Rect::new(self.x - self.width / 2.0, TOP, self.width, HEIGHT)
    }

    /// Follows the pointer while it is in use, and the keys otherwise.
    pub fn steer(&mut self, input: &Input) {
        let pointer = input.pointer.map(|pointer| Vec2::from(pointer.at)).or(input.click());
        let by_keys = self.x + input.axis(MOVE) * KEY_SPEED_PER_SECOND * TICK_SECONDS;
        self.x = self.clamp_x(pointer.map_or(by_keys, |pointer| pointer.x));
    }

    /// The closest that its middle can come to `x`.
    pub fn clamp_x(&self, x: f32) -> f32 {
        x.clamp(self.width / 2.0, WORLD.max.x - self.width / 2.0)
    }

    pub fn resize(&mut self, width: f32) {
        self.width = width;
        self.x = self.clamp_x(self.x);
    }

    /// Where `ball` is along the paddle, from -1 at its left end to 1 at its right.
    pub fn offset(&self, ball: &Ball) -> f32 {
        ((ball.at.x - self.x) / (self.width / 2.0)).clamp(-1.0, 1.0)
    }

    /// The centre of a ball that sits on the paddle at this offset.
    pub fn held_ball_position(&self, offset: f32) -> Vec2 {
        let held_ball_position = vec2(self.x + offset * self.width / 2.0, TOP - ball::RADIUS);
        WORLD.expand(-ball::RADIUS).nearest(held_ball_position)
    }

    /// Sends a ball that touches the top back up.
    pub fn deflect(&self, ball: &mut Ball) {
        let offset = self.offset(ball);
        if offset.abs() <= MIRROR_SHARE {
            ball.direction.y = -ball.direction.y.abs();
        } else {
            let outward = (offset.abs() - MIRROR_SHARE) / (1.0 - MIRROR_SHARE);
            let [inner, tip] = STEER_DEGREES;
            ball.direction = ball::upward((inner + (tip - inner) * outward).copysign(offset));
        }
    }

    /// Pushes out a ball that the paddle has moved onto. Returns whether that counts as a hit.
    ///
    /// A late save counts: the ball goes on top unless its centre has passed the paddle.
    pub fn resolve_overlap(&self, ball: &mut Ball) -> bool {
        const SLACK: f32 = 0.005;
        if ball.at.distance(self.rect().nearest(ball.at)) >= ball::RADIUS - SLACK {
            return false;
        }
        let saved = ball.at.y <= BOTTOM;
        ball.at.y = if saved { TOP - ball::RADIUS } else { BOTTOM + ball::RADIUS };
        let sent_back = saved && ball.direction.y > 0.0;
        if sent_back {
            self.deflect(ball);
        }
        sent_back
    }
}
