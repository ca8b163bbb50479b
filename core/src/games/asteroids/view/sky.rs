//! What lies behind the field.

use std::f32::consts::TAU;

use crate::geometry::{Rect, Vec2, WORLD};
use crate::rng::Rng;
use crate::scene::{Color, Scene, palette};
use crate::time::ticks;

const CLOUD_COLORS: [Color; 4] =
    [Color::hex(0x00a0b0), Color::hex(0x3050ff), Color::hex(0xd02090), Color::hex(0x7030ff)];
const CLOUD_RADIUS: f32 = 220.0;
/// After this level the nebulae shrink, to leave drawing time for the asteroids.
const LAST_CLOUDY_LEVEL: u32 = 7;
const CLOUD_OPACITY: f32 = 0.6;
const TWINKLING_STARS: u32 = 9;
const TWINKLE_TICKS: u32 = ticks(3.0);

/// Two distant nebulae, different on each level, and a few twinkling stars.
pub fn draw(level: u32, now: u32, scene: &mut Scene) {
    let mut rng = Rng::for_cosmetics(level.into());
    let cloud = rng.point_in(Rect::new(60.0, 60.0, 140.0, 360.0));
    let radius = CLOUD_RADIUS * LAST_CLOUDY_LEVEL as f32 / level.max(LAST_CLOUDY_LEVEL) as f32;
    for (index, at) in [cloud, WORLD.max - cloud].into_iter().enumerate() {
        let color = CLOUD_COLORS[(level as usize + index) % CLOUD_COLORS.len()];
        scene.disc(at, 0.0, color).glowing(radius).faded(CLOUD_OPACITY).decorative();
    }
    for star in 0..TWINKLING_STARS {
        let at = rng.point_in(WORLD).floor() + 0.5;
        let phase = (now % TWINKLE_TICKS) as f32 / TWINKLE_TICKS as f32;
        let shine = scene.flash(libm::sinf((phase + star as f32 / TWINKLING_STARS as f32) * TAU));
        for arm in [Vec2::X, Vec2::Y].map(|axis| axis * (2.0 + 1.5 * shine)) {
            scene.line(at - arm, at + arm, 1.0, palette::DIM).faded(0.4 + 0.2 * shine).decorative();
        }
    }
}
