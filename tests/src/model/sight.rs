//! What the model makes of the field.

use dotcade_core::geometry::{Rect, Vec2, WORLD, vec2};
use dotcade_core::scene::{Geometry, Pattern, Scene, Subject};

pub const BALL_RADIUS: f32 = 8.0;
/// The height of a ball's centre as it meets the paddle.
pub const CATCH_Y: f32 = 424.0;

/// The field at one moment.
#[derive(Clone, Debug, Default)]
pub struct Glance {
    pub balls: Vec<Vec2>,
    pub paddle: Option<Rect>,
    /// The bricks that can be broken.
    pub bricks: Vec<Rect>,
}

impl Glance {
    pub fn of(scene: &Scene) -> Self {
        let mut glance = Self::default();
        for shape in &scene.shapes {
            match (&shape.geometry, shape.subject) {
                (Geometry::Disc { centre, .. }, Subject::Ball) => glance.balls.push(*centre),
                (Geometry::Rect(rect), Subject::Paddle) => glance.paddle = Some(*rect),
                (Geometry::Brick(brick), _) => match brick.pattern {
                    Pattern::Slab | Pattern::Courses | Pattern::Stripes => {}
                    Pattern::Pill | Pattern::Barbed => {}
                    _ => glance.bricks.push(brick.rect),
                },
                _ => {}
            }
        }
        glance
    }

    /// The falling ball that will reach the paddle first: where, and after how many intervals like
    /// the one since `before`.
    pub fn next_landing(&self, before: &Self) -> Option<(f32, f32)> {
        let falling = self.balls.iter().filter_map(|&ball| {
            let nearest =
                before.balls.iter().min_by(|a, b| a.distance(ball).total_cmp(&b.distance(ball)));
            let step = ball - *nearest?;
            let intervals = (CATCH_Y - ball.y) / step.y;
            (step.y > 0.0 && intervals >= 0.0)
                .then(|| (fold(ball.x + step.x * intervals), intervals))
        });
        falling.min_by(|(_, a), (_, b)| a.total_cmp(b))
    }

    /// Where on the paddle, from -1 to 1, to take a ball at `x` so that it heads for the nearest brick.
    pub fn offset_for(&self, x: f32) -> f32 {
        let from = vec2(x, CATCH_Y);
        let targets = self.bricks.iter().map(|brick| brick.at(0.5, 1.0) - from);
        let degrees = |way: Vec2| Vec2::NEG_Y.angle_to(way).to_degrees();
        let reachable = targets.filter(|&way| (15.0..55.0).contains(&degrees(way).abs()));
        let Some(way) = reachable.min_by(|a, b| a.length().total_cmp(&b.length())) else {
            return 0.0;
        };
        (1.0 / 3.0 + (degrees(way).abs() - 15.0) / 47.0 * 2.0 / 3.0).copysign(way.x)
    }
}

/// An x that has run past the side walls, as the bounces leave it.
fn fold(x: f32) -> f32 {
    let lane = WORLD.max.x - 2.0 * BALL_RADIUS;
    BALL_RADIUS + lane - ((x - BALL_RADIUS).rem_euclid(2.0 * lane) - lane).abs()
}
