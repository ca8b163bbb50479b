//! Small pictures for the room beside the world, which only a wide terminal has.

use std::sync::Arc;

use super::color::Color;

/// A field as a grid of colours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Miniature {
    /// How many cells are in a row.
    pub columns: usize,
    /// The cells in reading order.
    pub cells: Vec<Option<Color>>,
}

/// A miniature under its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarginPanel {
    /// It is cut to the room that there is.
    pub caption: String,
    /// The colour of the caption.
    pub color: Color,
    /// The picture.
    pub miniature: Arc<Miniature>,
    /// The colour of the line under it.
    pub floor: Color,
}
