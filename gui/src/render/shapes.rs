//! Turns a scene's shapes into sprites.

use dotcade_core::geometry::{Vec2, WORLD};
use dotcade_core::scene::{COLUMN_WIDTH, Color, Geometry, Shape, font, palette};
use dotcade_core::text;

use super::brick::{self, Tile};
use super::canvas::{WHOLE, pixels};
use super::glyphs::Glyph;
use super::sprite::{Primitive, Sprite, Subpixel};
use super::ui;

const BRICK_GLOW_PIXELS: i32 = 9;
const BRICK_GLOW_OPACITY: f32 = 0.5;
const EDGE_RADIUS: f32 = 0.8;
const VEIL_OPACITY: f32 = 0.55;
const PANEL_OPACITY: f32 = 0.82;

pub fn place(shapes: &[Shape], sprites: &mut Vec<Sprite>) {
    let is_brick = |shape: &Shape| matches!(shape.geometry, Geometry::Brick(_));
    for run in shapes.chunk_by(|a, b| is_brick(a) && is_brick(b)) {
        // The light of a whole wall goes under it, so that no brick tints its neighbour.
        for (shape, brick) in brick::glowing(run) {
            let body = pixels(brick.rect);
            let reach = (shape.glow as i32).max(BRICK_GLOW_PIXELS.min(body.height() / 2));
            let opacity = if shape.glow > 0.0 { 1.0 } else { BRICK_GLOW_OPACITY };
            sprites.push(Sprite::new(
                Primitive::Glow { body, reach },
                shape.color,
                opacity * shape.opacity,
            ));
        }
        for shape in run {
            place_one(shape, sprites);
        }
    }
}

fn place_one(shape: &Shape, sprites: &mut Vec<Sprite>) {
    let Shape { color, opacity, .. } = *shape;
    let glow = Subpixel::new(shape.glow);
    let mut add = |primitive| sprites.push(Sprite::new(primitive, color, opacity));
    match shape.geometry {
        Geometry::Brick(ref brick) => add(Primitive::Brick(Tile::new(brick))),
        Geometry::Rect(rect) => {
            if shape.glow >= 1.0 {
                add(Primitive::Glow { body: pixels(rect), reach: shape.glow as i32 });
            }
            add(Primitive::Fill(pixels(rect)));
        }
        Geometry::Disc { centre, radius } => {
            let radius = Subpixel::new(radius.max(0.6));
            add(Primitive::Stroke { ends: [Subpixel::point(centre); 2], radius, glow });
        }
        Geometry::Ring { centre, radius } => {
            add(Primitive::Ring {
                centre: Subpixel::point(centre),
                radius: Subpixel::new(radius),
                glow,
            });
        }
        Geometry::Line { from, to, width } => {
            add(Primitive::Stroke {
                ends: [from, to].map(Subpixel::point),
                radius: Subpixel::new(width / 2.0),
                glow,
            });
        }
        Geometry::Face(ref face) => {
            let polygon =
                Primitive::Polygon(face.corners.iter().copied().map(Subpixel::point).collect());
            sprites.push(Sprite::new(polygon, color.scaled(face.light), opacity));
            if shape.glow <= 0.0 {
                return;
            }
            for ends in face.outline() {
                let edge = Primitive::Stroke {
                    ends: ends.map(Subpixel::point),
                    radius: Subpixel::new(EDGE_RADIUS),
                    glow,
                };
                sprites.push(Sprite::new(edge, color, opacity));
            }
        }
        Geometry::Panel(rect) => {
            add(Primitive::Glow { body: pixels(rect), reach: 8 });
            sprites.push(Sprite::new(Primitive::Fill(pixels(rect)), palette::NIGHT, PANEL_OPACITY));
            sprites.push(Sprite::new(
                Primitive::Outline { area: pixels(rect), thickness: 2 },
                color,
                opacity,
            ));
        }
        Geometry::Label { centre, ref text } if WORLD.contains(centre) => {
            let width = text::width(text) as f32 * COLUMN_WIDTH;
            let left = (centre.x - width / 2.0).min(WORLD.max.x - width).max(0.0);
            ui::place_characters(text, centre.with_x(left), color, opacity, sprites);
        }
        Geometry::Label { .. } => {}
        Geometry::Title { centre, height, ref text, fade_to } => {
            place_title(centre, height, text, [color, fade_to], sprites);
        }
        Geometry::Veil => sprites.push(Sprite::new(Primitive::Fill(WHOLE), color, VEIL_OPACITY)),
    }
}

fn place_title(
    centre: Vec2,
    height: f32,
    text: &str,
    [from, to]: [Color; 2],
    sprites: &mut Vec<Sprite>,
) {
    let (letters, step) = (text.chars().count(), height / font::CAP_HEIGHT as f32);
    let start = centre.x - font::title_width(letters) as f32 * step / 2.0;
    for (index, letter) in text.chars().enumerate() {
        let left = (start + (index as i32 * font::ADVANCE) as f32 * step) as i32;
        let glyph = Glyph::Neon(letter, height as i32);
        let primitive = Primitive::Glyph { glyph, left, top: (centre.y - height / 2.0) as i32 };
        sprites.push(Sprite::new(primitive, from.gradient(to, index, letters), 1.0));
    }
}
