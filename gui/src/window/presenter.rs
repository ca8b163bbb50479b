//! Scales parts of the frame, and sends them to an X server.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use dotcade_core::scene::Area;
use rustix::fs::{MemfdFlags, memfd_create};
use x11rb::connection::Connection;
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

use super::backend::Result;
use super::letterbox::Letterbox;
use super::pixel_format::PixelFormat;

/// Every server takes a request of this size.
const MAX_IMAGE_BYTES: usize = 128 * 1024;
/// A smaller image is quicker to send over the socket.
const MIN_SHARED_IMAGE_BYTES: usize = 32 * 1024;
/// Room for a whole frame at 1920x1080.
const SEGMENT_BYTES: usize = 8 << 20;

/// Draws on one window of an X server.
pub struct Presenter {
    connection: Arc<RustConnection>,
    window: u32,
    context: u32,
    depth: u8,
    format: PixelFormat,
    segment: Option<Segment>,
    /// minifb opens no window unless a pixel has four bytes.
    image: Vec<[u8; 4]>,
}

/// Memory that is shared with the server, by the MIT-SHM extension. It is used as a ring.
struct Segment {
    id: u32,
    file: File,
    used_bytes: usize,
}

impl Presenter {
    /// A presenter for `window`. `display` is the server's name, as in `DISPLAY`.
    pub fn new(
        connection: Arc<RustConnection>,
        display: &str,
        window: u32,
        format: PixelFormat,
    ) -> Result<Self> {
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        // Passing a file over anything but a local socket would break the connection.
        let segment = display.starts_with(':').then(|| Segment::attach(&connection).ok()).flatten();
        Ok(Self { connection, window, context, depth, format, segment, image: Vec::new() })
    }

    /// Sends `part` of the window.
    pub fn send(&mut self, letterbox: &Letterbox, frame: &[u32], part: Area) -> Result<()> {
        let little_endian = self.connection.setup().image_byte_order == ImageOrder::LSB_FIRST;
        let width = part.width().max(1) as usize;
        let rows = (MAX_IMAGE_BYTES / size_of::<u32>() / width).max(1);
        self.image.resize(self.image.len().max(rows * width), [0; 4]);
        for top in (part.top..part.bottom).step_by(rows) {
            let band = Area { top, bottom: (top + rows as i32).min(part.bottom), ..part };
            letterbox.scan(frame, band, |y, row| {
                let line = &mut self.image[(y - top) as usize * width..];
                if little_endian {
                    self.format.convert(row, line, u32::to_le_bytes);
                } else {
                    self.format.convert(row, line, u32::to_be_bytes);
                }
            });
            self.put_image(band)?;
        }
        Ok(())
    }

    fn put_image(&mut self, band: Area) -> Result<()> {
        let Self { connection, window, context, depth, .. } = self;
        let bytes = self.image[..(band.width() * band.height()) as usize].as_flattened();
        let (width, height) = (band.width() as u16, band.height() as u16);
        let (x, y, format) = (band.left as i16, band.top as i16, ImageFormat::Z_PIXMAP);
        match &mut self.segment {
            Some(segment) if bytes.len() >= MIN_SHARED_IMAGE_BYTES => {
                let offset = segment.write(connection, bytes)?;
                connection.shm_put_image(
                    *window,
                    *context,
                    width,
                    height,
                    0,
                    0,
                    width,
                    height,
                    x,
                    y,
                    *depth,
                    format.into(),
                    false,
                    segment.id,
                    offset,
                )?;
                // The server copies this band while the next is scaled.
                connection.flush()?;
            }
            _ => {
                connection
                    .put_image(format, *window, *context, width, height, x, y, 0, *depth, bytes)?;
            }
        }
        Ok(())
    }
}

impl Segment {
    fn attach(connection: &RustConnection) -> Result<Self> {
        let version = connection.shm_query_version()?.reply()?;
        if (version.major_version, version.minor_version) < (1, 2) {
            return Err("this server cannot be passed a file".into());
        }
        let file = File::from(memfd_create("dotcade", MemfdFlags::CLOEXEC)?);
        file.set_len(SEGMENT_BYTES as u64)?;
        let id = connection.generate_id()?;
        connection.shm_attach_fd(id, file.try_clone()?, true)?.check()?;
        Ok(Self { id, file, used_bytes: 0 })
    }

    /// Writes `bytes` where the server is not still reading, and returns their offset.
    fn write(&mut self, connection: &RustConnection, bytes: &[u8]) -> Result<u32> {
        if self.used_bytes + bytes.len() > SEGMENT_BYTES {
            // Any reply shows that the server has carried out all the earlier requests.
            connection.get_input_focus()?.reply()?;
            self.used_bytes = 0;
        }
        let offset = self.used_bytes;
        self.file.write_all_at(bytes, offset as u64)?;
        self.used_bytes += bytes.len();
        Ok(offset as u32)
    }
}
