//! The framebuffer's drawing primitives.

use dotcade_core::geometry::{Rect, Vec2, WORLD, vec2};
use dotcade_core::scene::{Area, Color};

/// The width of the framebuffer, in pixels.
pub const WIDTH: usize = WORLD.size().x as usize;
/// The height of the framebuffer, in pixels.
pub const HEIGHT: usize = WORLD.size().y as usize;
pub const WHOLE: Area = Area::new(0, 0, WIDTH as i32, HEIGHT as i32);

/// Full opacity.
pub const OPAQUE: u32 = 256;
/// The opacity of a glow where it leaves its body.
const GLOW_OPACITY: f32 = 0.42;

/// The framebuffer, as `0x00RRGGBB`, clipped to `clip`.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub clip: Area,
}

impl Canvas<'_> {
    /// Passes each row of `area` that may be painted to `paint`, with its y and its first x.
    pub fn rows(&mut self, area: Area, mut paint: impl FnMut(i32, i32, &mut [u32])) {
        let Some(area) = area.intersection(self.clip) else { return };
        for y in area.top..area.bottom {
            let row =
                &mut self.pixels[y as usize * WIDTH..][area.left as usize..area.right as usize];
            paint(y, area.left, row);
        }
    }

    pub fn fill(&mut self, area: Area, color: Color, opacity: u32) {
        let color = color.to_hex();
        self.rows(area, |_, _, row| match opacity {
            OPAQUE => row.fill(color),
            _ => row.iter_mut().for_each(|pixel| *pixel = blend(*pixel, color, opacity)),
        });
    }

    /// Blends over each pixel of `area`, with an opacity from 0 to 1 computed at its centre.
    pub fn shade(&mut self, area: Area, color: Color, opacity: impl Fn(Vec2) -> f32) {
        let color = color.to_hex();
        self.rows(area, |y, left, row| {
            for (offset, pixel) in row.iter_mut().enumerate() {
                let opacity = opacity(vec2((left + offset as i32) as f32 + 0.5, y as f32 + 0.5));
                *pixel = blend(*pixel, color, floor_to_u32(opacity * OPAQUE as f32));
            }
        });
    }

    /// Paints the light that spreads `reach` pixels from `body`, and not the body itself.
    pub fn glow(&mut self, body: Area, reach: i32, color: Color, opacity: f32) {
        let (min, max) =
            (vec2(body.left as f32, body.top as f32), vec2(body.right as f32, body.bottom as f32));
        for side in frame(body.expand(reach), reach) {
            self.shade(side, color, |at| {
                opacity * glow(distance(at, at.clamp(min, max)), reach as f32)
            });
        }
    }

    /// Paints a line `thickness` wide just inside `area`.
    pub fn outline(&mut self, area: Area, thickness: i32, color: Color, opacity: u32) {
        for side in frame(area, thickness) {
            self.fill(side, color, opacity);
        }
    }
}

/// The four sides of a frame `thickness` wide just inside `area`.
fn frame(area: Area, thickness: i32) -> [Area; 4] {
    let inner = area.expand(-thickness);
    [
        Area { bottom: inner.top, ..area },
        Area { top: inner.bottom, ..area },
        Area { left: area.left, right: inner.left, ..inner },
        Area { left: inner.right, right: area.right, ..inner },
    ]
}

/// The whole part of a small positive number. Unlike `as`, this lets a loop do four pixels at once.
fn floor_to_u32(number: f32) -> u32 {
    const ROUNDING_MAGIC: f32 = (1 << 23) as f32;
    let shifted = number + ROUNDING_MAGIC;
    let rounded_up = shifted - ROUNDING_MAGIC > number;
    shifted.to_bits() - ROUNDING_MAGIC.to_bits() - u32::from(rounded_up)
}

/// glam's own square root is a call into `libm`, which gives the same result more slowly.
pub fn distance(a: Vec2, b: Vec2) -> f32 {
    a.distance_squared(b).sqrt()
}

pub fn blend(under: u32, over: u32, opacity: u32) -> u32 {
    let mix =
        |mask: u32| (((under & mask) * (OPAQUE - opacity) + (over & mask) * opacity) >> 8) & mask;
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}

/// The opacity of a glow, `distance` outside its body.
pub fn glow(distance: f32, reach: f32) -> f32 {
    let left = (1.0 - distance / reach.max(f32::EPSILON)).clamp(0.0, 1.0);
    GLOW_OPACITY * left * left
}

/// The opacity of a smooth-edged body with its glow, `distance` outside its edge.
pub fn body_and_glow(distance: f32, reach: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0).max(glow(distance, reach))
}

/// How far `point` is from the stroke between `from` and `to`.
pub fn distance_to_stroke(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f32::EPSILON);
    distance(point, from + along * share.clamp(0.0, 1.0))
}

/// The pixels that lie within `margin` of the box around two points.
pub fn around(a: Vec2, b: Vec2, margin: f32) -> Area {
    let (min, max) = ((a.min(b) - margin).floor(), (a.max(b) + margin).ceil());
    Area { left: min.x as i32, top: min.y as i32, right: max.x as i32, bottom: max.y as i32 }
}

/// The pixels whose centres are in `rect`.
pub fn pixels(rect: Rect) -> Area {
    let edge = |corner: Vec2| (WORLD.expand(1000.0).nearest(corner) - 0.5).ceil();
    let (min, max) = (edge(rect.min), edge(rect.max));
    Area { left: min.x as i32, top: min.y as i32, right: max.x as i32, bottom: max.y as i32 }
}
