//! Where the frame lies in a window of any size, and how it is scaled to there.

use dotcade_core::geometry::{Vec2, WORLD, vec2};
use dotcade_core::scene::Area;

use crate::render::{HEIGHT, WIDTH};

/// A window may take up this much of the screen when it opens.
const MAX_SCREEN_SHARE: f32 = 0.9;
/// A window opens at a multiple of this scale, where blended pixels repeat in a short pattern.
const INITIAL_SCALE_STEP: f32 = 0.25;
const WEIGHT_BITS: u32 = 8;
const FULL_WEIGHT: u32 = 1 << WEIGHT_BITS;

/// The scales that the frame may be shown at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// Whichever fills the window's width or height.
    Fill,
    /// Whole numbers, unless the window is smaller than the frame.
    Whole,
}

/// The size of a window that is comfortable on a screen of this many pixels.
pub fn initial_size(screen: Vec2, scaling: Scaling) -> (usize, usize) {
    let step = if scaling == Scaling::Whole { 1.0 } else { INITIAL_SCALE_STEP };
    let fit = (screen * MAX_SCREEN_SHARE / WORLD.size()).min_element();
    let size = WORLD.size() * ((fit / step).floor() * step).max(1.0);
    (size.x as usize, size.y as usize)
}

/// The frame in the middle of a window, as large as fits at 4:3, with black around.
///
/// A pixel of the window that lies inside one of the frame has exactly its colour. One that lies
/// across an edge mixes the two sides by how much of each it covers.
#[derive(Clone, Debug)]
pub struct Letterbox {
    window: Area,
    /// The part of the window that the frame covers.
    picture: Area,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
}

/// Where a column or row of the picture comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tap {
    /// A column or row of the frame.
    first: u32,
    /// The weight of the one after it.
    weight: u32,
}

impl Letterbox {
    /// The letterbox for a window of this width and height.
    pub fn new((width, height): (usize, usize), scaling: Scaling) -> Self {
        let window = Area::new(0, 0, width.max(1) as i32, height.max(1) as i32);
        let fit = (vec2(width as f32, height as f32) / WORLD.size()).min_element();
        let scale = if scaling == Scaling::Whole && fit >= 1.0 { fit.floor() } else { fit };
        let size = (WORLD.size() * scale).round().max(Vec2::ONE);
        let [width, height] = size.to_array().map(|pixels| pixels as i32);
        let picture =
            Area::new((window.right - width) / 2, (window.bottom - height) / 2, width, height);
        Self { window, picture, columns: taps(WIDTH, width), rows: taps(HEIGHT, height) }
    }

    /// The whole window.
    pub fn window(&self) -> Area {
        self.window
    }

    /// The world position under the middle of a pixel of the window.
    pub fn to_world(&self, pixel: Vec2) -> Vec2 {
        let Self { picture, .. } = self;
        let middle = pixel.floor() + 0.5 - vec2(picture.left as f32, picture.top as f32);
        (middle * WORLD.size() / vec2(picture.width() as f32, picture.height() as f32)).floor()
    }

    /// The part of the window that shows anything of `area` of the frame.
    pub fn to_window(&self, area: Area) -> Area {
        let Self { picture, .. } = self;
        let [width, height] = [picture.width(), picture.height()].map(|pixels| pixels as usize);
        Area {
            left: picture.left + (area.left as usize * width / WIDTH) as i32,
            top: picture.top + (area.top as usize * height / HEIGHT) as i32,
            right: picture.left + (area.right as usize * width).div_ceil(WIDTH) as i32,
            bottom: picture.top + (area.bottom as usize * height).div_ceil(HEIGHT) as i32,
        }
    }

    /// Passes each row of `part` of the window to `row`, with its y.
    pub fn scan(&self, frame: &[u32], part: Area, mut row: impl FnMut(i32, &[u32])) {
        let black = vec![0; part.width() as usize];
        let shown = part.intersection(self.picture);
        // Each of the frame's rows is stretched once, into the line of its parity.
        let (mut lines, mut sources) = ([black.clone(), black.clone()], [None; 2]);
        let mut mixed = black.clone();
        for y in part.top..part.bottom {
            let Some(shown) = shown.filter(|shown| (shown.top..shown.bottom).contains(&y)) else {
                row(y, &black);
                continue;
            };
            let Tap { first, weight } = self.rows[(y - self.picture.top) as usize];
            let first = first as usize;
            for source in first..=first + usize::from(weight > 0) {
                if sources[source % 2].replace(source) != Some(source) {
                    let line = &mut lines[source % 2][(shown.left - part.left) as usize..];
                    self.stretch(&frame[source * WIDTH..][..WIDTH], shown, line);
                }
            }
            let (upper, lower) = (&lines[first % 2], &lines[(first + 1) % 2]);
            if weight == 0 {
                row(y, upper);
            } else {
                for (pixel, (&upper, &lower)) in mixed.iter_mut().zip(upper.iter().zip(lower)) {
                    *pixel = blend(upper, lower, weight);
                }
                row(y, &mixed);
            }
        }
    }

    /// Starts `line` with the columns of `shown`, from one row of the frame.
    fn stretch(&self, source: &[u32], shown: Area, line: &mut [u32]) {
        let (start, width) = ((shown.left - self.picture.left) as usize, shown.width() as usize);
        if self.columns.len() == WIDTH {
            return line[..width].copy_from_slice(&source[start..][..width]);
        }
        for (pixel, &Tap { first, weight }) in line.iter_mut().zip(&self.columns[start..][..width])
        {
            let first = first as usize;
            *pixel = if weight == 0 {
                source[first]
            } else {
                blend(source[first], source[first + 1], weight)
            };
        }
    }
}

