//! Patches and their times, as the frames and delays of a GIF.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::patch::{Patch, TRANSPARENT};
use crate::render::{HEIGHT, WIDTH};

/// Browsers show a frame with a shorter delay for a tenth of a second.
const MIN_DELAY_CENTISECONDS: u64 = 2;
/// Nearly the most that a GIF can say.
const MAX_DELAY_CENTISECONDS: u64 = 60_000;

/// A GIF that is being written.
pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    scale: usize,
    /// The latest patch and its time. Its delay is not known until the next one comes.
    held: Option<(Duration, Patch)>,
}

impl<W: Write> Animation<W> {
    pub fn begin(out: W, scale: usize) -> io::Result<Self> {
        let [width, height] = [WIDTH, HEIGHT].map(|pixels| (pixels * scale) as u16);
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self { encoder, scale, held: None })
    }

    /// Shows `patch` from `time` on.
    pub fn add(&mut self, time: Duration, patch: Patch) -> io::Result<()> {
        self.write_held(time)?;
        self.held = Some((time, patch));
        Ok(())
    }

    /// Ends the animation at `time`.
    pub fn finish(mut self, time: Duration) -> io::Result<()> {
        self.write_held(time)?;
        self.encoder.into_inner().map(drop).map_err(io_error)
    }

    fn write_held(&mut self, until: Duration) -> io::Result<()> {
        let Some((since, mut patch)) = self.held.take() else { return Ok(()) };
        let mut remaining = centiseconds(until) - centiseconds(since);
        while remaining > MAX_DELAY_CENTISECONDS {
            self.write(&patch, MAX_DELAY_CENTISECONDS)?;
            remaining -= MAX_DELAY_CENTISECONDS;
            patch = Patch::blank();
        }
        self.write(&patch, remaining.max(MIN_DELAY_CENTISECONDS))
    }

    fn write(&mut self, patch: &Patch, delay_centiseconds: u64) -> io::Result<()> {
        let (area, scale) = (patch.area, self.scale);
        let scaled = |pixels: i32| (pixels as usize * scale) as u16;
        let colors = patch.palette.iter().flat_map(|color| color.to_be_bytes().into_iter().skip(1));
        let frame = gif::Frame {
            delay: delay_centiseconds as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            left: scaled(area.left),
            top: scaled(area.top),
            width: scaled(area.width()),
            height: scaled(area.height()),
            palette: Some(colors.collect()),
            buffer: if scale == 1 { (&patch.indices).into() } else { enlarge(patch, scale).into() },
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io_error)
    }
}

fn enlarge(patch: &Patch, scale: usize) -> Vec<u8> {
    let mut indices = Vec::with_capacity(patch.indices.len() * scale * scale);
    for row in patch.indices.chunks(patch.area.width() as usize) {
        let start = indices.len();
        indices.extend(row.iter().flat_map(|&index| std::iter::repeat_n(index, scale)));
        for _ in 1..scale {
            indices.extend_from_within(start..start + row.len() * scale);
        }
    }
    indices
}

fn centiseconds(time: Duration) -> u64 {
    time.as_millis() as u64 / 10
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
