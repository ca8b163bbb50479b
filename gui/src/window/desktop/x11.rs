//! Monitors, hints and full screen on X11, over a second connection to the server.

use std::cell::Cell;
use std::sync::Arc;

use dotcade_core::scene::Area;
use minifb::Window;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xinerama::ConnectionExt as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt as _, CreateGCAux, Cursor, EventMask, PropMode, Rectangle, Screen,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::{Desktop, PixelFormat, Result};
use crate::render::{HEIGHT, WIDTH};
use crate::window::icon;

/// The names of the instance and of the class.
const CLASS: &[u8] = b"dotcade-gui\0Dotcade\0";
const MIN_SIZE: (i32, i32) = (WIDTH as i32 / 2, HEIGHT as i32 / 2);
const MAX_PROPERTY_WORDS: u32 = 1024;
/// Tells a window manager that a request is an application's own.
const FROM_APPLICATION: u32 = 1;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_PID,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
    }
}

/// A connection to the X server.
pub struct Display {
    connection: Arc<RustConnection>,
    screen: usize,
}

impl Display {
    pub fn connect() -> Result<Self> {
        let (connection, screen) = x11rb::connect(None)?;
        Ok(Self { connection: Arc::new(connection), screen })
    }

    /// The monitor that the pointer is on.
    pub fn current_monitor(&self) -> Result<Area> {
        let pointer = self.connection.query_pointer(self.screen().root)?.reply()?;
        Ok(self.monitor_showing(Area::new(pointer.root_x.into(), pointer.root_y.into(), 1, 1)))
    }

    /// The monitor that shows most of `area`. RandR answers this older and smaller request too.
    fn monitor_showing(&self, area: Area) -> Area {
        let reply = self.connection.xinerama_query_screens().ok().and_then(|it| it.reply().ok());
        let monitors = reply.into_iter().flat_map(|reply| reply.screen_info).map(|info| {
            Area::new(info.x_org.into(), info.y_org.into(), info.width.into(), info.height.into())
        });
        let shown = |monitor: &Area| monitor.intersection(area).map(|it| it.width() * it.height());
        monitors.rev().max_by_key(shown).unwrap_or_else(|| self.whole_screen())
    }

    fn whole_screen(&self) -> Area {
        Area::new(0, 0, self.screen().width_in_pixels.into(), self.screen().height_in_pixels.into())
    }

    fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen]
    }
}

pub struct X11 {
    display: Display,
    window: u32,
    atoms: Atoms,
    blank_cursor: Cursor,
    /// The place to go back to, while the window fills a screen that has no window manager.
    windowed: Cell<Option<Area>>,
}

impl X11 {
    /// Describes `window` to the desktop. The server must know of it already.
    pub fn attach(display: Display, window: &Window) -> Result<Self> {
        let window = window.get_window_handle() as u32;
        let atoms = Atoms::new(&*display.connection)?.reply()?;
        let blank_cursor = blank_cursor(&display.connection, window)?;
        let desktop = Self { display, window, atoms, blank_cursor, windowed: Cell::new(None) };
        desktop.set_hints()?;
        Ok(desktop)
    }

    pub fn connection(&self) -> &Arc<RustConnection> {
        &self.display.connection
    }

    /// minifb centres a window on the whole screen, which can be across two monitors.
    pub fn centre_on(&self, monitor: Area, (width, height): (usize, usize)) -> Result<()> {
        if monitor == self.display.whole_screen() {
            return Ok(());
        }
        let (width, height) = (width as i32, height as i32);
        let left = monitor.left + (monitor.width() - width).max(0) / 2;
        let top = monitor.top + (monitor.height() - height).max(0) / 2;
        self.place(Area::new(left, top, width, height))
    }

