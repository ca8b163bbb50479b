//! Opens the window, and chooses its backend.

use dotcade_core::geometry::Vec2;
use minifb::{Window, WindowOptions};

use super::backend::{Backend, Result};
use super::letterbox;
use super::portable::Portable;
use crate::render::{HEIGHT, WIDTH};

#[cfg(not(any(target_os = "macos", windows)))]
pub fn open(title: &str, scale: Option<usize>) -> Result<(Window, Box<dyn Backend>)> {
    use super::x11::{Accelerator, Display};

    /// Setting this variable leaves the accelerator out.
    const PORTABLE_VARIABLE: &str = "DOTCADE_PORTABLE_WINDOW";

    let display = Display::connect()?;
    let mut window = new_window(title, scale, display.size())?;
    if std::env::var_os(PORTABLE_VARIABLE).is_none()
        && let Ok(accelerator) = Accelerator::attach(display, &mut window)
    {
        return Ok((window, Box::new(accelerator)));
    }
    Ok((window, Box::new(Portable::default())))
}

#[cfg(any(target_os = "macos", windows))]
pub fn open(title: &str, scale: Option<usize>) -> Result<(Window, Box<dyn Backend>)> {
    let screens = display_info::DisplayInfo::all().unwrap_or_default();
    let main = screens.iter().max_by_key(|screen| screen.is_primary);
    let size = main.map_or(Vec2::ZERO, |main| Vec2::new(main.width as f32, main.height as f32));
    Ok((new_window(title, scale, size)?, Box::new(Portable::default())))
}

fn new_window(title: &str, scale: Option<usize>, screen_size: Vec2) -> Result<Window> {
    let scale = scale.unwrap_or_else(|| letterbox::initial_scale(screen_size));
    let options = WindowOptions { resize: true, ..WindowOptions::default() };
    let mut window = Window::new(title, WIDTH * scale, HEIGHT * scale, options)?;
    // minifb's own limiter sleeps after it has read input, which would delay every reaction.
    window.set_target_fps(0);
    Ok(window)
}
