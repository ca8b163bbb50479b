//! The one shape that is laid on a grid.

use crate::geometry::Rect;

/// A bevelled tile that can be told from its neighbours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    /// Its body.
    pub rect: Rect,
}
