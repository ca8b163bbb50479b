//! Drawing primitives, in terminal coordinates.

use std::ops::Range;

use dotcade_core::scene::{Area, Color};

use super::viewport::cells_of;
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

    /// The lines that it touches.
    pub fn lines(&self) -> Range<i32> {
        let cells = match *self {
            Self::Fill(dots, _) | Self::Ellipse { dots, .. } => cells_of(dots),
            Self::Stroke { ends: [[_, a], [_, b]], brush, .. } => {
                cells_of(Area::new(0, a.min(b), 1, (a - b).abs() + brush))
            }
            Self::Yielding(ref inner) | Self::Solid(_, ref inner) => return inner.lines(),
            Self::Erase(ref corners)
            | Self::Polygon(ref corners, _)
            | Self::TintPolygon(ref corners, _) => {
                let rows = || corners.iter().map(|[_, y]| *y);
                let (top, bottom) = (rows().min().unwrap_or(0), rows().max().unwrap_or(0));
                cells_of(Area::new(0, top, 1, bottom - top))
            }
            Self::Clear(cells, _) | Self::Tint(cells, _) => cells,
            Self::Text { line, .. } | Self::FloatingText { line, .. } => Area::new(0, line, 1, 1),
            Self::Layer(_) => Area::new(0, 0, 1, i32::MAX),
        };
        cells.top..cells.bottom
    }
}
