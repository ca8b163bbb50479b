//! The framebuffer, with damage tracking.

use std::io;

use dotcade_core::scene::{Area, Backdrop, Scene};

use super::canvas::{Canvas, HEIGHT, WHOLE, WIDTH};
use super::damage::DamageTracker;
use super::glyphs::GlyphCache;
use super::sprite::Sprite;
use super::{backdrop, shapes, ui};

const TILE_PIXELS: i32 = 16;

/// A picture of 640 by 480 pixels.
#[derive(Debug)]
pub struct Frame {
    pixels: Vec<u32>,
    backdrop: Option<Backdrop>,
    backdrop_pixels: Vec<u32>,
    damage: DamageTracker,
    glyphs: GlyphCache,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            pixels: vec![0; WIDTH * HEIGHT],
            backdrop: None,
            backdrop_pixels: vec![0; WIDTH * HEIGHT],
            damage: DamageTracker::new(WHOLE.width(), WHOLE.height(), TILE_PIXELS, TILE_PIXELS),
            glyphs: GlyphCache::default(),
        }
    }
}

impl Frame {
    /// Draws `scene`, and returns the areas that changed.
    pub fn draw(&mut self, scene: &Scene) -> Vec<Area> {
        if self.backdrop.replace(scene.backdrop) != Some(scene.backdrop) {
            backdrop::paint(scene.backdrop, &mut self.backdrop_pixels);
        }
        let sprites = place(scene);
        let sprites: Vec<(Area, &Sprite)> =
            sprites.iter().map(|sprite| (sprite.bounds(), sprite)).collect();
        self.damage.draw(WHOLE, &scene.backdrop);
        for (bounds, sprite) in &sprites {
            self.damage.draw(*bounds, sprite);
        }

        let changed = self.damage.finish();
        for &clip in &changed {
            let mut canvas = Canvas { pixels: &mut self.pixels, clip };
            canvas.rows(clip, |y, x, row| {
                row.copy_from_slice(
                    &self.backdrop_pixels[y as usize * WIDTH + x as usize..][..row.len()],
                );
            });
            for (_, sprite) in
                sprites.iter().filter(|(bounds, _)| bounds.intersection(clip).is_some())
            {
                sprite.paint(&mut canvas, &mut self.glyphs);
            }
        }
        changed
    }

    /// The pixels in reading order, as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture as a PNG file, with each pixel `scale` wide and high.
    pub fn to_png(&self, scale: usize) -> io::Result<Vec<u8>> {
        let mut rgb = Vec::with_capacity(3 * self.pixels.len() * scale * scale);
        for row in self.pixels.chunks(WIDTH).flat_map(|row| std::iter::repeat_n(row, scale)) {
            for pixel in row.iter().flat_map(|pixel| std::iter::repeat_n(pixel, scale)) {
                rgb.extend(&pixel.to_be_bytes()[1..]);
            }
        }
        let mut file = Vec::new();
        let mut encoder =
            png::Encoder::new(&mut file, (WIDTH * scale) as u32, (HEIGHT * scale) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        writer.finish()?;
        Ok(file)
    }
}

fn place(scene: &Scene) -> Vec<Sprite> {
    let mut sprites = Vec::with_capacity(2 * scene.shapes.len() + 128);

    for text in scene.texts.iter().filter(|text| text.behind) {
        ui::place_text(text, &mut sprites);
    }
    shapes::place(&scene.shapes, &mut sprites);
    if let Some(text_area) = &scene.text_area {
        ui::place_text_area(text_area, &mut sprites);
    }
    for text in scene.texts.iter().filter(|text| !text.behind) {
        ui::place_text(text, &mut sprites);
    }
    for button in &scene.buttons {
        ui::place_button(button, &mut sprites);
    }
    sprites
}
