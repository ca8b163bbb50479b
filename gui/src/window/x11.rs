//! An accelerator for X11, over a second connection to minifb's window.
//!
//! minifb can only be polled, so it misses a click that falls between two polls, and it sends the
//! whole picture every frame. Here the server queues each click, wakes the game when there is
//! input, and is sent only what has changed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Event, Key, KeyEventKind, PointerPhase};
use dotcade_core::scene::Area;
use minifb::Window;
use rustix::event::{PollFd, PollFlags, Timespec};
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, CreateWindowAux, EventMask, ImageFormat,
    ImageOrder, NotifyMode, PROPERTY_NOTIFY_EVENT, PropertyNotifyEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::backend::{Backend, Result};
use super::letterbox::Letterbox;

/// Only minifb learns that the window is being closed, so it is asked at least this often.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// Every server takes a request of this size.
const MAX_IMAGE_BYTES: usize = 128 * 1024;
const LEFT_BUTTON: u8 = 1;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

/// The only pixel format that is sent: eight bits for each of red, green and blue, in 32.
const DEPTH: u8 = 24;
const BITS_PER_PIXEL: u8 = 32;

/// A connection to the X server.
pub struct Display {
    connection: RustConnection,
    screen: usize,
}

impl Display {
    pub fn connect() -> Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        Ok(Self { connection, screen })
    }

    /// The size of the screen, in pixels.
    pub fn size(&self) -> Vec2 {
        let screen = &self.connection.setup().roots[self.screen];
        vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into())
    }
}

pub struct Accelerator {
    connection: Arc<RustConnection>,
    window: u32,
    context: u32,
    /// Whether the server may have lost any of the picture.
    exposed: bool,
    /// Whether minifb has events to read.
    needs_update: bool,
    updated_at: Instant,
    image: Vec<u8>,
}

impl Accelerator {
    /// Takes over the mouse and the drawing of `minifb_window`. It fails, having changed nothing, if
    /// the window has another pixel format.
    pub fn attach(Display { connection, .. }: Display, minifb_window: &mut Window) -> Result<Self> {
        // A round trip on minifb's connection, after which the server knows its window.
        minifb_window.update();
        let window = minifb_window.get_window_handle() as u32;
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let format = connection.setup().pixmap_formats.iter().find(|format| format.depth == depth);
        if depth != DEPTH || format.is_none_or(|format| format.bits_per_pixel != BITS_PER_PIXEL) {
            return Err("unsupported pixel format".into());
        }
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        let shared = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::EXPOSURE
            | EventMask::FOCUS_CHANGE
            | EventMask::PROPERTY_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        connection.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(shared),
        )?;

        // Only one client may receive a window's clicks, so an invisible pane over it takes them.
        let (pane, side) = (connection.generate_id()?, i16::MAX as u16);
        let pointer =
            EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let attributes = CreateWindowAux::new().event_mask(pointer);
        connection.create_window(
            0,
            pane,
            window,
            0,
            0,
            side,
            side,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &attributes,
        )?;
        connection.map_window(pane)?;
        Ok(Self {
            connection: Arc::new(connection),
            window,
            context,
            exposed: true,
            needs_update: true,
            updated_at: Instant::now(),
            image: Vec::new(),
        })
    }
}

impl Backend for Accelerator {
    fn waker(&self) -> Box<dyn Fn() + Send + Sync> {
        let (connection, window) = (Arc::clone(&self.connection), self.window);
        let event = PropertyNotifyEvent {
            response_type: PROPERTY_NOTIFY_EVENT,
            window,
            ..Default::default()
        };
        Box::new(move || {
            let _ = connection.send_event(false, window, EventMask::PROPERTY_CHANGE, event);
            let _ = connection.flush();
        })
    }

    fn wait(&mut self, window: &mut Window, timeout: Option<Duration>) -> Result<Vec<Event>> {
        self.connection.flush()?;
        let mut next = self.connection.poll_for_event()?;
        if next.is_none() {
            let timeout =
                Timespec::try_from(timeout.map_or(LONGEST_WAIT, |wait| wait.min(LONGEST_WAIT)))?;
            let mut watched = [PollFd::new(self.connection.stream(), PollFlags::IN)];
            if rustix::event::poll(&mut watched, Some(&timeout)) == Ok(1) {
                next = self.connection.poll_for_event()?;
            }
        }
        let (mut events, letterbox) = (Vec::new(), Letterbox::new(window.get_size()));
        while let Some(event) = next {
            events.extend(self.translate(&event, letterbox)?);
            next = self.connection.poll_for_event()?;
        }
        if std::mem::take(&mut self.needs_update) || self.updated_at.elapsed() >= LONGEST_WAIT {
            self.updated_at = Instant::now();
            window.update();
        }
        Ok(events)
    }

    fn present(&mut self, window: &mut Window, frame: &[u32], changed: &[Area]) -> Result<()> {
        let letterbox = Letterbox::new(window.get_size());
        if std::mem::take(&mut self.exposed) {
            return self.send(letterbox, frame, letterbox.window);
        }
        changed.iter().try_for_each(|&area| self.send(letterbox, frame, letterbox.to_window(area)))
    }
}

impl Accelerator {
    fn send(&mut self, letterbox: Letterbox, frame: &[u32], part: Area) -> Result<()> {
        let little_endian = self.connection.setup().image_byte_order == ImageOrder::LSB_FIRST;
        let bytes =
            |pixel: &u32| if little_endian { pixel.to_le_bytes() } else { pixel.to_be_bytes() };
        let rows = (MAX_IMAGE_BYTES / size_of::<u32>() / part.width().max(1) as usize).max(1);
        for top in (part.top..part.bottom).step_by(rows) {
            let band = Area { top, bottom: (top + rows as i32).min(part.bottom), ..part };
            self.image.clear();
            letterbox.scan(frame, band, |_, row| self.image.extend(row.iter().flat_map(bytes)));
            self.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                band.width() as u16,
                band.height() as u16,
                band.left as i16,
                band.top as i16,
                0,
                DEPTH,
                &self.image,
            )?;
        }
        Ok(())
    }

    fn translate(&mut self, event: &XEvent, letterbox: Letterbox) -> Result<Option<Event>> {
        let pointer = |phase, x: i16, y: i16| {
            Event::Pointer(phase, letterbox.to_world(vec2(x.into(), y.into())))
        };
        Ok(match event {
            XEvent::MotionNotify(at) => Some(pointer(PointerPhase::Move, at.event_x, at.event_y)),
            XEvent::ButtonPress(at) => match at.detail {
                LEFT_BUTTON => Some(pointer(PointerPhase::Press, at.event_x, at.event_y)),
                WHEEL_UP => Some(Event::key(Key::WheelUp, KeyEventKind::Tap)),
                WHEEL_DOWN => Some(Event::key(Key::WheelDown, KeyEventKind::Tap)),
                _ => None,
            },
            XEvent::ButtonRelease(at) => (at.detail == LEFT_BUTTON)
                .then(|| pointer(PointerPhase::Release, at.event_x, at.event_y)),
            XEvent::FocusOut(focus) => {
                (focus.mode != NotifyMode::UNGRAB).then_some(Event::FocusLost)
            }
            XEvent::FocusIn(_) => Some(Event::FocusGained),
            XEvent::DestroyNotify(_) => return Err("the window was destroyed".into()),
            other => {
                self.exposed |= matches!(other, XEvent::Expose(_) | XEvent::ConfigureNotify(_));
                self.needs_update = true;
                None
            }
        })
    }
}
