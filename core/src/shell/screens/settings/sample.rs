//! A little of each thing that games draw, to judge glyphs and colours by.

use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Brick, Geometry, Pattern, Scene, Subject, palette};

const MARGIN: Vec2 = vec2(14.0, 24.0);
const BRICK_COLUMNS: usize = 4;
const BRICK_HEIGHT: f32 = 24.0;

pub fn draw(frame: Rect, scene: &mut Scene) {
    scene.add(Geometry::Panel(frame), palette::FAINT);
    let field = Rect::around(frame.centre(), frame.size() - 2.0 * MARGIN);
    let width = field.size().x / BRICK_COLUMNS as f32;
    for (row, color) in [palette::PINK, palette::ORANGE, palette::GREEN].into_iter().enumerate() {
        for column in 0..BRICK_COLUMNS - row {
            let corner = field.min + vec2(column as f32 * width, row as f32 * BRICK_HEIGHT);
            let rect = Rect::new(corner.x, corner.y, width, BRICK_HEIGHT);
            scene.add(Geometry::Brick(Brick { rect, pattern: Pattern::Solid }), color);
        }
    }
    scene
        .add(Geometry::Ring { centre: field.at(0.14, 0.76), radius: 18.0 }, palette::VIOLET)
        .glowing(6.0);
    scene.disc(field.at(0.72, 0.6), 8.0, palette::WHITE).glowing(10.0).depicting(Subject::Ball);
    let paddle = Rect::around(field.at(0.66, 0.94), vec2(96.0, 16.0));
    scene.rect(paddle, palette::CYAN).glowing(8.0).depicting(Subject::Paddle);
}
