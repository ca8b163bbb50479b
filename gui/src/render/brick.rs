//! Bevelled bricks.

use dotcade_core::scene::{Area, Brick, Color, palette};

use super::canvas::Canvas;
use super::shapes::pixels;

const BEVEL_PIXELS: i32 = 2;

/// A brick on pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub area: Area,
}

impl Tile {
    pub fn new(brick: &Brick) -> Self {
        Self { area: pixels(brick.rect) }
    }
}

/// Paints every pixel of the tile: a dark seam, a bevel lit from the top left, and a glossy face.
pub fn paint(tile: &Tile, color: Color, opacity: u32, canvas: &mut Canvas) {
    canvas.outline(tile.area, 1, color.scaled(0.22), opacity);
    let body = tile.area.grown(-1);
    let bevel = BEVEL_PIXELS.min(body.height() / 4);
    let face = body.grown(-bevel);
    canvas.fill(Area { bottom: face.top, ..body }, color.mix(palette::WHITE, 0.6), opacity);
    canvas.fill(Area { top: face.bottom, ..body }, color.scaled(0.42), opacity);
    canvas.fill(
        Area { left: body.left, right: face.left, ..face },
        color.mix(palette::WHITE, 0.25),
        opacity,
    );
    canvas.fill(Area { left: face.right, right: body.right, ..face }, color.scaled(0.55), opacity);
    for y in face.top.max(canvas.clip.top)..face.bottom.min(canvas.clip.bottom) {
        let down = (y - face.top) as f32 / face.height() as f32;
        let shade = if down < 0.4 { 1.0 - 0.15 * down } else { 0.9 - 0.22 * down };
        canvas.fill(Area { top: y, bottom: y + 1, ..face }, color.scaled(shade), opacity);
    }
}
