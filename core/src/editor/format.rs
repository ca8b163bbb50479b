//! What a game tells the editor of its levels.

use super::document::{Document, Record};
use super::sheet::{Cell, Layer, Sheet};
use crate::diagnostic::Diagnostic;
use crate::geometry::Rect;
use crate::scene::{Color, Scene};

/// How a game's levels are read, written, drawn and tried.
#[derive(Debug)]
pub struct LevelFormat {
    /// The most levels that a file may have.
    pub max_levels: usize,
    /// The longest title or author that may be typed.
    pub max_name_bytes: usize,
    /// What a new file starts with.
    pub head: &'static str,
    /// Splits a file into its levels.
    pub read: fn(file: &[u8]) -> Result<Document, Vec<Diagnostic>>,
    /// Parses one of those levels.
    pub parse: fn(record: &[u8]) -> Sheet,
    /// Writes a level, with the line ends of the record `like`.
    pub write: fn(sheet: &Sheet, like: &[u8]) -> Record,
    /// A hash of how a level plays, or `None` if it has nothing to clear.
    pub hash: fn(sheet: &Sheet) -> Option<u32>,
    /// The palette of a layer, in up to ten rows.
    pub palette: fn(layer: Layer) -> Vec<Vec<Brush>>,
    /// Draws a cell, given the letter of each layer.
    pub draw_cell: fn(letters: [char; 2], rect: Rect, scene: &mut Scene),
    /// Draws the picture of a brush.
    pub draw_brush: fn(layer: Layer, letter: char, rect: Rect, scene: &mut Scene),
    /// Has the autopilot play a level through.
    pub trial: fn(sheet: &Sheet, seed: u64) -> Trial,
}

/// One entry of a palette.
#[derive(Clone, Debug)]
pub struct Brush {
    /// What it writes in a cell.
    pub letter: char,
    /// Its name.
    pub name: String,
    /// What it does. With the name it takes up to 56 columns.
    pub meaning: &'static str,
    /// What the palette says after its picture. A family of brushes is captioned once.
    pub caption: String,
    /// The colour of the caption.
    pub color: Color,
}

/// How the autopilot got on with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// What happened, in up to 60 columns.
    pub verdict: String,
    /// The cells that the verdict complains of.
    pub marked: Vec<Cell>,
    /// Whether the level was cleared, with no complaint.
    pub is_success: bool,
}

impl Trial {
    /// The verdict on a level that cannot be played.
    pub const NOTHING_TO_BREAK: &str = "Nothing to break yet: draw some bricks.";
}
