//! Places each kind of geometry on dots.

use dotcade_core::geometry::{Rect, Vec2, WORLD};
use dotcade_core::scene::{Area, Color, Face, Geometry, font, palette};
use dotcade_core::text;

use super::brick;
use super::primitive::{Dot, Primitive};
use super::viewport::{CELL_HEIGHT, Viewport, cell_size, cells_of};
use crate::render_mode::{Colors, RenderMode};

/// Coordinates are held this close to the screen, in dots, so that no arithmetic overflows.
const MAX_COORDINATE: f32 = 100_000.0;

pub struct GeometryLayout<'a> {
    pub viewport: &'a Viewport,
    pub mode: RenderMode,
    pub primitives: &'a mut Vec<Primitive>,
}

impl GeometryLayout<'_> {
    pub fn place(&mut self, geometry: &Geometry, color: Color, over_field: bool) {
        let scale = self.viewport.scale();
        match *geometry {
            Geometry::Brick(ref brick) => {
                brick::place(brick, color, self.viewport, self.mode, self.primitives)
            }
            Geometry::Rect(rect) => {
                let dots = moving_area(rect, self.viewport);
                self.primitives.push(Primitive::Fill(dots, color));
            }
            Geometry::Disc { centre, radius } | Geometry::Ring { centre, radius } => {
                let size = Vec2::splat((2.0 * radius * scale.max_element()).round().max(1.0));
                let dots = sized(self.viewport.to_dots(centre) - size / 2.0, size);
                self.primitives.push(Primitive::Ellipse {
                    dots,
                    hollow: matches!(geometry, Geometry::Ring { .. }),
                    color,
                });
            }
            Geometry::Line { from, to, width } => {
                let brush = (width * scale.min_element()).round().max(1.0);
                let ends = [from, to].map(|end| dot(self.viewport.to_dots(end) - brush / 2.0));
                self.primitives.push(Primitive::Stroke { ends, brush: brush as i32, color });
            }
            Geometry::Face(ref face) => {
                self.primitives.push(Primitive::Erase(self.corners(face)));
                self.outline(face, color);
            }
            Geometry::Panel(rect) => self.panel(rect, color),
            Geometry::Label { centre, ref text } => self.label(centre, text, color, false),
            Geometry::Title { centre, height, ref text, fade_to } => {
                self.title(centre, height, text, [color, fade_to], over_field);
            }
            Geometry::Veil => {}
        }
    }

    fn corners(&self, face: &Face) -> Vec<Dot> {
        face.corners.iter().map(|&corner| dot(self.viewport.to_dots(corner) - 0.5)).collect()
    }

    fn outline(&mut self, face: &Face, color: Color) {
        let corner = |corner: Vec2| dot(self.viewport.to_dots(corner) - 0.5);
        let edge = |ends: [Vec2; 2]| Primitive::Stroke { ends: ends.map(corner), brush: 1, color };
        self.primitives.extend(face.outline().map(edge));
    }

    pub fn solid_face(&mut self, face: &Face, color: Color) {
        self.primitives.push(Primitive::Polygon(self.corners(face), color));
        self.outline(face, color);
    }

    /// Colours the cells behind whatever is drawn on a face. A palette has too few dark colours for it.
    pub fn tint_face(&mut self, face: &Face, color: Color) {
        if self.mode.colors == Colors::True {
            self.primitives.push(Primitive::TintPolygon(self.corners(face), color));
        }
    }

    /// A disc in sextants. It moves by whole rows of them, to keep its shape.
    pub fn sextant_disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        /// The row of dots that lights each row of a cell's sextants.
        const DOT_ROWS: [i32; 3] = [0, 1, 3];
        let to_sextants = Vec2::new(1.0, DOT_ROWS.len() as f32 / CELL_HEIGHT as f32);
        let size = (2.0 * radius * self.viewport.scale().max_element() * to_sextants).round();
        let disc = sized(self.viewport.to_dots(centre) * to_sextants - size / 2.0, size);
        for row in disc.top..disc.bottom {
            let down = (2 * (row - disc.top) + 1 - disc.height()) as f32 / disc.height() as f32;
            let gap = (1.0 - (1.0 - down * down).sqrt()) * disc.width() as f32 / 2.0;
            // With its corners cut, a disc of three rows would be a plus sign.
            let inset = if disc.height() > 3 { gap.round() as i32 } else { 0 };
            let y = row.div_euclid(3) * CELL_HEIGHT + DOT_ROWS[row.rem_euclid(3) as usize];
            self.primitives.push(Primitive::Fill(
                Area::new(disc.left + inset, y, disc.width() - 2 * inset, 1),
                color,
            ));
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

    pub fn label(&mut self, centre: Vec2, text: &str, color: Color, inverse: bool) {
        if let Some([column, line]) = self.label_cell(centre, text) {
            self.primitives.push(Primitive::Text {
                column,
                line,
                text: text.to_owned(),
                color,
                inverse,
            });
        }
    }

    pub fn single_dot(&mut self, centre: Vec2, color: Color) {
        let [x, y] = dot(self.viewport.to_dots(centre) - 0.5);
        self.primitives.push(Primitive::Fill(Area::new(x, y, 1, 1), color));
    }

    /// A label that is shown whole or not at all, since half of a number would read as another.
    pub fn floating_label(&mut self, centre: Vec2, text: &str, color: Color) {
        if let Some([column, line]) = self.label_cell(centre, text) {
            self.primitives.push(Primitive::FloatingText {
                column,
                line,
                text: text.to_owned(),
                color,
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
        if step == 1 && !self.mode.glyphs.shows_every_dot() {
            let spaced: Vec<String> = text.chars().map(String::from).collect();
            let place = self.viewport.cells_to_world(centre / cell_size());
            return self.label(place, &spaced.join(" "), from, false);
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

/// The dots of `rect`. Its size is rounded apart from its place, so that a moving thing keeps it.
pub fn moving_area(rect: Rect, viewport: &Viewport) -> Area {
    sized(viewport.to_dots(rect.min), rect.size() * viewport.scale())
}

fn sized(corner: Vec2, size: Vec2) -> Area {
    let ([left, top], [width, height]) = (dot(corner), dot(size));
    Area::new(left, top, width.max(1), height.max(1))
}
