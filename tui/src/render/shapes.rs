//! Places a scene's shapes on dots.

use dotcade_core::geometry::{Rect, Vec2, WORLD};
use dotcade_core::scene::{Area, Color, Geometry, Role, Shape, Subject, font, palette};
use dotcade_core::text;

use super::brick;
use super::primitive::{Dot, Primitive};
use super::viewport::{CELL_HEIGHT, Viewport, cell_size, cells_of};
use crate::render_mode::{Glyphs, RenderMode};

/// A shape that has faded further than this is left out.
const MIN_OPACITY: f32 = 0.3;

/// How bright a shape stays under a veil.
const VEILED_BRIGHTNESS: f32 = 0.55;
/// Coordinates are held this close to the screen, in dots, so that no arithmetic overflows.
const MAX_COORDINATE: f32 = 100_000.0;

pub fn place(
    shapes: &[Shape],
    viewport: &Viewport,
    mode: RenderMode,
    primitives: &mut Vec<Primitive>,
) {
    let veil = shapes.iter().rposition(|shape| shape.geometry == Geometry::Veil);
    let mut layout = ShapeLayout { viewport, mode, primitives };
    for (index, shape) in shapes.iter().enumerate() {
        if shape.role == Role::Decoration || shape.opacity < MIN_OPACITY {
            continue;
        }
        let veiled = veil.is_some_and(|veil| index < veil);
        let color = if veiled { shape.color.scaled(VEILED_BRIGHTNESS) } else { shape.color };
        match shape.geometry {
            // A fading spark must not recolour a brick, or bend the ball out of shape.
            Geometry::Disc { centre, .. } if shape.subject == Subject::Particle => {
                layout
                    .primitives
                    .push(Primitive::Particle(dot(viewport.to_dots(centre) - 0.5), color));
            }
            // Half of a fading number would read as another number.
            Geometry::Label { centre, ref text } if shape.subject == Subject::Particle => {
                let float = |[column, line]: Dot| Primitive::FloatingText {
                    column,
                    line,
                    text: text.clone(),
                    color,
                };
                layout.primitives.extend(layout.label_cell(centre, text).map(float));
            }
            _ => layout.place(
                &shape.geometry,
                color,
                veil.is_some() || is_title_on_bricks(shapes, index),
            ),
        }
    }
}

fn is_title_on_bricks(shapes: &[Shape], index: usize) -> bool {
    let Geometry::Title { centre, height, .. } = shapes[index].geometry else { return false };
    let middle = Rect::around(centre, Vec2::splat(height));
    let under = |shape: &Shape| matches!(shape.geometry, Geometry::Brick(brick) if brick.rect.overlaps(middle));
    shapes[..index].iter().any(under)
}

struct ShapeLayout<'a> {
    viewport: &'a Viewport,
    mode: RenderMode,
    primitives: &'a mut Vec<Primitive>,
}

