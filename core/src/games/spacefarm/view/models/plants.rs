//! The crops. Each fits a sphere of radius 1, stands along y and shows its best side to z.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use glam::{Quat, Vec3, vec3};

use super::bsp::Model;
use super::solid::{Solid, SolidRole};
use crate::games::spacefarm::rules::field::Crop;
use crate::scene::Color;
use crate::scene::palette::{GREEN, ORANGE, PINK, TEXT, VIOLET, YELLOW};

const LIME: Color = Color::hex(0xafff5f);
const BARK: Color = Color::hex(0xd7875f);
const SOIL: Color = Color::hex(0xaf87d7);
/// The height of the soil that a plant stands on.
const GROUND: f32 = -0.72;
const STEM_RADIUS: f32 = 0.035;
const PETALS: usize = 9;

static MODELS: LazyLock<[Model; 6]> = LazyLock::new(|| {
    [pine(), cactus(), sunflower(), mushroom(), carrot(), tulip()].map(Model::new)
});

pub fn model_of(crop: Crop) -> &'static Model {
    &MODELS[crop as usize]
}

/// The colour that a crop is known by.
pub const fn color_of(crop: Crop) -> Color {
    [GREEN, LIME, YELLOW, VIOLET, ORANGE, PINK][crop as usize]
}

fn pine() -> Vec<Solid> {
    vec![
        clod(),
        Solid::lathe(6, &[(0.11, GROUND), (0.11, -0.45)], BARK),
        Solid::lathe(8, &[(0.72, -0.45), (0.22, 0.05)], GREEN),
        Solid::lathe(8, &[(0.54, 0.05), (0.14, 0.5)], GREEN),
        Solid::lathe(8, &[(0.36, 0.5), (0.0, 1.0)], GREEN),
    ]
}

fn cactus() -> Vec<Solid> {
    let trunk = Solid::lathe(8, &[(0.19, GROUND), (0.19, 0.8), (0.09, 0.96)], LIME);
    let mut solids = vec![clod(), trunk];
    for (side, y) in [(-1.0, -0.2), (1.0, 0.05)] {
        let shoulder = Solid::lathe(6, &[(0.1, 0.19), (0.1, 0.44)], LIME);
        let arm = [(0.07, -0.12), (0.13, -0.02), (0.13, 0.52), (0.06, 0.64)];
        solids.push(
            shoulder.rotated(Quat::from_rotation_z(-side * FRAC_PI_2)).translated(Vec3::Y * y),
        );
        solids.push(Solid::lathe(6, &arm, LIME).translated(vec3(side * 0.57, y, 0.0)));
    }
    solids
}

fn sunflower() -> Vec<Solid> {
    let head = Vec3::Y * 0.42;
    let heart = Solid::lathe(PETALS, &[(0.24, 0.0), (0.15, 0.1)], BARK).with_role(SolidRole::Trim);
    let mut solids = vec![
        clod(),
        stem(head.y - 0.2),
        heart.rotated(Quat::from_rotation_x(FRAC_PI_2)).translated(head),
        leaf(vec3(0.0, -0.62, 0.0), vec3(-0.6, -0.25, 0.0), 0.12, GREEN),
        leaf(vec3(0.0, -0.62, 0.0), vec3(0.6, -0.25, 0.0), 0.12, GREEN),
    ];
    solids.extend((0..PETALS).map(|petal| {
        let way = Quat::from_rotation_z(TAU * petal as f32 / PETALS as f32) * Vec3::Y;
        leaf(head + way * 0.16, head + way * 0.57, 0.1, YELLOW)
    }));
    solids
}

fn mushroom() -> Vec<Solid> {
    let cap = Solid::lathe(10, &[(0.9, 0.0), (0.8, 0.38), (0.46, 0.7), (0.0, 0.8)], VIOLET);
    let spotted = cap.facets.iter().skip(1).step_by(3).take(7);
    let mut solids: Vec<Solid> = spotted.map(|facet| cap.patch(facet, 0.5, TEXT)).collect();
    solids.extend([clod(), Solid::lathe(8, &[(0.29, GROUND), (0.2, 0.0)], TEXT), cap]);
    solids
}

fn carrot() -> Vec<Solid> {
    let crown = Vec3::Y * 0.33;
    vec![
        Solid::lathe(8, &[(0.0, -1.0), (0.25, -0.2), (0.33, 0.2), (0.2, crown.y)], ORANGE),
        leaf(crown, vec3(-0.52, 0.84, 0.0), 0.09, GREEN),
        leaf(crown, vec3(0.0, 1.0, 0.0), 0.09, GREEN),
        leaf(crown, vec3(0.52, 0.84, 0.0), 0.09, GREEN),
    ]
}

fn tulip() -> Vec<Solid> {
    let mut solids = vec![
        clod(),
        stem(0.0),
        Solid::lathe(8, &[(0.12, 0.0), (0.36, 0.2), (0.42, 0.5)], PINK),
        leaf(vec3(0.0, GROUND, 0.0), vec3(-0.62, -0.08, 0.0), 0.11, GREEN),
        leaf(vec3(0.0, GROUND, 0.0), vec3(0.62, -0.08, 0.0), 0.11, GREEN),
    ];
    for (x, lean) in [(-0.28, -0.42), (0.0, 0.0), (0.28, 0.42)] {
        let base = [(-0.14, 0.0), (0.0, 0.24), (0.14, 0.0), (0.0, -0.24)];
        let mut vertices = base.map(|(across, z)| vec3(x + across, 0.5, z)).to_vec();
        vertices.push(vec3(lean, 0.9, 0.0));
        let polygons: [&[usize]; 5] =
            [&[0, 1, 2, 3], &[0, 1, 4], &[1, 2, 4], &[2, 3, 4], &[3, 0, 4]];
        solids.push(Solid::new(&vertices, &polygons, PINK));
    }
    solids
}

fn clod() -> Solid {
    Solid::lathe(7, &[(0.0, -1.0), (0.34, -0.87), (0.5, GROUND)], SOIL).with_role(SolidRole::Trim)
}

/// It stands just behind the leaves.
fn stem(top: f32) -> Solid {
    Solid::lathe(6, &[(STEM_RADIUS, GROUND), (STEM_RADIUS, top)], GREEN)
        .translated(Vec3::NEG_Z * STEM_RADIUS)
}

fn leaf(root: Vec3, tip: Vec3, half_width: f32, color: Color) -> Solid {
    let (widest, across) = (root.lerp(tip, 0.55), (tip - root).normalize().cross(Vec3::Z));
    Solid::polygon_sheet(
        &[root, widest + across * half_width, tip, widest - across * half_width],
        color,
    )
}
