//! The animation path of one ball.

use super::lever::progress;
use crate::geometry::{Vec2, vec2};

/// In units a second squared.
const GRAVITY: f32 = 1400.0;

/// A stretch of a parabola, or of a straight line.
#[derive(Clone, Copy, Debug)]
struct Segment {
    starts: f32,
    seconds: f32,
    from: Vec2,
    to: Vec2,
    /// How far its middle is above the straight line.
    lift: f32,
}

/// A ball's path, built a segment at a time.
#[derive(Clone, Debug)]
pub struct Path {
    segments: Vec<Segment>,
    /// Where the last segment ends.
    pub end: Vec2,
    /// When the next segment would start.
    pub time: f32,
    /// How fast the ball is going down at the end.
    fall_speed: f32,
}

impl Path {
    pub fn resting(at: Vec2) -> Self {
        Self { segments: Vec::new(), end: at, time: 0.0, fall_speed: 0.0 }
    }

    pub fn at(&self, time: f32) -> Vec2 {
        let segment = self.segments.iter().find(|segment| time < segment.starts + segment.seconds);
        segment.map_or(self.end, |segment| {
            let along = progress(time - segment.starts, segment.seconds);
            segment.from.lerp(segment.to, along)
                - vec2(0.0, 4.0 * segment.lift * along * (1.0 - along))
        })
    }

    /// How long the ball would take to fall to the height of `place`.
    pub fn seconds_to_fall(&self, place: Vec2) -> f32 {
        let height = (place.y - self.end.y).max(1.0);
        ((self.fall_speed * self.fall_speed + 2.0 * GRAVITY * height).sqrt() - self.fall_speed)
            / GRAVITY
    }

    pub fn fall(&mut self, to: Vec2) -> &mut Self {
        self.fly(to, self.seconds_to_fall(to))
    }

    /// Goes through the air. The longer it is given, the higher it is thrown.
    pub fn fly(&mut self, to: Vec2, seconds: f32) -> &mut Self {
        self.add(to, seconds, GRAVITY * seconds * seconds / 8.0)
    }

    pub fn roll(&mut self, to: Vec2, seconds: f32) -> &mut Self {
        self.add(to, seconds, 0.0)
    }

    /// Stays where it is until `time`.
    pub fn rest_until(&mut self, time: f32) -> &mut Self {
        (self.time, self.fall_speed) = (self.time.max(time), 0.0);
        self
    }

    fn add(&mut self, to: Vec2, seconds: f32, lift: f32) -> &mut Self {
        self.segments.push(Segment { starts: self.time, seconds, from: self.end, to, lift });
        self.fall_speed = ((to.y - self.end.y + 4.0 * lift) / seconds).max(0.0);
        self.time += seconds;
        self.end = to;
        self
    }
}
