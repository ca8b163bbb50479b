//! The picture on the menu.

use super::pieces;
use crate::games::tumbler::rules::board::Side::{Left, Right};
use crate::games::tumbler::rules::layout::BALL_RADIUS;
use crate::games::tumbler::rules::lever;
use crate::geometry::{Rect, vec2};
use crate::scene::{Scene, palette};

pub fn poster(frame: Rect, scene: &mut Scene) {
    let (top, low) = (frame.at(0.5, 0.33), frame.at(0.5, 0.72));
    pieces::resting_lever(top, Left, true, scene);
    pieces::resting_lever(low - vec2(86.0, 0.0), Right, true, scene);
    pieces::resting_lever(low + vec2(70.0, 0.0), Right, true, scene);
    let ball = top + lever::on_beam(Right, 1.0);
    for step in 1..5 {
        let (back, left) = (step as f32, 1.0 - step as f32 / 5.0);
        let at = ball + vec2(-13.0 * back, 3.4 * back);
        scene.disc(at, BALL_RADIUS * left, palette::CYAN).faded(0.4 * left).decorative();
    }
    pieces::ball_in_play(ball, scene);
    for (across, points) in [(0.1, 10), (0.37, 50), (0.63, 0), (0.9, 20)] {
        scene.label(frame.at(across, 0.96), &points.to_string(), pieces::bin_color(points));
    }
}
