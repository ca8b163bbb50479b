//! Buttons, as they appear.

use super::color::Color;
use crate::geometry::Rect;

/// What a button is for. Each front end chooses its look from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonKind {
    /// An ordinary button.
    Push,
    /// One of a group, of which one is selected.
    Tab {
        /// Whether it is the selected one.
        selected: bool,
    },
    /// A secondary button.
    Subtle,
    /// A button over play, which it must not hide.
    Overlay,
    /// A clickable part of one of the scene's texts. Nothing more is drawn for it.
    Link,
}

/// Whether a button is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ButtonState {
    /// Neither focused nor pressed.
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
    pub kind: ButtonKind,
    /// Whether it is lit.
    pub state: ButtonState,
}
