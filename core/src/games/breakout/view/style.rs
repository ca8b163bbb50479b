//! The colour and pattern of each brick and bonus, distinct even without colour.

use super::pictograms;
use crate::games::breakout::rules::bonus::{Bonus, Effect};
use crate::games::breakout::rules::{Brick, Capsule, Hue, Kind};
use crate::geometry::{Rect, Vec2};
use crate::scene::{self, Color, Geometry, Pattern, Scene, Shape, palette};

const GREY: Color = Color::hex(0x8787af);
pub const STEEL: Color = Color::hex(0x87afd7);
const STONE: Color = Color::hex(0xafafaf);
const BRONZE: Color = Color::hex(0xd7875f);
const EMBER: Color = Color::hex(0xff5f00);
const SPROUT: Color = Color::hex(0x00d7d7);
/// By the hits that are left.
const STRONG: [Color; 3] = [Color::hex(0x8787ff), palette::VIOLET, Color::hex(0xd787ff)];
const REGENERATING: [Color; 3] = [Color::hex(0x00d700), Color::hex(0x5fff00), Color::hex(0x87ff5f)];

pub fn hue(hue: Hue) -> Color {
    match hue {
        Hue::Red => palette::RED,
        Hue::Orange => palette::ORANGE,
        Hue::Green => palette::GREEN,
        Hue::Blue => palette::BLUE,
        Hue::Yellow => palette::YELLOW,
        Hue::Pink => palette::PINK,
        Hue::Pale => palette::TEXT,
        Hue::Grey => GREY,
    }
}

/// The look of `brick` at this time on its wall's clock. An invisible one is an outline.
pub fn brick(brick: Brick, now: u32) -> (Color, Pattern) {
    let hits = brick.hits_left(now).clamp(1, 3) as u8;
    match brick.kind {
        Kind::Plain(color) | Kind::Grown(color) => (hue(color), Pattern::Solid),
        Kind::Strong => (STRONG[usize::from(hits - 1)], Pattern::Studs(hits)),
        Kind::Regenerating => (REGENERATING[usize::from(hits - 1)], Pattern::Crosses(hits)),
        Kind::Invisible => (palette::DIM, Pattern::Outline),
        Kind::Explosive => (EMBER, Pattern::Star),
        Kind::Growing => (SPROUT, Pattern::Arrows),
        Kind::Steel => (STEEL, Pattern::Slab),
        Kind::Stone => (STONE, Pattern::Courses),
        Kind::Bumper => (BRONZE, Pattern::Stripes),
    }
}

pub fn draw_brick(rect: Rect, (color, pattern): (Color, Pattern), scene: &mut Scene) -> &mut Shape {
    scene.add(Geometry::Brick(scene::Brick { rect, pattern }), color)
}

/// What a capsule says, in four columns.
pub fn name(bonus: Bonus) -> String {
    let word = match bonus {
        Bonus::Points(points @ ..1000) => return format!("+{points}"),
        Bonus::Points(points @ ..10_000) => return points.to_string(),
        Bonus::Points(points) => return format!("+{}K", points / 1000),
        Bonus::Wider => "WIDE",
        Bonus::Narrower => "THIN",
        Bonus::Life => "LIFE",
        Bonus::Ball => "BALL",
        Bonus::Random => "????",
        Bonus::Joker => "WILD",
        Bonus::Stop => "STOP",
        Bonus::Time => "TIME",
        Bonus::Timed(Effect::GoldShower) => "GOLD",
        Bonus::Timed(Effect::Sticky) => "GLUE",
        Bonus::Timed(Effect::Energy) => "FIRE",
        Bonus::Timed(Effect::Net) => "SAFE",
        Bonus::Timed(Effect::Gun) => "GUNS",
        Bonus::Timed(Effect::Slow) => "SLOW",
        Bonus::Timed(Effect::Explosive) => "BOMB",
        Bonus::Timed(Effect::HelpfulMagnet) => "PULL",
        Bonus::Timed(Effect::Frozen) => "ICED",
        Bonus::Timed(Effect::Fast) => "FAST",
        Bonus::Timed(Effect::Darkness) => "DARK",
        Bonus::Timed(Effect::Chaos) => "SPIN",
        Bonus::Timed(Effect::Ghost) => "HIDE",
        Bonus::Timed(Effect::HarmfulMagnet) => "JINX",
        Bonus::Timed(Effect::Weak) => "WEAK",
    };
    word.to_owned()
}

pub fn bonus_color(bonus: Bonus) -> Color {
    match bonus {
        _ if bonus.is_harmful() => palette::RED,
        Bonus::Points(_) | Bonus::Timed(Effect::GoldShower) => palette::YELLOW,
        Bonus::Random => palette::VIOLET,
        _ => palette::GREEN,
    }
}

/// Its pictogram lies outside its body, at this offset from its centre.
pub fn draw_capsule(capsule: &Capsule, pictogram_offset: Vec2, scene: &mut Scene) {
    let pattern = if capsule.bonus.is_harmful() { Pattern::Barbed } else { Pattern::Pill };
    let color = bonus_color(capsule.bonus);
    draw_brick(capsule.rect(), (color, pattern), scene);
    let text_color = if capsule.bonus.is_harmful() { palette::TEXT } else { color };
    scene.label(capsule.at, &name(capsule.bonus), text_color);
    pictograms::draw(capsule.bonus, capsule.at + pictogram_offset, color, scene);
}
