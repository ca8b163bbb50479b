//! Colours.

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Color {
    /// The colour written as `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r, g, b }
    }

    /// This colour as `0xRRGGBB`.
    #[inline]
    pub const fn to_hex(self) -> u32 {
        u32::from_be_bytes([0, self.r, self.g, self.b])
    }

    /// The colour `amount` of the way from this one to `other`.
    #[inline]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * amount + 0.5) as u8
        };
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b) }
    }

    /// The colour of step `index` of `count` from this one to `other`. Unlike a mix, it stays
    /// saturated on the way.
    pub fn gradient(self, other: Self, index: usize, count: usize) -> Self {
        let amount = index as f32 / (count as f32 - 1.0).max(1.0);
        let mixed = self.mix(other, amount);
        let [low, peak] = [u8::min, u8::max].map(|pick| {
            let extreme = |color: Self| f32::from(pick(pick(color.r, color.g), color.b));
            (extreme(mixed), extreme(self) + (extreme(other) - extreme(self)) * amount)
        });
        let stretch = (peak.1 - low.1) / (peak.0 - low.0).max(1.0);
        let channel = |value: u8| (low.1 + (f32::from(value) - low.0) * stretch + 0.5) as u8;
        Self { r: channel(mixed.r), g: channel(mixed.g), b: channel(mixed.b) }
    }

    /// This colour with its brightness multiplied by `factor`. No channel goes past its maximum.
    #[inline]
    pub fn scaled(self, factor: f32) -> Self {
        Self::hex(0).mix(self, factor)
    }
}
