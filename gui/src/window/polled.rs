//! The pointer, waiting and drawing through minifb alone, as on macOS and Windows.

use std::error::Error;
use std::time::{Duration, Instant};

use dotcade_core::geometry::{Vec2, WORLD, vec2};
use dotcade_core::input::{Event, Key, PointerPhase, Stroke};
use dotcade_core::scene::Area;
use minifb::{MouseButton, MouseMode, Window};

use super::letterbox::Letterbox;

/// minifb has no callback for the pointer, so it is polled more often than any click is short.
const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// minifb does not repaint a window that was covered, so even a still picture is sent this often.
const REPAINT_INTERVAL: Duration = Duration::from_millis(500);

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Default)]
pub struct Desktop {
    pointer: Vec2,
    button_down: bool,
    focused: bool,
    letterbox: Option<Letterbox>,
    image: Vec<u32>,
    painted: Option<Instant>,
}

impl Desktop {
    pub fn connect() -> Result<Self> {
        Ok(Self::default())
    }

    /// The size of the main screen, in the units of a window's size.
    pub fn size(&self) -> Vec2 {
        let screens = display_info::DisplayInfo::all().unwrap_or_default();
        let main = screens.iter().max_by_key(|screen| screen.is_primary);
        main.map_or(WORLD.size(), |screen| vec2(screen.width as f32, screen.height as f32))
    }

    /// No wait here is long enough to need ending.
    pub fn waker(&mut self) -> Result<impl Fn() + Send + Sync + use<>> {
        Ok(|| {})
    }

    pub fn attach(&mut self, window: &mut Window) -> Result<()> {
        window.update();
        Ok(())
    }

    /// Waits for input for up to `timeout`, updates `window`, and gives all but its keys.
    pub fn wait(&mut self, window: &mut Window, timeout: Option<Duration>) -> Result<Vec<Event>> {
        // Showing a frame also updates the window, and a second update would forget its scrolling.
        let mut events = self.poll(window);
        if events.is_empty() {
            std::thread::sleep(timeout.map_or(POLL_INTERVAL, |wait| wait.min(POLL_INTERVAL)));
        }
        window.update();
        events.extend(self.poll(window));
        window.update();
        Ok(events)
    }

    /// Shows the parts of `frame` that have `changed`.
    pub fn show(&mut self, window: &mut Window, frame: &[u32], changed: &[Area]) -> Result<()> {
        let letterbox = Letterbox::new(window.get_size());
        let (width, height) =
            (letterbox.window.width() as usize, letterbox.window.height() as usize);
        let mut parts: Vec<Area> = changed.iter().map(|&area| letterbox.to_window(area)).collect();
        if self.letterbox.replace(letterbox) != Some(letterbox) {
            self.image.resize(width * height, 0);
            parts = vec![letterbox.window];
        }
        for part in &parts {
            letterbox.scan(frame, *part, |y, row| {
                self.image[y as usize * width + part.left as usize..][..row.len()]
                    .copy_from_slice(row);
            });
        }
        if !parts.is_empty() || self.painted.is_none_or(|then| then.elapsed() >= REPAINT_INTERVAL) {
            self.painted = Some(Instant::now());
            window.update_with_buffer(&self.image, width, height)?;
        }
        Ok(())
    }

    fn poll(&mut self, window: &mut Window) -> Vec<Event> {
        let mut events = Vec::new();
        let pixel = window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from);
        let place =
            pixel.map_or(self.pointer, |pixel| Letterbox::new(window.get_size()).to_world(pixel));
        if std::mem::replace(&mut self.pointer, place) != place {
            events.push(Event::Pointer(PointerPhase::Move, place));
        }
        let down = window.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut self.button_down, down) != down {
            events.push(Event::Pointer(
                if down { PointerPhase::Press } else { PointerPhase::Release },
                place,
            ));
        }
        if let Some((_, up)) = window.get_scroll_wheel().filter(|(_, up)| *up != 0.0) {
            events.push(Event::key(
                if up > 0.0 { Key::WheelUp } else { Key::WheelDown },
                Stroke::Tap,
            ));
        }
        // minifb has this the wrong way round on macOS.
        let focused = window.is_active() != cfg!(target_os = "macos");
        if std::mem::replace(&mut self.focused, focused) != focused {
            events.push(if focused { Event::FocusGained } else { Event::FocusLost });
        }
        events
    }
}