/// The taps that scale `from` pixels to `to`. Shrinking interpolates between the nearest two.
fn taps(from: usize, to: i32) -> Vec<Tap> {
    // In these units a pixel of the frame is 2 * `to` long, and one of the picture 2 * `from`.
    let (from, to, full) = (from as i64, i64::from(to), i64::from(FULL_WEIGHT));
    let tap = |index: i64| {
        let middle = (2 * index + 1) * from;
        let nearest_edge = (middle + to) / (2 * to);
        let reach = from.min(to);
        let past_edge = middle + reach - nearest_edge * 2 * to;
        let weight = ((past_edge * full + reach) / (2 * reach)).clamp(0, full);
        let position = ((nearest_edge - 1) * full + weight).clamp(0, (from - 1) * full) as u32;
        Tap { first: position / FULL_WEIGHT, weight: position % FULL_WEIGHT }
    };
    (0..to).map(tap).collect()
}

fn blend(first: u32, second: u32, weight: u32) -> u32 {
    const RED_AND_BLUE: u32 = 0xff_00ff;
    const GREEN: u32 = 0xff00;
    let mix = |mask: u32| {
        let sum = (first & mask) * (FULL_WEIGHT - weight) + (second & mask) * weight;
        (sum >> WEIGHT_BITS) & mask
    };
    mix(RED_AND_BLUE) | mix(GREEN)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZES: [(usize, usize); 8] = [
        (640, 480),
        (1440, 900),
        (1920, 1080),
        (1001, 777),
        (700, 2000),
        (333, 300),
        (3, 2),
        (0, 0),
    ];

    fn draw(letterbox: &Letterbox, frame: &[u32], part: Area, image: &mut [u32]) {
        let width = letterbox.window.width() as usize;
        letterbox.scan(frame, part, |y, row| {
            image[y as usize * width + part.left as usize..][..row.len()].copy_from_slice(row);
        });
    }

    fn image(letterbox: &Letterbox, frame: &[u32]) -> Vec<u32> {
        let mut image = vec![1; (letterbox.window.width() * letterbox.window.height()) as usize];
        draw(letterbox, frame, letterbox.window, &mut image);
        image
    }

    fn numbered_frame() -> Vec<u32> {
        (1..=(WIDTH * HEIGHT) as u32).collect()
    }

    #[test]
    fn whole_scales_are_exact_and_the_pointer_is_on_the_pixel_drawn_under_it() {
        let frame = numbered_frame();
        let windows = [
            ((640, 480), Scaling::Fill),
            ((1500, 960), Scaling::Fill),
            ((1921, 1441), Scaling::Whole),
            ((700, 2000), Scaling::Whole),
        ];
        for (size, scaling) in windows {
            let letterbox = Letterbox::new(size, scaling);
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
    fn at_any_scale_the_pointer_is_on_the_pixel_that_shows_most() {
        for size in SIZES {
            let letterbox = Letterbox::new(size, Scaling::Fill);
            for (x, tap) in (letterbox.picture.left..).zip(&letterbox.columns) {
                let pointed = letterbox.to_world(vec2(x as f32, 0.0)).x;
                let shown = tap.first as f32 + tap.weight as f32 / FULL_WEIGHT as f32;
                assert!((pointed - shown).abs() <= 0.5, "{size:?} at {x}");
            }
        }
    }

    #[test]
    fn other_scales_blend_only_across_edges_and_by_coverage() {
        let mut frame = vec![0; WIDTH * HEIGHT];
        frame[WIDTH + 1] = 0x80_40c0;
        let image = image(&Letterbox::new((1440, 1080), Scaling::Fill), &frame);
        // At a scale of 2.25 that pixel lies from 2.25 to 4.5.
        assert_eq!(image[3 * 1440..][1..6], [0, 0x60_3090, 0x80_40c0, 0x40_2060, 0]);
        assert_eq!(image[4 * 1440..][1..6], [0, 0x30_1848, 0x40_2060, 0x20_1030, 0]);
    }

    #[test]
    fn redrawing_a_changed_area_gives_the_same_as_redrawing_everything() {
        for size in SIZES {
            let (letterbox, mut frame) = (Letterbox::new(size, Scaling::Fill), numbered_frame());
            let mut patched = image(&letterbox, &frame);
            for area in
                [Area::new(0, 0, 16, 16), Area::new(49, 83, 31, 1), Area::new(624, 464, 16, 16)]
            {
                for y in area.top..area.bottom {
                    frame[y as usize * WIDTH..][area.left as usize..area.right as usize]
                        .fill(0xff_ffff);
                }
                draw(&letterbox, &frame, letterbox.to_window(area), &mut patched);
            }
            assert!(patched == image(&letterbox, &frame), "{size:?}");
        }
    }

    #[test]
    fn the_picture_fills_the_window_unless_scales_are_whole() {
        assert_eq!(
            Letterbox::new((1440, 900), Scaling::Fill).picture,
            Area::new(120, 0, 1200, 900)
        );
        assert_eq!(
            Letterbox::new((1900, 1000), Scaling::Whole).picture,
            Area::new(310, 20, 1280, 960)
        );
        assert_eq!(Letterbox::new((320, 300), Scaling::Whole).picture, Area::new(0, 30, 320, 240));
    }

    #[test]
    fn the_first_window_suits_the_screen() {
        let screens = [(0, 0), (1366, 768), (1440, 900), (1920, 1080), (3840, 2160)];
        let heights = |scaling| {
            screens
                .map(|(width, height)| initial_size(vec2(width as f32, height as f32), scaling).1)
        };
        assert_eq!(heights(Scaling::Fill), [480, 600, 720, 960, 1920]);
        assert_eq!(heights(Scaling::Whole), [480, 480, 480, 960, 1920]);
    }
}
