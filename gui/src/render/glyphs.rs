//! Characters, drawn from the arcade's typeface or, for other scripts, from GNU Unifont.

use std::collections::HashMap;

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::scene::{Area, Color, font, palette};

use super::canvas::{self, Canvas, blend, body_and_glow, distance_to_stroke};

/// Pixels to a step of the typeface's grid in small text, which puts every stem on whole pixels.
const SMALL_STEP: Vec2 = vec2(1.5, 2.0);
const SMALL_RADIUS: f32 = 1.0;
/// The height of a small capital, between the middles of its strokes.
pub const SMALL_HEIGHT: i32 = 12;
const TUBE_RADIUS_PER_STEP: f32 = 0.42;
const GLOW_PER_STEP: f32 = 1.5;
const UNIFONT_SIZE: i32 = 16;
/// Masks are dropped beyond this many, so that typing strange names cannot fill memory.
const MAX_MASKS: usize = 1024;

/// A character at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Small(char),
    /// A neon letter, with the height of its capital in pixels.
    Neon(char, i32),
}

impl Glyph {
    /// The pixels that it may touch, with the top left of its capital here.
    pub fn bounds(self, left: i32, top: i32) -> Area {
        match self {
            Self::Small(_) => Area::new(left - 2, top - 3, UNIFONT_SIZE + 2, UNIFONT_SIZE + 5),
            Self::Neon(_, height) => {
                let step = height as f32 / font::CAP_HEIGHT as f32;
                let margin = (step * (TUBE_RADIUS_PER_STEP + GLOW_PER_STEP)) as i32 + 1;
                Area::new(left, top, height * font::GLYPH_WIDTH / font::CAP_HEIGHT, height)
                    .expand(margin)
            }
        }
    }

    /// For each pixel of its bounds: the opacity of its colour, and of the white-hot core over that.
    fn mask(self) -> Vec<[u8; 2]> {
        let bounds = self.bounds(0, 0);
        let byte = |opacity: f32| (opacity.clamp(0.0, 1.0) * 255.0) as u8;
        match self {
            Self::Small('★') => star(bounds),
            Self::Small(character) if font::strokes(character).is_none() => {
                bitmap(character, bounds)
            }
            Self::Small(character) => distances(character, SMALL_STEP, 2.0, bounds)
                .map(|distance| [byte(body_and_glow(distance - SMALL_RADIUS, 0.0)), 0])
                .collect(),
            Self::Neon(character, height) => {
                let step = height as f32 / font::CAP_HEIGHT as f32;
                let (radius, glow) = (step * TUBE_RADIUS_PER_STEP, step * GLOW_PER_STEP);
                let core = |distance: f32| {
                    0.85 * (1.0 - distance / (0.62 * radius)).clamp(0.0, 1.0).sqrt()
                };
                distances(character, Vec2::splat(step), radius + glow, bounds)
                    .map(|distance| {
                        [byte(body_and_glow(distance - radius, glow)), byte(core(distance))]
                    })
                    .collect()
            }
        }
    }
}

/// How far each pixel of `bounds` is from the nearest stroke, wherever that is within `reach`.
fn distances(character: char, step: Vec2, reach: f32, bounds: Area) -> impl Iterator<Item = f32> {
    let mut nearest = vec![f32::MAX; (bounds.width() * bounds.height()) as usize];
    for ends in font::strokes(character).into_iter().flatten() {
        let [from, to] = ends.map(|[x, y]| vec2(x as f32, y as f32) * step);
        let Some(near) = canvas::around(from, to, reach).intersection(bounds) else { continue };
        for y in near.top..near.bottom {
            let row = &mut nearest
                [((y - bounds.top) * bounds.width() + near.left - bounds.left) as usize..];
            for (distance, x) in row.iter_mut().zip(near.left..near.right) {
                *distance =
                    distance.min(distance_to_stroke(vec2(x as f32, y as f32) + 0.5, from, to));
            }
        }
    }
    nearest.into_iter()
}

/// A solid star of five points, which strokes as thick as the typeface's cannot make.
fn star(bounds: Area) -> Vec<[u8; 2]> {
    const CENTRE: Vec2 = vec2(3.0, 6.5);
    /// From the centre to each of the five lines that join its points.
    const INRADIUS: f32 = 2.0;
    let opacity = |(x, y): (i32, i32)| {
        let offset = vec2(x as f32, y as f32) + 0.5 - CENTRE;
        let normal = |line: usize| Vec2::from_angle((90.0 + 72.0 * line as f32).to_radians());
        let mut beyond: [f32; 5] = std::array::from_fn(|line| -offset.dot(normal(line)) - INRADIUS);
        // A point is in the star unless it is beyond two of the lines.
        beyond.sort_by(f32::total_cmp);
        [((0.6 - beyond[3]).clamp(0.0, 1.0) * 255.0) as u8, 0]
    };
    bounds_pixels(bounds).map(opacity).collect()
}

fn bounds_pixels(bounds: Area) -> impl Iterator<Item = (i32, i32)> {
    (bounds.top..bounds.bottom).flat_map(move |y| (bounds.left..bounds.right).map(move |x| (x, y)))
}

/// Unifont's glyph. Narrow ones are thickened to match the typeface.
fn bitmap(character: char, bounds: Area) -> Vec<[u8; 2]> {
    let glyph = unifont::get_glyph(character).or(unifont::get_glyph(char::REPLACEMENT_CHARACTER));
    let lit = |x: i32, y: i32| {
        glyph.is_some_and(|glyph| x >= 0 && y >= 0 && glyph.get_pixel(x as usize, y as usize))
    };
    let narrow = glyph.is_some_and(|glyph| !glyph.is_fullwidth());

    let opacity = |x, y| if lit(x + 1, y + 1) || (narrow && lit(x + 2, y + 1)) { 255 } else { 0 };
    bounds_pixels(bounds).map(|(x, y)| [opacity(x, y), 0]).collect()
}

/// The masks of the glyphs that have been drawn so far.
#[derive(Debug, Default)]
pub struct GlyphCache {
    masks: HashMap<Glyph, Vec<[u8; 2]>>,
}

impl GlyphCache {
    pub fn paint(
        &mut self,
        glyph: Glyph,
        left: i32,
        top: i32,
        color: Color,
        opacity: u32,
        canvas: &mut Canvas,
    ) {
        if self.masks.len() == MAX_MASKS {
            self.masks.clear();
        }
        let mask = self.masks.entry(glyph).or_insert_with(|| glyph.mask());
        let bounds = glyph.bounds(left, top);
        let share = |byte: u8| u32::from(byte) * opacity / 255;
        canvas.rows(bounds, |y, x, row| {
            let mask = &mask[((y - bounds.top) * bounds.width() + x - bounds.left) as usize..];
            for (pixel, &[body, core]) in
                row.iter_mut().zip(mask).filter(|(_, foreground)| **foreground != [0, 0])
            {
                let painted = blend(*pixel, color.to_hex(), share(body));
                *pixel = blend(painted, palette::WHITE.to_hex(), share(core));
            }
        });
    }
}
