//! The optional features that a terminal has reported. Until it does, none is assumed.

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Key, KeyEventKind};

use crate::decode::Capability;
use crate::modes;

#[derive(Clone, Copy, Debug, Default)]
pub struct Capabilities {
    /// Whether it supports synchronized output.
    pub synchronized: bool,
    pub cell_pixels: Option<Vec2>,
    releases: bool,
    pixel_mouse: PixelMouse,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum PixelMouse {
    #[default]
    Unknown,
    Offered,
    AskedFor,
    On,
}

impl Capabilities {
    /// Records a capability, and returns any sequence that must be sent to enable it.
    pub fn update(&mut self, capability: Capability) -> Option<&'static str> {
        match capability {
            Capability::Releases(reported) => self.releases = reported,
            Capability::Mode { number: modes::SYNCHRONIZED_MODE, .. } => self.synchronized = true,
            Capability::Mode { number: modes::PIXEL_MOUSE_MODE, on } => {
                self.pixel_mouse = match self.pixel_mouse {
                    _ if on => PixelMouse::On,
                    PixelMouse::Unknown => PixelMouse::Offered,
                    _ => PixelMouse::AskedFor,
                };
            }
            Capability::Mode { .. } => {}
            Capability::CellSize { width, height } => {
                self.cell_pixels = Some(vec2(width.into(), height.into()))
            }
        }
        // Pixels mean nothing without the size of a cell.
        if self.pixel_mouse != PixelMouse::Offered || self.cell_pixels.is_none() {
            return None;
        }
        self.pixel_mouse = PixelMouse::AskedFor;
        Some(modes::PIXEL_MOUSE)
    }

    /// The size of a cell in mouse reports, if they are finer than cells.
    pub fn mouse_units_per_cell(&self) -> Option<Vec2> {
        if self.pixel_mouse == PixelMouse::On { self.cell_pixels } else { None }
    }

    /// The kind of a key report on this terminal.
    pub fn key_event_kind(&self, key: Key, released: bool) -> KeyEventKind {
        let never_released = matches!(
            key,
            Key::Enter | Key::Tab | Key::Backspace | Key::Ctrl(_) | Key::WheelUp | Key::WheelDown
        );
        match (released, self.releases && !never_released) {
            (true, _) => KeyEventKind::Up,
            (false, true) => KeyEventKind::Down,
            (false, false) => KeyEventKind::Tap,
        }
    }
}