    fn set_hints(&self) -> Result<()> {
        let (connection, window, mode) = (self.connection(), self.window, PropMode::REPLACE);
        // A process id means nothing without the name of its machine.
        let system = rustix::system::uname();
        let machine = system.nodename().to_bytes();
        for (name, text) in [(AtomEnum::WM_CLASS, CLASS), (AtomEnum::WM_CLIENT_MACHINE, machine)] {
            connection.change_property8(mode, window, name, AtomEnum::STRING, text)?;
        }
        let Atoms { _NET_WM_PID, _NET_WM_ICON, .. } = self.atoms;
        for (name, words) in
            [(_NET_WM_PID, vec![std::process::id()]), (_NET_WM_ICON, icon::images())]
        {
            connection.change_property32(mode, window, name, AtomEnum::CARDINAL, &words)?;
        }
        WmSizeHints { min_size: Some(MIN_SIZE), ..WmSizeHints::new() }
            .set_normal_hints(&**connection, window)?;
        Ok(connection.flush()?)
    }

    /// Whether a list of atoms on `window` has the one for full screen.
    fn lists_fullscreen(&self, window: u32, list: Atom) -> Result<bool> {
        let request = self.connection().get_property(
            false,
            window,
            list,
            AtomEnum::ATOM,
            0,
            MAX_PROPERTY_WORDS,
        )?;
        let reply = request.reply()?;
        Ok(reply
            .value32()
            .into_iter()
            .flatten()
            .any(|it| it == self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    fn place(&self, area: Area) -> Result<()> {
        let (width, height) = (area.width() as u32, area.height() as u32);
        let place = ConfigureWindowAux::new().x(area.left).y(area.top).width(width).height(height);
        self.connection().configure_window(self.window, &place)?;
        Ok(self.connection().flush()?)
    }

    fn set_fullscreen_unmanaged(&self, fullscreen: bool) -> Result<()> {
        match self.windowed.get() {
            None if fullscreen => {
                let now = self.connection().get_geometry(self.window)?.reply()?;
                let area =
                    Area::new(now.x.into(), now.y.into(), now.width.into(), now.height.into());
                self.windowed.set(Some(area));
                self.place(self.display.monitor_showing(area))
            }
            Some(area) if !fullscreen => {
                self.windowed.set(None);
                self.place(area)
            }
            _ => Ok(()),
        }
    }
}

impl Desktop for X11 {
    fn is_fullscreen(&self) -> Result<bool> {
        Ok(self.windowed.get().is_some()
            || self.lists_fullscreen(self.window, self.atoms._NET_WM_STATE)?)
    }

    fn set_fullscreen(&self, fullscreen: bool) -> Result<()> {
        let (root, atoms) = (self.display.screen().root, self.atoms);
        if self.windowed.get().is_some() || !self.lists_fullscreen(root, atoms._NET_SUPPORTED)? {
            return self.set_fullscreen_unmanaged(fullscreen);
        }
        let words = [fullscreen.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
        let message =
            ClientMessageEvent::new(u32::BITS as u8, self.window, atoms._NET_WM_STATE, words);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection().send_event(false, root, manager, message)?;
        Ok(self.connection().flush()?)
    }

    /// minifb would make a new cursor each time, and never free it.
    fn set_pointer_visible(&self, _window: &mut Window, visible: bool) -> Result<()> {
        let cursor = if visible { x11rb::NONE } else { self.blank_cursor };
        let attributes = ChangeWindowAttributesAux::new().cursor(cursor);
        self.connection().change_window_attributes(self.window, &attributes)?;
        Ok(self.connection().flush()?)
    }

    /// minifb's window has the root's visual.
    fn pixel_format(&self) -> PixelFormat {
        let screen = self.display.screen();
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        visuals
            .find(|visual| visual.visual_id == screen.root_visual)
            .map_or(PixelFormat::RGB8, |it| PixelFormat {
                masks: [it.red_mask, it.green_mask, it.blue_mask],
            })
    }
}

fn blank_cursor(connection: &RustConnection, window: u32) -> Result<Cursor> {
    let (mask, context) = (connection.generate_id()?, connection.generate_id()?);
    connection.create_pixmap(1, mask, window, 1, 1)?;
    connection.create_gc(context, mask, &CreateGCAux::new().foreground(0))?;
    connection.poly_fill_rectangle(
        mask,
        context,
        &[Rectangle { x: 0, y: 0, width: 1, height: 1 }],
    )?;
    let cursor = connection.generate_id()?;
    connection.create_cursor(cursor, mask, mask, 0, 0, 0, 0, 0, 0, 0, 0)?;
    connection.free_gc(context)?;
    connection.free_pixmap(mask)?;
    Ok(cursor)
}
