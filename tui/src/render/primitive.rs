//! Drawing primitives, in terminal coordinates.

use dotcade_core::scene::{Area, Color};
use dotcade_core::text;

use super::viewport::{CELL_WIDTH, cells_of};
use crate::glyphs::Glyphs;

/// The x and y of a braille dot.
pub type Dot = [i32; 2];

/// Something to paint, in whole dots or cells. Equal primitives paint equal cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Primitive {
    /// Every dot of an area.
    Fill(Area, Color),
    /// The ellipse that fills an area of dots, or only its rim.
    Ellipse { dots: Area, hollow: bool, color: Color },
    /// A stroke from dot to dot with a square brush, whose top left follows it.
    Stroke { ends: [Dot; 2], brush: i32, color: Color },
    /// Takes away the dots within a convex polygon.
    Erase(Vec<Dot>),
    /// Every dot within a convex polygon.
    Polygon(Vec<Dot>, Color),
    /// Sets the background of the cells whose middles are within a convex polygon.
    TintPolygon(Vec<Dot>, Color),
    /// Dots that give way to anything else in their cell.
    Yielding(Box<Self>),
    /// Dots that are shown as these blocks, though the others are braille.
    Solid(Glyphs, Box<Self>),
    /// Empties an area of cells, and sets its background.
    Clear(Area, Color),
    /// Sets the background of an area of cells.
    Tint(Area, Color),
    /// Characters from a cell rightward, which replace any dots there.
    Text { column: i32, line: i32, text: String, color: Color, inverse: bool },
    /// Characters that are shown whole if nothing else is in their cells, and otherwise not at all.
    FloatingText { column: i32, line: i32, text: String, color: Color },
    /// Clips later primitives to an area, and lets them replace the dots painted so far.
    Layer(Area),
}

impl Primitive {
    /// Puts each of `primitives` inside a `wrapper`, such as [`Self::Yielding`].
    pub fn wrap(primitives: &mut [Self], wrapper: impl Fn(Box<Self>) -> Self) {
        for primitive in primitives {
            *primitive = wrapper(Box::new(std::mem::replace(primitive, Self::Erase(Vec::new()))));
        }
    }

    /// The cells that it may change.
    pub fn cells(&self) -> Area {
        match *self {
            Self::Fill(dots, _) | Self::Ellipse { dots, .. } => cells_of(dots),
            Self::Stroke { ends, brush, .. } => cells_of(bounding_box(&ends, [brush, brush])),
            Self::Yielding(ref inner) | Self::Solid(_, ref inner) => inner.cells(),
            Self::Erase(ref corners) | Self::Polygon(ref corners, _) => {
                cells_of(bounding_box(corners, [1, 0]))
            }
            Self::TintPolygon(ref corners, _) => {
                cells_of(bounding_box(corners, [1 + CELL_WIDTH, 0]))
            }
            Self::Clear(cells, _) | Self::Tint(cells, _) => cells,
            Self::Text { column, line, ref text, .. }
            | Self::FloatingText { column, line, ref text, .. } => {
                Area::new(column.max(0), line, text::width(text) as i32, 1)
            }
            Self::Layer(_) => Area::new(0, 0, u16::MAX.into(), u16::MAX.into()),
        }
    }

    /// Whether it can only be painted whole.
    pub fn is_text(&self) -> bool {
        match self {
            Self::Yielding(inner) | Self::Solid(_, inner) => inner.is_text(),
            other => matches!(other, Self::Text { .. } | Self::FloatingText { .. }),
        }
    }
}

/// The dots that hold a box of this width and height at each of `corners`.
fn bounding_box(corners: &[Dot], [width, height]: [i32; 2]) -> Area {
    let boxes = corners.iter().map(|&[x, y]| Area::new(x, y, width, height));
    boxes.reduce(Area::union).unwrap_or(Area::new(0, 0, 0, 0))
}
