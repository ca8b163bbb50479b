//! What a terminal has said that it can do. Until it says, it is taken to do nothing special.

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Key, Stroke};

use crate::decode::Ability;
use crate::modes;

#[derive(Clone, Copy, Debug, Default)]
pub struct Abilities {
    /// Whether it can show a frame all at once.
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

impl Abilities {
    /// Notes an ability, and gives anything that should now be sent to make use of it.
    pub fn learn(&mut self, ability: Ability) -> Option<&'static str> {
        match ability {
            Ability::Releases(reported) => self.releases = reported,
            Ability::Mode { number: modes::SYNCHRONIZED_MODE, .. } => self.synchronized = true,
            Ability::Mode { number: modes::PIXEL_MOUSE_MODE, on } => {
                self.pixel_mouse = match self.pixel_mouse {
                    _ if on => PixelMouse::On,
                    PixelMouse::Unknown => PixelMouse::Offered,
                    _ => PixelMouse::AskedFor,
                };
            }
            Ability::Mode { .. } => {}
            Ability::CellSize { width, height } => {
                self.cell_pixels = Some(vec2(width.into(), height.into()))
            }
        }
        // Pixels mean nothing without the size of a cell.
        (self.pixel_mouse == PixelMouse::Offered && self.cell_pixels.is_some()).then(|| {
            self.pixel_mouse = PixelMouse::AskedFor;
            modes::PIXEL_MOUSE
        })
    }

    /// The size of a cell in mouse reports, if they are finer than cells.
    pub fn mouse_units_per_cell(&self) -> Option<Vec2> {
        self.cell_pixels.filter(|_| self.pixel_mouse == PixelMouse::On)
    }

    /// What a report of `key` amounts to on this terminal.
    pub fn stroke(&self, key: Key, released: bool) -> Stroke {
        let never_released = matches!(
            key,
            Key::Enter | Key::Tab | Key::Backspace | Key::Ctrl(_) | Key::WheelUp | Key::WheelDown
        );
        match (released, self.releases && !never_released) {
            (true, _) => Stroke::Up,
            (false, true) => Stroke::Down,
            (false, false) => Stroke::Tap,
        }
    }
}
