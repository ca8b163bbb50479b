//! The picture on the menu.

use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Scene, palette};

const RAYS: usize = 7;
const SUN_RADIUS: f32 = 44.0;
/// The sun is drawn in slats, each of its own colour.
const SLAT_HEIGHT: f32 = 6.0;

pub fn poster(frame: Rect, scene: &mut Scene) {
    let centre = frame.at(0.5, 0.44);
    for ray in 0..RAYS {
        let heading = -Vec2::from_angle((ray as f32 + 0.5) / RAYS as f32 * std::f32::consts::PI);
        let [from, to] = [12.0, 28.0].map(|gap| centre + heading * (SUN_RADIUS + gap));
        scene.line(from, to, 2.5, palette::ORANGE).glowing(6.0);
    }
    let slats = (SUN_RADIUS / SLAT_HEIGHT) as usize;
    for slat in 0..slats {
        let height = (slat as f32 + 0.8) * SLAT_HEIGHT;
        let width = 2.0 * (SUN_RADIUS * SUN_RADIUS - height * height).sqrt();
        let body = Rect::around(centre - vec2(0.0, height), vec2(width, SLAT_HEIGHT));
        scene.rect(body, palette::PINK.gradient(palette::YELLOW, slat, slats)).glowing(8.0);
    }
    scene.line(frame.at(0.04, 0.47), frame.at(0.96, 0.47), 2.0, palette::VIOLET).glowing(6.0);
    scene.title(frame.at(0.5, 0.68), 36.0, "ZUUL", [palette::VIOLET, palette::CYAN]);
    scene.label(frame.at(0.5, 0.94), "> go east_", palette::CYAN);
}
