//! Everything that the editor's buttons and keys can ask for.

use crate::editor::Layer;

/// What a press on the canvas does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Erase,
    Fill,
    /// Picks up the kind that is in a cell.
    Grab,
    /// Shifts the whole picture.
    Nudge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Use(Tool),
    ShowLayer(Layer),
    /// Take the brush with this index in the palette.
    Choose(usize),
    Mirror,
    Undo,
    Redo,
    Play,
    Try,
    Help,
    ShowLevels,
    ShowCanvas,
    GoTo(usize),
    Add,
    Copy,
    Delete,
    /// Move the level one place earlier for -1, or later for 1.
    Reorder(isize),
    Rename,
    Save,
    SaveAs,
    Publish,
    Withdraw,
    DeleteSet,
    Back,
}
