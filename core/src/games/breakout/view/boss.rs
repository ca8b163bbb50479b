//! A boss, its shots and its health.

use super::style;
use crate::games::breakout::rules::boss::{Boss, BossKind, PartKind, SHOT_RADIUS, ShotKind};
use crate::geometry::{Rect, Vec2};
use crate::scene::{Face, Geometry, Line, Pattern, Scene, Subject, palette};

const BOLT_LENGTH: f32 = 13.0;

/// What to do about it, in one line.
pub fn advice(kind: BossKind) -> &'static str {
    match kind {
        BossKind::Warden => "Dig through to its core. Dodge the red bolts.",
        BossKind::Ironclad => "Steel below. Bank a shot off the ceiling.",
        BossKind::Serpent => "Hit its body to stun it, and then its tail.",
        BossKind::Eclipse => "Return its gold sparks to break its shield.",
    }
}

pub fn health_bar(boss: &Boss) -> Line {
    let [left, lost] = [boss.health, boss.kind.health() - boss.health].map(|it| 2 * it as usize);
    Line::new("CORE ", palette::DIM)
        .and_inverse(" ".repeat(left), palette::RED)
        .and("·".repeat(lost), palette::FAINT)
}

/// Draws its body, with each rectangle of the field mapped by `place`.
pub fn draw_body(boss: &Boss, place: impl Fn(Rect) -> Rect, scene: &mut Scene) {
    for (index, part) in boss.parts.iter().enumerate().rev() {
        let look = match part.kind {
            PartKind::Armour(hue) => (style::hue(hue), Pattern::Solid),
            PartKind::Steel => (style::STEEL, Pattern::Slab),
            PartKind::Segment if boss.stun_ticks > 0 => (palette::DIM, Pattern::Stripes),
            PartKind::Segment if index % 2 == 1 => (palette::GREEN, Pattern::Slab),
            PartKind::Segment => (palette::GREEN.scaled(0.7), Pattern::Slab),
            PartKind::Core if boss.hurt_ticks > 0 => (palette::RED, Pattern::Star),
            PartKind::Core => (palette::YELLOW, Pattern::Star),
        };
        let shape = style::draw_brick(place(part.rect), look, scene).depicting(Subject::Solid);
        if part.kind == PartKind::Core {
            shape.glowing(16.0);
        }
    }
    if boss.kind == BossKind::Serpent {
        let head = place(boss.parts[1].rect);
        for across in [0.28, 0.72] {
            scene.disc(head.at(across, 0.4), head.size().x / 8.0, palette::NIGHT).decorative();
        }
    }
}

pub fn draw(boss: &Boss, scene: &mut Scene) {
    draw_body(boss, |rect| rect, scene);
    if boss.wind_up() > 0.0 && boss.stun_ticks == 0 {
        let radius = 14.0 + 40.0 * (1.0 - boss.wind_up());
        scene
            .add(Geometry::Ring { centre: boss.muzzle(), radius }, palette::RED)
            .glowing(4.0)
            .as_detail();
    }
    for shot in &boss.shots {
        if shot.kind == ShotKind::Bolt {
            draw_bolt(shot.at, shot.velocity.normalize_or_zero(), scene);
        } else {
            scene
                .disc(shot.at, SHOT_RADIUS, palette::YELLOW)
                .glowing(12.0)
                .depicting(Subject::Solid);
            let halo = Geometry::Ring { centre: shot.at, radius: 2.0 * SHOT_RADIUS };
            scene.add(halo, palette::YELLOW).faded(0.7).as_detail();
        }
    }
}

/// A dart, so that it differs from a spark in more than colour.
fn draw_bolt(at: Vec2, direction: Vec2, scene: &mut Scene) {
    let (tail, side) = (at - direction * BOLT_LENGTH, direction.perp() * SHOT_RADIUS);
    let corners = vec![at + direction * SHOT_RADIUS, tail + side, tail - side];
    let dart = Geometry::Face(Face { corners, outlined: u32::MAX, light: 1.0 });
    scene.add(dart, palette::RED).glowing(7.0).depicting(Subject::Solid);
}
