//! The shape of a ramp, and the way of a ball along it.

use super::layout::{self, BALL_RADIUS, COLUMN_WIDTH};
use super::plan::Ramp;
use crate::geometry::{Vec2, vec2};

pub const THICKNESS: f32 = 6.5;
/// Its ends, from the middle of the high end's column at the height of a pivot. X is downhill.
const HIGH_END: Vec2 = vec2(-26.0, -13.0);
const LOW_END: Vec2 = vec2(COLUMN_WIDTH - BALL_RADIUS - 9.0, 10.0);

impl Ramp {
    /// Its high end and its low end.
    pub fn ends(self) -> [Vec2; 2] {
        [HIGH_END, LOW_END].map(|end| self.placed(end))
    }

    /// The middle of a ball as it lands, as it reaches the low end, and as it drops clear.
    pub fn track(self) -> [Vec2; 3] {
        let lift = vec2(0.0, BALL_RADIUS + THICKNESS / 2.0);
        let landing = HIGH_END.lerp(LOW_END, -HIGH_END.x / (LOW_END.x - HIGH_END.x));
        [landing - lift, LOW_END - lift, vec2(COLUMN_WIDTH, LOW_END.y)].map(|at| self.placed(at))
    }

    fn placed(self, offset: Vec2) -> Vec2 {
        vec2(layout::column_x(self.column), layout::row_y(self.row))
            + offset * vec2(self.towards.sign(), 1.0)
    }
}
