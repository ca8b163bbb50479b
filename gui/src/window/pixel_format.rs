//! How a screen packs a colour into 32 bits.

const CHANNEL_BITS: u32 = 8;

/// Where red, green and blue lie in a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelFormat {
    /// The bits of red, green and blue.
    pub masks: [u32; 3],
}

impl PixelFormat {
    /// The frame's own format, and that of nearly every screen.
    pub const RGB8: Self = Self { masks: [0xff_0000, 0xff00, 0xff] };

    /// Converts `row`, which is in the frame's format, into `out`.
    pub fn convert<T>(self, row: &[u32], out: &mut [T], store: impl Fn(u32) -> T) {
        let pixels = out.iter_mut().zip(row);
        if self == Self::RGB8 {
            pixels.for_each(|(out, &pixel)| *out = store(pixel));
        } else {
            pixels.for_each(|(out, &pixel)| *out = store(self.encode(pixel)));
        }
    }

    fn encode(self, pixel: u32) -> u32 {
        let [_, levels @ ..] = pixel.to_be_bytes();
        levels.into_iter().zip(self.masks).fold(0, |encoded, (level, mask)| {
            // Repeating the bits keeps white at full scale in a wider channel.
            let repeated = u32::from_be_bytes([level; (u32::BITS / CHANNEL_BITS) as usize]);
            encoded | (repeated.unbounded_shr(mask.leading_zeros()) & mask)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn convert(masks: [u32; 3]) -> [u32; 3] {
        let mut out = [0; 3];
        PixelFormat { masks }.convert(&[0xff_ffff, 0x80_0001, 0], &mut out, |pixel| pixel);
        out
    }

    #[test]
    fn colours_keep_their_levels_in_any_order_and_width() {
        assert_eq!(convert(PixelFormat::RGB8.masks), [0xff_ffff, 0x80_0001, 0]);
        assert_eq!(convert([0xff, 0xff00, 0xff_0000]), [0xff_ffff, 0x01_0080, 0]);
        assert_eq!(convert([0x3ff << 20, 0x3ff << 10, 0x3ff]), [0x3fff_ffff, 0x202 << 20 | 4, 0]);
    }
}
