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
        let edges = self.corners.iter().zip(self.corners.iter().cycle().skip(1)).zip(0..u32::BITS);
        edges
            .filter(|(_, index)| self.outlined >> index & 1 == 1)
            .map(|((&from, &to), _)| [from, to])
    }

    /// The span of a convex polygon on the horizontal line at `y`.
    pub fn span(corners: impl Iterator<Item = Vec2> + Clone, y: f32) -> Option<[f32; 2]> {
        let mut from = corners.clone().last()?;
        let [mut left, mut right] = [f32::INFINITY, f32::NEG_INFINITY];
        for to in corners {
            if (from.y <= y) != (to.y <= y) {
                // Measured from the upper end, so that two faces agree on the edge that they share.
                let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
                let x = top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
                [left, right] = [left.min(x), right.max(x)];
            }
            from = to;
        }
        (left <= right).then_some([left, right])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    const KITE: [Vec2; 4] = [vec2(4.0, 0.0), vec2(8.0, 2.0), vec2(4.0, 6.0), vec2(0.0, 2.0)];

    #[test]
    fn a_span_is_the_same_either_way_round_and_leaves_out_the_bottom() {
        for (y, span) in
            [(-1.0, None), (1.0, Some([2.0, 6.0])), (2.0, Some([0.0, 8.0])), (6.0, None)]
        {
            assert_eq!(Face::span(KITE.into_iter(), y), span);
            assert_eq!(Face::span(KITE.into_iter().rev(), y), span);
        }
        assert_eq!(Face::span(std::iter::empty(), 0.0), None);
    }

    #[test]
    fn only_flagged_edges_are_outlined() {
        let face = Face { corners: KITE.to_vec(), outlined: 0b1001, light: 1.0 };
        assert!(face.outline().eq([[KITE[0], KITE[1]], [KITE[3], KITE[0]]]));
    }
}
