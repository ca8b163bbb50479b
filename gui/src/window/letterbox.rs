//! Where the frame lies in a window of any size.

use dotcade_core::geometry::{Vec2, WORLD, vec2};
use dotcade_core::scene::Area;

use crate::render::{HEIGHT, WIDTH};

/// A window may take up this much of the screen when it opens.
const MAX_SCREEN_SHARE: f32 = 0.9;

/// The largest whole scale at which a window is comfortable on a screen of this many pixels.
pub fn initial_scale(screen: Vec2) -> usize {
    ((screen * MAX_SCREEN_SHARE / WORLD.size()).min_element() as usize).max(1)
}

/// The frame in the middle of a window, at the largest whole scale that fits. In a window that is
/// smaller than the frame, it shrinks to fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letterbox {
    /// The whole window.
    pub window: Area,
    /// The part that the frame covers.
    picture: Area,
}

impl Letterbox {
    pub fn new((width, height): (usize, usize)) -> Self {
        let window = Area::new(0, 0, width.max(1) as i32, height.max(1) as i32);
        let fit = (vec2(width as f32, height as f32) / WORLD.size()).min_element();
        let size = (WORLD.size() * if fit >= 1.0 { fit.floor() } else { fit }).max(Vec2::ONE);
        let [width, height] = size.to_array().map(|pixels| pixels as i32);
        let picture =
            Area::new((window.right - width) / 2, (window.bottom - height) / 2, width, height);
        Self { window, picture }
    }

    /// The world position under a pixel of the window.
    pub fn to_world(self, pixel: Vec2) -> Vec2 {
        let corner = vec2(self.picture.left as f32, self.picture.top as f32);
        ((pixel - corner) * WORLD.size()
            / vec2(self.picture.width() as f32, self.picture.height() as f32))
        .floor()
    }

    /// The part of the window that shows `area` of the frame.
    pub fn to_window(self, area: Area) -> Area {
        let Self { picture, .. } = self;
        let x = |x: i32| picture.left + ((x * picture.width()) as usize).div_ceil(WIDTH) as i32;
        let y = |y: i32| picture.top + ((y * picture.height()) as usize).div_ceil(HEIGHT) as i32;
        Area { left: x(area.left), top: y(area.top), right: x(area.right), bottom: y(area.bottom) }
    }

    /// Passes each row of `part` of the window to `row`, with its y.
    pub fn scan(self, frame: &[u32], part: Area, mut row: impl FnMut(i32, &[u32])) {
        let source = |at: i32, start: i32, length: i32, pixels: usize| {
            (start..start + length)
                .contains(&at)
                .then(|| (at - start) as usize * pixels / length as usize)
        };
        let Self { picture, .. } = self;
        let columns: Vec<Option<usize>> = (part.left..part.right)
            .map(|x| source(x, picture.left, picture.width(), WIDTH))
            .collect();
        let unscaled = picture.width() == WIDTH as i32 && part.intersection(picture) == Some(part);
        let (mut pixels, mut pixels_of) = (vec![0; columns.len()], None);
        for y in part.top..part.bottom {
            let line = source(y, picture.top, picture.height(), HEIGHT);
            match line {
                _ if line == pixels_of => {}
                None => pixels.fill(0),
                Some(line) if unscaled => {
                    pixels.copy_from_slice(
                        &frame[line * WIDTH + columns[0].unwrap_or(0)..][..columns.len()],
                    );
                }
                Some(line) => {
                    let line = &frame[line * WIDTH..][..WIDTH];
                    pixels
                        .iter_mut()
                        .zip(&columns)
                        .for_each(|(pixel, x)| *pixel = x.map_or(0, |x| line[x]));
                }
            }
            pixels_of = line;
            row(y, &pixels);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_is_on_the_pixel_that_is_drawn_under_it() {
        let frame: Vec<u32> = (1..=(WIDTH * HEIGHT) as u32).collect();
        for size in [(640, 480), (1400, 1000), (1921, 1441), (700, 2000), (320, 300)] {
            let letterbox = Letterbox::new(size);
            letterbox.scan(&frame, letterbox.window, |y, row| {
                for (x, &drawn) in row.iter().enumerate().step_by(7) {
                    let place = letterbox.to_world(vec2(x as f32, y as f32));
                    let under = WORLD
                        .contains(place)
                        .then(|| frame[place.y as usize * WIDTH + place.x as usize]);
                    assert_eq!(drawn, under.unwrap_or(0), "{size:?} at {x}, {y}");
                }
            });
        }
    }

    #[test]
    fn scales_are_whole_and_suit_the_screen() {
        assert_eq!(Letterbox::new((1900, 1000)).picture, Area::new(310, 20, 1280, 960));
        let screens = [vec2(1366.0, 768.0), vec2(1920.0, 1080.0), vec2(3840.0, 2160.0)];
        assert_eq!(screens.map(initial_scale), [1, 2, 4]);
    }
}
