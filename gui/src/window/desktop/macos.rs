//! Full screen and the focus on macOS, from AppKit.
#![expect(unsafe_code, reason = "takes minifb's NSWindow")]

use dotcade_core::geometry::{Vec2, vec2};
use minifb::{MouseMode, Window};
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2_app_kit::{NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask};

use super::{Desktop, NativeKeyboard, Result};

pub struct MacOs(Retained<NSWindow>);

impl MacOs {
    pub fn attach(window: &Window) -> Result<Self> {
        // SAFETY: minifb's handle is a live instance of its subclass of NSWindow, and this is the
        // main thread, where it was made.
        let native = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
        let native = native.ok_or("the window has no handle")?;
        native.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        Ok(Self(native))
    }

    fn fills_screen(&self) -> bool {
        self.0.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    /// The window's height, less a title bar.
    fn titled_height(&self) -> f64 {
        let (frame, style) = (self.0.frame(), NSWindowStyleMask::Titled);
        NSWindow::contentRectForFrameRect_styleMask(frame, style, self.0.mtm()).size.height
    }

    fn content_height(&self) -> f64 {
        if self.fills_screen() { self.0.frame().size.height } else { self.titled_height() }
    }
}

impl NativeKeyboard for MacOs {}

impl Desktop for MacOs {
    fn is_fullscreen(&self) -> Result<bool> {
        Ok(self.fills_screen())
    }

    fn set_fullscreen(&self, fullscreen: bool) -> Result<()> {
        if fullscreen != self.fills_screen() {
            self.0.toggleFullScreen(None);
        }
        Ok(())
    }

    /// minifb learns the size only when a drag of the window's edge ends.
    fn size(&self, _window: &Window) -> (usize, usize) {
        (self.0.frame().size.width as usize, self.content_height() as usize)
    }

    /// minifb measures from under a title bar, even when there is none.
    fn pointer(&self, window: &Window) -> Option<Vec2> {
        let (x, y) = window.get_unscaled_mouse_pos(MouseMode::Pass)?;
        Some(vec2(x, y + (self.content_height() - self.titled_height()) as f32))
    }

    /// minifb sets its flag both on gaining the focus and on losing it.
    fn has_focus(&self, _window: &mut Window) -> bool {
        self.0.isKeyWindow()
    }
}
