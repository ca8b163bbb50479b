//! A scene once it has been placed on pixels.

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::scene::{Area, Color, Face};

use super::brick::{self, Tile};
use super::canvas::{self, Canvas, OPAQUE, body_and_glow, distance_to_stroke};
use super::glyphs::{Glyph, GlyphCache};

/// Round things are placed to this fraction of a pixel, so that they move smoothly.
const STEPS_PER_PIXEL: f32 = 8.0;
/// Coordinates are held this close to the screen, in pixels, so that no arithmetic overflows.
const MAX_COORDINATE_PIXELS: f32 = 1e6;
const RING_HALF_WIDTH: f32 = 0.9;

/// A fixed-point coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subpixel(i32);

impl Subpixel {
    pub fn new(pixels: f32) -> Self {
        Self(
            (pixels.clamp(-MAX_COORDINATE_PIXELS, MAX_COORDINATE_PIXELS) * STEPS_PER_PIXEL).round()
                as i32,
        )
    }

    pub fn point(place: Vec2) -> [Self; 2] {
        place.to_array().map(Self::new)
    }

    fn pixels(self) -> f32 {
        self.0 as f32 / STEPS_PER_PIXEL
    }
}

fn place([x, y]: [Subpixel; 2]) -> Vec2 {
    vec2(x.pixels(), y.pixels())
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Fill(Area),
    Outline {
        area: Area,
        thickness: i32,
    },
    /// The light around an area.
    Glow {
        body: Area,
        reach: i32,
    },
    Brick(Tile),
    /// A line with round ends, or a disc if they coincide.
    Stroke {
        ends: [[Subpixel; 2]; 2],
        radius: Subpixel,
        glow: Subpixel,
    },
    Ring {
        centre: [Subpixel; 2],
        radius: Subpixel,
        glow: Subpixel,
    },
    /// A convex polygon.
    Polygon(Vec<[Subpixel; 2]>),
    /// A character, by the top left of its capital.
    Glyph {
        glyph: Glyph,
        left: i32,
        top: i32,
    },
}

/// Something to paint. Equal sprites paint equal pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub primitive: Primitive,
    pub color: Color,
    /// Up to [`OPAQUE`].
    pub opacity: u32,
}

impl Sprite {
    pub fn new(primitive: Primitive, color: Color, opacity: f32) -> Self {
        Self { primitive, color, opacity: (opacity.clamp(0.0, 1.0) * OPAQUE as f32) as u32 }
    }

    /// The pixels that it may touch.
    pub fn bounds(&self) -> Area {
        match self.primitive {
            Primitive::Fill(area) | Primitive::Outline { area, .. } => area,
            Primitive::Glow { body, reach } => body.expand(reach),
            Primitive::Brick(ref tile) => tile.area,
            Primitive::Stroke { ends: [from, to], radius, glow } => {
                canvas::around(place(from), place(to), radius.pixels() + glow.pixels() + 1.0)
            }
            Primitive::Ring { centre, radius, glow } => {
                canvas::around(place(centre), place(centre), radius.pixels() + glow.pixels() + 2.0)
            }
            Primitive::Polygon(ref corners) => {
                let extreme =
                    |pick| corners.iter().copied().map(place).reduce(pick).unwrap_or_default();
                let [min, max] = [Vec2::min, Vec2::max].map(extreme);
                canvas::around(min, max, 0.0)
            }
            Primitive::Glyph { glyph, left, top } => glyph.bounds(left, top),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, glyphs: &mut GlyphCache) {
        let Self { color, opacity, .. } = *self;
        let share = opacity as f32 / OPAQUE as f32;
        match self.primitive {
            Primitive::Fill(area) => canvas.fill(area, color, opacity),
            Primitive::Outline { area, thickness } => {
                canvas.outline(area, thickness, color, opacity)
            }
            Primitive::Glow { body, reach } => canvas.glow(body, reach, color, share),
            Primitive::Brick(ref tile) => brick::paint(tile, color, opacity, canvas),
            Primitive::Polygon(ref corners) => {
                for y in visible_rows(self.bounds(), canvas.clip) {
                    if let Some(span) =
                        Face::span(corners.iter().copied().map(place), y as f32 + 0.5)
                    {
                        let [left, right] = span.map(|x| (x + 0.5) as i32);
                        canvas.fill(Area { left, top: y, right, bottom: y + 1 }, color, opacity);
                    }
                }
            }
            Primitive::Stroke { ends: [centre, same], radius, glow } if centre == same => {
                let (centre, radius, glow) = (place(centre), radius.pixels(), glow.pixels());
                canvas.shade(self.bounds(), color, |at| {
                    share * body_and_glow(canvas::distance(at, centre) - radius, glow)
                });
            }
            Primitive::Stroke { ends, radius, glow } => {
                let ([from, to], radius, glow) = (ends.map(place), radius.pixels(), glow.pixels());
                for row in rows_along(from, to, radius + glow + 1.0, self.bounds(), canvas.clip) {
                    canvas.shade(row, color, |at| {
                        share * body_and_glow(distance_to_stroke(at, from, to) - radius, glow)
                    });
                }
            }
            Primitive::Ring { centre, radius, glow } => {
                let (centre, radius, glow) = (place(centre), radius.pixels(), glow.pixels());
                for row in rows_around(centre, radius, glow + 2.0, self.bounds(), canvas.clip) {
                    canvas.shade(row, color, |at| {
                        share
                            * body_and_glow(
                                (canvas::distance(at, centre) - radius).abs() - RING_HALF_WIDTH,
                                glow,
                            )
                    });
                }
            }
            Primitive::Glyph { glyph, left, top } => {
                glyphs.paint(glyph, left, top, color, opacity, canvas)
            }
        }
    }
}

fn visible_rows(bounds: Area, clip: Area) -> std::ops::Range<i32> {
    bounds.intersection(clip).map_or(0..0, |area| area.top..area.bottom)
}

/// The span of each row that is within `margin` of a line, since a long diagonal fills little of
/// its bounding box.
fn rows_along(
    from: Vec2,
    to: Vec2,
    margin: f32,
    bounds: Area,
    clip: Area,
) -> impl Iterator<Item = Area> {
    visible_rows(bounds, clip).map(move |y| {
        let x_at =
            |y: f32| from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0);
        let [a, b] = if from.y == to.y {
            [from.x, to.x]
        } else {
            [y as f32 - margin, y as f32 + 1.0 + margin].map(x_at)
        };
        Area {
            left: (a.min(b) - margin) as i32,
            top: y,
            right: (a.max(b) + margin) as i32 + 1,
            bottom: y + 1,
        }
    })
}

/// The two parts of each row that are within `margin` of a circle.
fn rows_around(
    centre: Vec2,
    radius: f32,
    margin: f32,
    bounds: Area,
    clip: Area,
) -> impl Iterator<Item = Area> {
    visible_rows(bounds, clip).flat_map(move |y| {
        let down = y as f32 + 0.5 - centre.y;
        let half_chord = |radius: f32| (radius.max(0.0) * radius - down * down).max(0.0).sqrt();
        let (inner, outer) = (half_chord(radius - margin), half_chord(radius + margin) + 1.0);
        [[-outer, -inner], [inner, outer]].map(|[left, right]| Area {
            left: (centre.x + left) as i32,
            top: y,
            right: (centre.x + right) as i32,
            bottom: y + 1,
        })
    })
}
