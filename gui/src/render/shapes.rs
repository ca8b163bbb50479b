//! Turns a scene's shapes into sprites.

use dotcade_core::geometry::{Vec2, WORLD};
use dotcade_core::scene::{COLUMN_WIDTH, Color, Form, Role, Shape, font, palette};
use dotcade_core::words;

use super::brick::{self, Tile};
use super::canvas::{WHOLE, pixels};
use super::chrome;
use super::lettering::Glyph;
use super::sprite::{Figure, Fine, Sprite};

const BRICK_GLOW_PIXELS: i32 = 9;
const BRICK_GLOW_OPACITY: f32 = 0.5;
const EDGE_RADIUS: f32 = 0.8;
const VEIL_OPACITY: f32 = 0.55;
const PANEL_OPACITY: f32 = 0.82;

pub fn place(shapes: &[Shape], sprites: &mut Vec<Sprite>) {
    let is_brick = |shape: &Shape| matches!(shape.form, Form::Brick(_));
    for run in shapes.chunk_by(|a, b| is_brick(a) && is_brick(b)) {
        // The light of a whole wall goes under it, so that no brick tints its neighbour.
        for (shape, brick) in brick::shining(run) {
            let body = pixels(brick.rect);
            let reach = (shape.glow as i32).max(BRICK_GLOW_PIXELS.min(body.height() / 2));
            let opacity = if shape.glow > 0.0 { 1.0 } else { BRICK_GLOW_OPACITY };
            sprites.push(Sprite::new(
                Figure::Glow { body, reach },
                shape.color,
                opacity * shape.opacity,
            ));
        }
        run.iter()
            .filter(|shape| shape.role != Role::StandIn)
            .for_each(|shape| place_one(shape, sprites));
    }
}

fn place_one(shape: &Shape, sprites: &mut Vec<Sprite>) {
    let Shape { color, opacity, .. } = *shape;
    let glow = Fine::new(shape.glow);
    let mut add = |figure| sprites.push(Sprite::new(figure, color, opacity));
    match shape.form {
        Form::Brick(ref brick) => add(Figure::Brick(Tile::new(brick))),
        Form::Bar(rect) => {
            if shape.glow >= 1.0 {
                add(Figure::Glow { body: pixels(rect), reach: shape.glow as i32 });
            }
            add(Figure::Fill(pixels(rect)));
        }
        Form::Disc { centre, radius } => {
            let radius = Fine::new(radius.max(0.6));
            add(Figure::Stroke { ends: [Fine::point(centre); 2], radius, glow });
        }
        Form::Ring { centre, radius } => {
            add(Figure::Ring { centre: Fine::point(centre), radius: Fine::new(radius), glow });
        }
        Form::Line { from, to, width } => {
            add(Figure::Stroke {
                ends: [from, to].map(Fine::point),
                radius: Fine::new(width / 2.0),
                glow,
            });
        }
        Form::Face(ref face) => {
            let polygon = Figure::Polygon(face.corners.iter().copied().map(Fine::point).collect());
            sprites.push(Sprite::new(polygon, color.scaled(face.light), opacity));
            for ends in face.outline().filter(|_| shape.glow > 0.0) {
                let edge = Figure::Stroke {
                    ends: ends.map(Fine::point),
                    radius: Fine::new(EDGE_RADIUS),
                    glow,
                };
                sprites.push(Sprite::new(edge, color, opacity));
            }
        }
        Form::Panel(rect) => {
            add(Figure::Glow { body: pixels(rect), reach: 8 });
            sprites.push(Sprite::new(Figure::Fill(pixels(rect)), palette::NIGHT, PANEL_OPACITY));
            sprites.push(Sprite::new(
                Figure::Outline { area: pixels(rect), thickness: 2 },
                color,
                opacity,
            ));
        }
        Form::Label { centre, ref text } if WORLD.contains(centre) => {
            let width = words::width(text) as f32 * COLUMN_WIDTH;
            let left = (centre.x - width / 2.0).min(WORLD.max.x - width).max(0.0);
            chrome::place_characters(text, centre.with_x(left), color, opacity, sprites);
        }
        Form::Label { .. } => {}
        Form::Title { centre, height, ref text, fade_to } => {
            place_title(centre, height, text, [color, fade_to], sprites);
        }
        Form::Veil => sprites.push(Sprite::new(Figure::Fill(WHOLE), color, VEIL_OPACITY)),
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
        let figure = Figure::Glyph { glyph, left, top: (centre.y - height / 2.0) as i32 };
        sprites.push(Sprite::new(figure, from.gradient(to, index, letters), 1.0));
    }
}
