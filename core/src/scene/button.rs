//! Buttons, as they appear.

use super::color::Color;
use crate::geometry::Rect;

/// What kind of button it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonStyle {
    /// A plate that does something.
    Plate,
    /// One of a row, of which one is chosen.
    Tab {
        /// Whether this is the one.
        chosen: bool,
    },
    /// Translucent: play shows through it.
    Ghost,
}

/// How the player is touching a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonState {
    /// Not at all.
    Idle,
    /// The pointer is over it, or Enter would choose it.
    Focused,
    /// The pointer is down on it.
    Pressed,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Where a click counts.
    pub rect: Rect,
    /// What it says, in printable characters.
    pub label: String,
    /// The colour that it lights up in.
    pub color: Color,
    /// What kind it is.
    pub style: ButtonStyle,
    /// How it is being touched.
    pub state: ButtonState,
}
