//! What the model makes of the field.

use dotcade_core::geometry::{Rect, Vec2, WORLD};
use dotcade_core::scene::{Geometry, Pattern, Scene, Subject};

pub const BALL_RADIUS: f32 = 8.0;
/// The height of a ball's centre as it meets the paddle.
pub const CATCH_Y: f32 = 424.0;

/// The field at one moment.
#[derive(Clone, Debug, Default)]
pub struct Glance {
    pub balls: Vec<Vec2>,
    pub paddle: Option<Rect>,
    /// The bricks that can be broken, and a boss's core.
    pub bricks: Vec<Rect>,
    pub walls: Vec<Rect>,
    /// A boss's shots: those to dodge, and those to catch.
    pub bolts: Vec<Vec2>,
    pub sparks: Vec<Vec2>,
}

impl Glance {
    pub fn of(scene: &Scene) -> Self {
        let mut glance = Self::default();
        for shape in &scene.shapes {
            match (&shape.geometry, shape.subject) {
                (Geometry::Disc { centre, .. }, Subject::Ball) => glance.balls.push(*centre),
                (Geometry::Disc { centre, .. }, Subject::Solid) => glance.sparks.push(*centre),
                (Geometry::Face(dart), Subject::Solid) => glance.bolts.push(dart.corners[0]),
                (Geometry::Rect(rect), Subject::Paddle) => glance.paddle = Some(*rect),
                (Geometry::Brick(brick), _) => match brick.pattern {
                    Pattern::Slab | Pattern::Courses | Pattern::Stripes => {
                        glance.walls.push(brick.rect)
                    }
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
        let (x, intervals) = first_arrival(&self.balls, &before.balls)?;
        Some((fold(x), intervals))
    }
}

/// Of things that have moved from `before` to `now`, the first to come down to the paddle.
pub fn first_arrival(now: &[Vec2], before: &[Vec2]) -> Option<(f32, f32)> {
    let falling = now.iter().filter_map(|&at| {
        let nearest = before.iter().min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let step = at - *nearest?;
        let intervals = (CATCH_Y - at.y) / step.y;
        (step.y > 0.0 && intervals >= 0.0).then_some((at.x + step.x * intervals, intervals))
    });
    falling.min_by(|(_, a), (_, b)| a.total_cmp(b))
}

/// An x that has run past the side walls, as the bounces leave it.
pub fn fold(x: f32) -> f32 {
    let lane = WORLD.max.x - 2.0 * BALL_RADIUS;
    BALL_RADIUS + lane - ((x - BALL_RADIUS).rem_euclid(2.0 * lane) - lane).abs()
}