impl ShapeLayout<'_> {
    fn place(&mut self, form: &Geometry, color: Color, over_field: bool) {
        let scale = self.viewport.scale();
        match *form {
            Geometry::Brick(ref brick) => {
                brick::place(brick, color, self.viewport, self.mode, self.primitives)
            }
            Geometry::Rect(rect) => {
                // The size is rounded apart from the place, so that a moving thing keeps it.
                let dots = sized(self.viewport.to_dots(rect.min), rect.size() * scale);
                self.primitives.push(Primitive::Fill(dots, color));
            }
            Geometry::Disc { centre, radius } | Geometry::Ring { centre, radius } => {
                let size = Vec2::splat((2.0 * radius * scale.max_element()).round().max(1.0));
                let dots = sized(self.viewport.to_dots(centre) - size / 2.0, size);
                self.primitives.push(Primitive::Ellipse {
                    dots,
                    hollow: matches!(form, Geometry::Ring { .. }),
                    color,
                });
            }
            Geometry::Line { from, to, width } => {
                let brush = (width * scale.min_element()).round().max(1.0);
                let ends = [from, to].map(|end| dot(self.viewport.to_dots(end) - brush / 2.0));
                self.primitives.push(Primitive::Stroke { ends, brush: brush as i32, color });
            }
            Geometry::Face(ref face) => {
                let corner = |corner: Vec2| dot(self.viewport.to_dots(corner) - 0.5);
                self.primitives
                    .push(Primitive::Erase(face.corners.iter().copied().map(corner).collect()));
                let edge =
                    |ends: [Vec2; 2]| Primitive::Stroke { ends: ends.map(corner), brush: 1, color };
                self.primitives.extend(face.outline().map(edge));
            }
            Geometry::Panel(rect) => self.panel(rect, color),
            Geometry::Label { centre, ref text } => self.label(centre, text, color),
            Geometry::Title { centre, height, ref text, fade_to } => {
                self.title(centre, height, text, [color, fade_to], over_field);
            }
            Geometry::Veil => {}
        }
    }

    fn panel(&mut self, rect: Rect, color: Color) {
        // However low it is, its frame stays clear of a label on its middle line.
        let (dots, line_top) =
            (self.viewport.area(rect), self.viewport.line_of(rect.centre()) * CELL_HEIGHT);
        let dots = Area {
            top: dots.top.min(line_top - 1),
            bottom: dots.bottom.max(line_top + CELL_HEIGHT + 1),
            ..dots
        };
        self.primitives.push(Primitive::Clear(cells_of(dots), palette::NIGHT));
        let (right, bottom) = (dots.right - 1, dots.bottom - 1);
        let sides = [Area { right: dots.left + 1, ..dots }, Area { left: right, ..dots }];
        let ends = [Area { bottom: dots.top + 1, ..dots }, Area { top: bottom, ..dots }];
        self.primitives
            .extend(sides.into_iter().chain(ends).map(|edge| Primitive::Fill(edge, color)));
    }

    fn label(&mut self, centre: Vec2, text: &str, color: Color) {
        if let Some([column, line]) = self.label_cell(centre, text) {
            self.primitives.push(Primitive::Text {
                column,
                line,
                text: text.to_owned(),
                color,
                inverse: false,
            });
        }
    }

    /// The column and line that a label starts at, if it is in the world.
    fn label_cell(&self, centre: Vec2, text: &str) -> Option<[i32; 2]> {
        WORLD.contains(centre).then(|| {
            let (cell, field) =
                (self.viewport.to_dots(centre) / cell_size(), self.viewport.cells());
            let width = text::width(text) as i32;
            let column = (cell.x - width as f32 / 2.0).round() as i32;
            [column.min(field.right - width).max(field.left), self.viewport.line_of(centre)]
        })
    }

    fn title(
        &mut self,
        centre: Vec2,
        height: f32,
        text: &str,
        [from, to]: [Color; 2],
        clear: bool,
    ) {
        let letters = text.chars().count();
        let step =
            (height / font::CAP_HEIGHT as f32 * self.viewport.scale().y).round().max(1.0) as i32;
        let step =
            step.min(self.viewport.dots.width() / (font::title_width(letters) + 1).max(1)).max(1);
        let centre = self.viewport.to_dots(centre);
        if step == 1 && self.mode.glyphs != Glyphs::Braille {
            let spaced: Vec<String> = text.chars().map(String::from).collect();
            let place = self.viewport.cells_to_world(centre / cell_size());
            return self.label(place, &spaced.join(" "), from);
        }
        let size = Vec2::new(font::title_width(letters) as f32, font::CAP_HEIGHT as f32) + 1.0;
        let size = size * step as f32;
        let mut corner = dot(centre - size / 2.0);
        corner = corner.map(|edge| edge - edge.rem_euclid(2));
        if clear {
            let dots = Area::new(corner[0], corner[1], size.x as i32, size.y as i32);
            self.primitives.push(Primitive::Clear(cells_of(dots), palette::NIGHT));
        }
        for (index, letter) in text.chars().enumerate() {
            let color = from.gradient(to, index, letters);
            let left = corner[0] + index as i32 * font::ADVANCE * step;
            for ends in font::strokes(letter).into_iter().flatten() {
                let ends = ends.map(|[x, y]| [left + x * step, corner[1] + y * step]);
                self.primitives.push(Primitive::Stroke { ends, brush: step, color });
            }
        }
    }
}

fn dot(place: Vec2) -> Dot {
    place
        .clamp(Vec2::splat(-MAX_COORDINATE), Vec2::splat(MAX_COORDINATE))
        .round()
        .to_array()
        .map(|at| at as i32)
}

fn sized(corner: Vec2, size: Vec2) -> Area {
    let ([left, top], [width, height]) = (dot(corner), dot(size));
    Area::new(left, top, width.max(1), height.max(1))
}
