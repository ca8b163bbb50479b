//! What the level editor works on: a set of levels, the changes to it, and their history.
//!
//! It knows no file format. A game describes its files and its palette in a [`LevelFormat`].

mod document;
mod format;
mod history;
mod sheet;

pub use document::{Document, Record, Splice};
pub use format::{Brush, LevelFormat, Trial};
pub use history::History;
pub use sheet::{COLUMNS, Cell, EMPTY, Layer, Mirror, ROWS, Sheet};
