//! Makes the README's two animations from a replay: `cargo run --release --example showcase`.

use std::fs::{self, File};

use dotcade::{Look, Screen, Size};
use dotcade_gui::{Frame, HEIGHT, WIDTH};
use dotcade_tests::{Arcade, folder};
use ratatui::buffer::Cell;
use ratatui::style::Color;

const REPLAY: &str = "replays/breakout-classic.replay";
const START_SECONDS: f64 = 96.0;
const FRAMES_PER_SECOND: u16 = 30;
const FRAMES: usize = 12 * FRAMES_PER_SECOND as usize;
/// The pixels of a terminal's cell, which make 80 by 24 of them as large as the window.
const CELL: [usize; 2] = [8, 20];

fn main() {
    let mut arcade = Arcade::replaying(&fs::read_to_string(folder(REPLAY)).unwrap());
    let (mut screen, mut frame) = (Screen::new(Size::USUAL, Look::BEST), Frame::default());
    let (mut terminal, mut window) = (Animation::new("terminal"), Animation::new("window"));
    let mut terminal_pixels = vec![0; WIDTH * HEIGHT];
    arcade.wait(START_SECONDS);
    for _ in 0..FRAMES {
        let mut scene = arcade.wait(1.0 / f64::from(FRAMES_PER_SECOND)).scene();
        scene.texts.retain(|text| text.lines[0].spans.iter().all(|span| span.text() != "REPLAY"));
        screen.draw(&scene, |column, line, cell| {
            paint(cell, column.into(), line.into(), &mut terminal_pixels)
        });
        frame.draw(&scene);
        terminal.add(&terminal_pixels);
        window.add(frame.pixels());
    }
}

/// An animated PNG, in which each frame holds only the pixels that changed.
struct Animation {
    writer: png::Writer<File>,
    shown: Vec<Option<u32>>,
}

impl Animation {
    fn new(name: &str) -> Self {
        let file = File::create(folder(&format!("../docs/{name}.png"))).unwrap();
        let mut encoder = png::Encoder::new(file, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        encoder.set_animated(FRAMES as u32, 0).unwrap();
        encoder.set_frame_delay(1, FRAMES_PER_SECOND).unwrap();
        encoder.set_blend_op(png::BlendOp::Over).unwrap();
        Self { writer: encoder.write_header().unwrap(), shown: vec![None; WIDTH * HEIGHT] }
    }

    fn add(&mut self, pixels: &[u32]) {
        let change = |(shown, &pixel): (&mut Option<u32>, &u32)| {
            if shown.replace(pixel) == Some(pixel) {
                [0; 4]
            } else {
                (pixel << 8 | 0xff).to_be_bytes()
            }
        };
        let rgba: Vec<u8> = self.shown.iter_mut().zip(pixels).flat_map(change).collect();
        self.writer.write_image_data(&rgba).unwrap();
    }
}

/// Paints a cell as a terminal would.
fn paint(cell: &Cell, column: usize, line: usize, pixels: &mut [u32]) {
    const BRAILLE_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let character = cell.symbol().chars().next().unwrap_or(' ');
    let inked = |x: usize, y: usize| match u32::from(character) {
        dots @ 0x2800..0x2900 => {
            dots & BRAILLE_BITS[y / 5][x / 4] != 0
                && (1..4).contains(&(x % 4))
                && (1..4).contains(&(y % 5))
        }
        _ => unifont::get_glyph(character).is_some_and(|glyph| {
            y >= 2 && (glyph.get_pixel(x, y - 2) || glyph.get_pixel(x + 1, y - 2))
        }),
    };
    for (x, y) in (0..CELL[1]).flat_map(|y| (0..CELL[0]).map(move |x| (x, y))) {
        let color = rgb(if inked(x, y) { cell.fg } else { cell.bg });
        pixels[(line * CELL[1] + y) * WIDTH + column * CELL[0] + x] = color;
    }
}

fn rgb(color: Color) -> u32 {
    let [r, g, b] = match color {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index @ 16..232) => [36, 6, 1]
            .map(|place| (index - 16) / place % 6)
            .map(|level| if level == 0 { 0 } else { 55 + 40 * level }),
        _ => [0; 3],
    };
    u32::from_be_bytes([0, r, g, b])
}
