//! Opens the window, and chooses its backend.

use std::rc::Rc;

use dotcade_core::geometry::{Vec2, vec2};
use minifb::{Window, WindowOptions};

use super::backend::{Backend, Result};
use super::desktop::Desktop;
use super::letterbox::{self, Scaling};
use super::portable::Portable;
use crate::render::{HEIGHT, WIDTH};

/// How large a window opens.
#[derive(Clone, Copy, Debug)]
pub enum InitialSize {
    Scale(usize),
    SuitScreen(Scaling),
}

impl InitialSize {
    fn on(self, screen: Vec2) -> (usize, usize) {
        match self {
            Self::Scale(scale) => (WIDTH * scale, HEIGHT * scale),
            Self::SuitScreen(scaling) => letterbox::initial_size(screen, scaling),
        }
    }
}

pub struct OpenWindow {
    pub backend: Box<dyn Backend>,
    pub desktop: Rc<dyn Desktop>,
    pub window: Window,
}

impl OpenWindow {
    fn portable(window: Window, desktop: Rc<dyn Desktop>) -> Self {
        Self { backend: Box::new(Portable::new(Rc::clone(&desktop))), desktop, window }
    }
}

#[cfg(not(any(target_os = "macos", windows)))]
pub fn open(title: &str, size: InitialSize) -> Result<OpenWindow> {
    use super::accelerator::Accelerator;
    use super::desktop::{Display, X11};

    /// Setting this variable leaves the accelerator out.
    const PORTABLE_VARIABLE: &str = "DOTCADE_PORTABLE_WINDOW";

    let display = Display::connect()?;
    let monitor = display.current_monitor()?;
    let size = size.on(vec2(monitor.width() as f32, monitor.height() as f32));
    let window = new_window(title, size)?;
    let desktop = Rc::new(X11::attach(display, &window)?);
    desktop.centre_on(monitor, size)?;
    if std::env::var_os(PORTABLE_VARIABLE).is_some() {
        return Ok(OpenWindow::portable(window, desktop));
    }
    Ok(OpenWindow { backend: Box::new(Accelerator::attach(&desktop, &window)?), desktop, window })
}

#[cfg(any(target_os = "macos", windows))]
pub fn open(title: &str, size: InitialSize) -> Result<OpenWindow> {
    let screens = display_info::DisplayInfo::all().unwrap_or_default();
    let main = screens.iter().max_by_key(|screen| screen.is_primary);
    let screen = main.map_or(Vec2::ZERO, |main| vec2(main.width as f32, main.height as f32));
    let window = new_window(title, size.on(screen))?;
    #[cfg(target_os = "macos")]
    let desktop = super::desktop::MacOs::attach(&window)?;
    #[cfg(windows)]
    let desktop = super::desktop::Windows::attach(&window);
    Ok(OpenWindow::portable(window, Rc::new(desktop)))
}

fn new_window(title: &str, (width, height): (usize, usize)) -> Result<Window> {
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(title, width, height, options)?;
    // minifb's own limiter sleeps after it has read input, which would delay every reaction.
    window.set_target_fps(0);
    // Until its first update, an X server may not know the window, and on Windows it hears nothing.
    window.update();
    Ok(window)
}
