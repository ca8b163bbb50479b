//! Bricks, and the plates that carry labels.

use crate::geometry::Rect;

/// A bevelled tile that can be told from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    /// Its body.
    pub rect: Rect,
    /// What sets it apart where colour cannot.
    pub pattern: Pattern,
}

/// The face of a [`Brick`]. Each front end draws every one differently from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    /// Nothing on it.
    Solid,
    /// A count of up to three.
    Studs(u8),
    /// Up to three crosses.
    Crosses(u8),
    /// A star.
    Star,
    /// Arrows that point outward.
    Arrows,
    /// Metal that joins its neighbours.
    Slab,
    /// Level courses of masonry.
    Courses,
    /// Diagonal stripes.
    Stripes,
    /// Only its edge.
    Outline,
    /// A plate with round ends, for a label of up to four columns.
    Pill,
    /// Such a plate with barbed ends.
    Barbed,
}
