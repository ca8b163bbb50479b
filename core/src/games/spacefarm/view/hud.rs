//! What is drawn on the windscreen: sights, arrow, clock, a little truck and the status line.

use glam::Vec3;

use super::super::effects::Effects;
use super::super::field::{self, Plant};
use super::super::models;
use super::super::rules::{self, Farm};
use super::lens::Lens;
use super::things;
use crate::geometry::{Rect, Vec2, WORLD, vec2};
use crate::scene::{Align, Color, Face, Form, Line, Scene, Text, palette};
use crate::time::TICKS_PER_SECOND;
use crate::words;

const CROSSHAIR_ARM: [f32; 2] = [10.0, 15.0];
/// The arrow's tip keeps between these distances from the crosshair.
const ARROW_ORBIT: std::ops::Range<f32> = 56.0..130.0;
const ARROW_LENGTH: f32 = 34.0;
const ARROW_BARB: f32 = 14.0;
const BRACKET_ARM: f32 = 9.0;
const STREAK_BAR: Rect = Rect::new(20.0, 31.0, 100.0, 4.0);
const DASHBOARD: Rect = Rect::new(490.0, 0.0, 150.0, 76.0);
const HINT_LINE: usize = 2;
const BANNER_Y: f32 = 96.0;

pub fn draw(farm: &Farm, effects: &Effects, lens: &Lens, scene: &mut Scene) {
    if farm.outcome.is_none() {
        sights(farm, lens, scene);
        announcements(farm, effects, scene);
        streak(farm, scene);
    }
    dashboard(farm, effects, scene);
    status(farm, effects, scene);
}

fn sights(farm: &Farm, lens: &Lens, scene: &mut Scene) {
    if let Some(plant) = farm.nearest_plant() {
        arrow(plant, lens, scene);
    }
    if let Some(plant) = farm.locked {
        brackets(plant, lens, scene);
    }
    let locked = farm.locked.is_some();
    let color = if locked { palette::TEXT } else { palette::CYAN };
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let way = if locked { way + way.perp() } else { way };
        let [from, to] = CROSSHAIR_ARM.map(|reach| lens.centre + way * reach);
        scene.line(from, to, 2.0, color).glowing(3.0);
    }
}

/// Points from the crosshair to a plant, unless that is already under it.
fn arrow(plant: Plant, lens: &Lens, scene: &mut Scene) {
    let seen = lens.sees(plant.place);
    let way = vec2(seen.x, -seen.y).normalize_or(Vec2::X);
    // For a plant behind the ship it leans towards the level, which is the easier way round.
    let way = (way + Vec2::X * (seen.z.max(0.0) / seen.length() * 3.0).copysign(way.x)).normalize();
    let rim = lens.point(seen).map_or(f32::MAX, |place| {
        place.distance(lens.centre) - lens.apparent_radius(plant.bounds())
    });
    if rim < ARROW_ORBIT.start {
        return;
    }
    let tip = lens.centre + way * rim.min(ARROW_ORBIT.end);
    let barbs = [way.perp(), -way.perp()].map(|side| (way + side * 0.8) * ARROW_BARB);
    for stroke in barbs.into_iter().chain([way * ARROW_LENGTH]) {
        scene.line(tip - stroke, tip, 3.0, models::color_of(plant.crop)).glowing(5.0);
    }
}

fn brackets(plant: Plant, lens: &Lens, scene: &mut Scene) {
    let Some(centre) = lens.point(lens.sees(plant.place)) else { return };
    let reach = lens.apparent_radius(plant.bounds()) + BRACKET_ARM;
    for way in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let corner = centre + way * reach;
        for arm in
            [way.with_x(0.0), way.with_y(0.0)].into_iter().filter(|_| lens.frame.contains(corner))
        {
            scene
                .line(corner, corner - arm * BRACKET_ARM, 2.0, palette::CYAN)
                .glowing(3.0)
                .decorative();
        }
    }
}

fn announcements(farm: &Farm, effects: &Effects, scene: &mut Scene) {
    let (number, left) = (farm.field + 1, farm.plants.len());
    let progress = Line::new("FIELD ", palette::DIM)
        .and(format!("{number}/{}", field::PLANTS.len()), palette::TEXT)
        .and(format!("  {left}"), palette::GREEN)
        .and(" TO GO", palette::DIM);
    scene.texts.push(Text::block(0, 0, Align::Left, vec![progress]));

    if let Some(seconds) = farm.seconds_left() {
        let color = match seconds {
            _ if effects.cheer() > 0.0 => palette::GREEN,
            ..=rules::WARNING_SECONDS => palette::RED,
            _ => palette::CYAN,
        };
        scene.title(vec2(WORLD.centre().x, 24.0), 24.0, &seconds.to_string(), [color; 2]);
    }
    if !farm.has_begun() {
        scene.say(
            HINT_LINE + 2,
            Line::new("Fly into the plants to load the truck", palette::YELLOW),
        );
        let hint = "Space or click to cruise. Arrows or drag to steer.";
        scene.say(HINT_LINE + 3, Line::new(hint, palette::TEXT));
    }
    if effects.shows_banner() {
        let colors = [palette::YELLOW, palette::GREEN];
        scene.title(vec2(WORLD.centre().x, BANNER_Y), 32.0, &format!("FIELD {number}"), colors);
    }
}

/// How long there is left to reach the next plant and raise the multiplier.
fn streak(farm: &Farm, scene: &mut Scene) {
    let share = farm.streak_ticks_left as f32 / (rules::STREAK_SECONDS * TICKS_PER_SECOND) as f32;
    if share > 0.0 {
        scene
            .bar(Rect { max: STREAK_BAR.at(share, 1.0), ..STREAK_BAR }, palette::PINK)
            .glowing(4.0);
    }
}

/// The truck as it is now, since the real one is mostly out of sight.
fn dashboard(farm: &Farm, effects: &Effects, scene: &mut Scene) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let corners = corners.map(|(across, down)| DASHBOARD.at(across, down)).to_vec();
    scene.add(Form::Face(Face { corners, outlined: 0, light: 1.0 }), palette::NIGHT).faded(0.6);
    let lens = Lens::orbiting(400.0, [0.0, 0.0], 3200.0, DASHBOARD);
    things::truck(Vec3::NEG_Y * 0.3, &farm.cargo, effects.cheer(), &lens, scene);
}

fn status(farm: &Farm, effects: &Effects, scene: &mut Scene) {
    let mut score =
        Line::new("SCORE ", palette::DIM).and(words::grouped(farm.score), palette::YELLOW);
    if farm.multiplier > 1 {
        score = score.and(format!(" ×{}", farm.multiplier), palette::PINK);
    }
    let cruising = farm.ship.cruising && farm.outcome.is_none();
    let right = Line::new(if cruising { "CRUISE  " } else { "" }, palette::CYAN);
    let load = format!("TRUCK {}/{}", farm.cargo.len(), rules::FULL_LOAD);
    let lit: Option<Color> = (effects.cheer() > 0.0).then_some(palette::YELLOW);
    let right = match lit {
        Some(color) => right.and_inverse(load, color),
        None => right.and(load, palette::DIM),
    };
    scene.status(score, right.and(format!("{:>5} s", farm.seconds()), palette::TEXT));
}
