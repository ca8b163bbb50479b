//! A flat side of a solid thing.

use crate::geometry::Vec2;

/// A convex polygon that hides what is behind it. The window fills it, and a terminal blanks it and
/// draws its outline.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Its corners in order, either way round.
    pub corners: Vec<Vec2>,
    /// Bit `n` is set if the edge from corner `n` to the next is part of the outline.
    pub outlined: u32,
    /// How brightly it is lit, from 0 to 1. An outline keeps the shape's full colour.
    pub light: f32,
}

impl Face {
    /// The edges that are part of the outline.
    pub fn outline(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let edges = edges(self.corners.iter().copied()).zip(0..u32::BITS);
        edges.filter(|(_, index)| self.outlined >> index & 1 == 1).map(|(edge, _)| edge)
    }

    /// Where the level line at `y` enters and leaves the convex polygon with these corners.
    pub fn span(corners: impl Iterator<Item = Vec2> + Clone, y: f32) -> Option<[f32; 2]> {
        let crossing = |[a, b]: [Vec2; 2]| {
            // Measured from the upper end, so that two faces agree on the edge that they share.
            let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
            (top.y..bottom.y)
                .contains(&y)
                .then(|| top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y))
        };
        let crossings = edges(corners).filter_map(crossing).map(|x| [x, x]);
        crossings.reduce(|[left, right], [x, _]| [left.min(x), right.max(x)])
    }
}

fn edges(corners: impl Iterator<Item = Vec2> + Clone) -> impl Iterator<Item = [Vec2; 2]> {
    corners.clone().zip(corners.cycle().skip(1)).map(Into::into)
}
