//! Full screen and the Alt key on Windows, from Win32.
#![expect(unsafe_code, reason = "calls into Win32")]

use std::cell::Cell;

use minifb::Window;
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetKeyState, VK_MENU};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetWindowLongW, GetWindowPlacement, HWND_TOP, SWP_FRAMECHANGED, SWP_NOMOVE,
    SWP_NOSIZE, SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT,
    WS_OVERLAPPEDWINDOW,
};

use super::{Desktop, NativeKeyboard, Result};

pub struct Windows {
    handle: HWND,
    /// The style and place to go back to, while the window fills the screen.
    windowed: Cell<Option<(i32, WINDOWPLACEMENT)>>,
}

impl Windows {
    pub fn attach(window: &Window) -> Self {
        Self { handle: window.get_window_handle(), windowed: Cell::new(None) }
    }

    /// Takes the frame off the window, and lays it over its monitor.
    fn fill_monitor(&self) {
        let mut placement =
            WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
        let mut info =
            MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
        // SAFETY: both structures are valid for writing and carry their sizes. Win32 checks handles.
        unsafe {
            let monitor = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
            if GetWindowPlacement(self.handle, &mut placement) == 0
                || GetMonitorInfoW(monitor, &mut info) == 0
            {
                return;
            }
            let (style, area) = (GetWindowLongW(self.handle, GWL_STYLE), info.rcMonitor);
            let (width, height) = (area.right - area.left, area.bottom - area.top);
            self.windowed.set(Some((style, placement)));
            SetWindowLongW(self.handle, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
            SetWindowPos(
                self.handle,
                HWND_TOP,
                area.left,
                area.top,
                width,
                height,
                SWP_FRAMECHANGED,
            );
        }
    }

    fn restore(&self, style: i32, placement: &WINDOWPLACEMENT) {
        // SAFETY: `placement` was filled in by Win32, which also checks the handle.
        unsafe {
            SetWindowLongW(self.handle, GWL_STYLE, style);
            SetWindowPlacement(self.handle, placement);
            SetWindowPos(
                self.handle,
                HWND_TOP,
                0,
                0,
                0,
                0,
                SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED,
            );
        }
    }
}

impl NativeKeyboard for Windows {
    /// This is the state as of the message that is being handled.
    fn is_alt_down(&self) -> bool {
        // SAFETY: it takes any number, and no pointer.
        unsafe { GetKeyState(VK_MENU.into()) < 0 }
    }
}

impl Desktop for Windows {
    fn is_fullscreen(&self) -> Result<bool> {
        Ok(self.windowed.get().is_some())
    }

    fn set_fullscreen(&self, fullscreen: bool) -> Result<()> {
        match self.windowed.get() {
            None if fullscreen => self.fill_monitor(),
            Some((style, placement)) if !fullscreen => {
                self.windowed.set(None);
                self.restore(style, &placement);
            }
            _ => {}
        }
        Ok(())
    }
}
