//! What lies behind everything, and the scenery that both front ends draw it from.

use super::color::Color;
use crate::geometry::{Vec2, vec2};

/// What lies behind everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Backdrop {
    /// A glowing horizon over a floor of lines, for menus.
    Horizon,
    /// A faint skyline under the stars.
    #[default]
    City,
    /// Stars alone.
    Stars,
    /// The night's colour alone, for reading and for games that draw their own sky.
    Plain,
    /// A moon over a swell.
    Sea,
    /// Dunes under a low sun.
    Desert,
    /// A smouldering cone.
    Volcano,
    /// A sunrise over hills.
    Dawn,
}

/// A ridge under a sky. All measures are in world units.
#[derive(Clone, Copy, Debug)]
pub struct Landscape {
    /// The colour of the sky where it meets the ground.
    pub glow: Color,
    /// The centre and radius of a sun or moon.
    pub orb: (Vec2, f32),
    /// The y of the ground at an x.
    pub ridge: fn(f32) -> f32,
}

impl Backdrop {
    /// Its scenery, if it is a landscape.
    pub fn landscape(self) -> Option<Landscape> {
        let (glow, orb, ridge): (u32, _, fn(f32) -> f32) = match self {
            Self::Horizon | Self::City | Self::Stars | Self::Plain => return None,
            Self::Sea => (0x0f4460, (vec2(520.0, 300.0), 30.0), |x| {
                396.0 - 12.0 * (1.0 - libm::sinf(x / 26.0).abs())
            }),
            Self::Desert => (0x5c3418, (vec2(150.0, 372.0), 56.0), |x| {
                392.0 + 18.0 * libm::sinf(x / 70.0) + 8.0 * libm::sinf(x / 31.0 + 1.0)
            }),
            Self::Volcano => (0x641424, (vec2(440.0, 334.0), 26.0), |x| {
                let (slope, crater) = (
                    ((x - 440.0).abs() - 36.0).max(0.0),
                    (36.0 - (x - 440.0).abs()).clamp(0.0, 10.0),
                );
                418.0 + crater - 118.0 * libm::expf(-slope / 95.0) + 3.0 * libm::sinf(x / 9.0)
            }),
            Self::Dawn => (0xa04858, (vec2(320.0, 420.0), 64.0), |x| {
                410.0 + 12.0 * libm::cosf((x - 320.0) / 80.0)
            }),
        };
        Some(Landscape { glow: Color::hex(glow), orb, ridge })
    }
}
