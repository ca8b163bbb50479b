//! The truck: a mesh of coloured triangles, in metres, with its nose towards negative x.

use std::sync::LazyLock;

use glam::{Vec3, vec3};

use super::bsp::Model;
use super::solid::{Solid, SolidRole};
use crate::games::spacefarm::rules::field::Sphere;
use crate::scene::Color;
use crate::scene::palette::{BLUE, CYAN, DIM, FAINT, RED, TEXT, YELLOW};

/// Every vertex is within this distance of the origin.
pub const RADIUS_METRES: f32 = 8.0;

#[rustfmt::skip]
mod mesh {
    use super::{Vec3, vec3};

    pub const BONNET: [Vec3; 8] = [
        vec3(-7.2, -1.0,  2.0), vec3(-5.0, -1.0,  2.3), vec3(-5.0, 0.9,  2.3), vec3(-7.2, 0.6,  2.0),
        vec3(-7.2, -1.0, -2.0), vec3(-5.0, -1.0, -2.3), vec3(-5.0, 0.9, -2.3), vec3(-7.2, 0.6, -2.0),
    ];
    pub const HOLD: [Vec3; 8] = [
        vec3(-1.6, 0.2,  2.2), vec3(7.2, 0.2,  2.2), vec3(7.2, 2.5,  2.2), vec3(-1.6, 2.5,  2.2),
        vec3(-1.6, 0.2, -2.2), vec3(7.2, 0.2, -2.2), vec3(7.2, 2.5, -2.2), vec3(-1.6, 2.5, -2.2),
    ];
    pub const BOX_TRIANGLES: [[usize; 3]; 12] = [
        [0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7], [0, 1, 5], [0, 5, 4],
        [1, 2, 6], [1, 6, 5], [2, 3, 7], [2, 7, 6], [3, 0, 4], [3, 4, 7],
    ];

    pub const CAB: [Vec3; 10] = [
        vec3(-5.0, -1.0, 2.3), vec3(-5.0, -1.0, -2.3),
        vec3(-1.6, -1.0, 2.3), vec3(-1.6, -1.0, -2.3),
        vec3(-1.6,  3.3, 2.3), vec3(-1.6,  3.3, -2.3),
        vec3(-4.1,  3.3, 2.3), vec3(-4.1,  3.3, -2.3),
        vec3(-5.0,  0.9, 2.3), vec3(-5.0,  0.9, -2.3),
    ];
    pub const CAB_TRIANGLES: [[usize; 3]; 16] = [
        [0, 2, 4], [0, 4, 6], [0, 6, 8], [1, 3, 5], [1, 5, 7], [1, 7, 9],
        [0, 1, 3], [0, 3, 2], [2, 3, 5], [2, 5, 4], [4, 5, 7], [4, 7, 6],
        [6, 7, 9], [6, 9, 8], [8, 9, 1], [8, 1, 0],
    ];

    pub const BED_FLOOR: [Vec3; 4] =
        [vec3(-1.6, 0.2, 2.3), vec3(7.2, 0.2, 2.3), vec3(7.2, 0.2, -2.3), vec3(-1.6, 0.2, -2.3)];
    pub const BED_WALLS: [[Vec3; 4]; 3] = [
        [vec3(-1.6, -1.0,  2.3), vec3(7.2, -1.0,  2.3), vec3(7.2, 0.6,  2.3), vec3(-1.6, 0.6,  2.3)],
        [vec3(-1.6, -1.0, -2.3), vec3(7.2, -1.0, -2.3), vec3(7.2, 0.6, -2.3), vec3(-1.6, 0.6, -2.3)],
        [vec3( 7.2, -1.0,  2.3), vec3(7.2, -1.0, -2.3), vec3(7.2, 0.6, -2.3), vec3( 7.2, 0.6,  2.3)],
    ];
    pub const WINDOWS: [[Vec3; 4]; 3] = [
        [vec3(-4.3, 1.2,  2.3), vec3(-2.2, 1.2,  2.3), vec3(-2.2, 2.7,  2.3), vec3(-3.75, 2.7,  2.3)],
        [vec3(-4.3, 1.2, -2.3), vec3(-2.2, 1.2, -2.3), vec3(-2.2, 2.7, -2.3), vec3(-3.75, 2.7, -2.3)],
        [vec3(-4.85, 1.3, 1.9), vec3(-4.85, 1.3, -1.9), vec3(-4.25, 2.9, -1.9), vec3(-4.25, 2.9, 1.9)],
    ];
    pub const LAMPS: [[Vec3; 4]; 2] = [
        [vec3(-7.2, -0.3,  1.8), vec3(-7.2, -0.3,  1.0), vec3(-7.2, 0.3,  1.0), vec3(-7.2, 0.3,  1.8)],
        [vec3(-7.2, -0.3, -1.8), vec3(-7.2, -0.3, -1.0), vec3(-7.2, 0.3, -1.0), vec3(-7.2, 0.3, -1.8)],
    ];
    pub const HUB: [Vec3; 4] =
        [vec3(0.6, 0.0, 0.0), vec3(0.0, 0.6, 0.0), vec3(-0.6, 0.0, 0.0), vec3(0.0, -0.6, 0.0)];
    pub const PANEL_TRIANGLES: [[usize; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

    pub const WHEEL: [Vec3; 16] = [
        vec3( 1.3,  0.55,  0.3), vec3( 0.55,  1.3,  0.3), vec3(-0.55,  1.3,  0.3), vec3(-1.3,  0.55,  0.3),
        vec3(-1.3, -0.55,  0.3), vec3(-0.55, -1.3,  0.3), vec3( 0.55, -1.3,  0.3), vec3( 1.3, -0.55,  0.3),
        vec3( 1.3,  0.55, -0.3), vec3( 0.55,  1.3, -0.3), vec3(-0.55,  1.3, -0.3), vec3(-1.3,  0.55, -0.3),
        vec3(-1.3, -0.55, -0.3), vec3(-0.55, -1.3, -0.3), vec3( 0.55, -1.3, -0.3), vec3( 1.3, -0.55, -0.3),
    ];
    pub const WHEEL_TRIANGLES: [[usize; 3]; 28] = [
        [0, 1,  2], [0,  2,  3], [0,  3,  4], [0,  4,  5], [0,  5,  6], [0,  6,  7],
        [8, 9, 10], [8, 10, 11], [8, 11, 12], [8, 12, 13], [8, 13, 14], [8, 14, 15],
        [0, 1,  9], [0,  9,  8], [1, 2, 10], [1, 10,  9], [2, 3, 11], [2, 11, 10], [3, 4, 12], [3, 12, 11],
        [4, 5, 13], [4, 13, 12], [5, 6, 14], [5, 14, 13], [6, 7, 15], [6, 15, 14], [7, 0,  8], [7,  8, 15],
    ];
    pub const WHEEL_PLACES: [Vec3; 4] =
        [vec3(-4.7, -1.4, 2.6), vec3(4.4, -1.4, 2.6), vec3(-4.7, -1.4, -2.6), vec3(4.4, -1.4, -2.6)];
}

pub static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let panel =
        |corners: [Vec3; 4], color: Color| Solid::new(&corners, &mesh::PANEL_TRIANGLES, color);
    let mut solids = vec![
        Solid::new(&mesh::BONNET, &mesh::BOX_TRIANGLES, RED),
        Solid::new(&mesh::CAB, &mesh::CAB_TRIANGLES, RED),
        Solid::new(&mesh::HOLD, &mesh::BOX_TRIANGLES, FAINT).with_role(SolidRole::CargoHold),
        panel(mesh::BED_FLOOR, FAINT),
    ];
    solids.extend(mesh::BED_WALLS.map(|wall| panel(wall, BLUE)));
    solids.extend(mesh::WINDOWS.map(|window| panel(window, CYAN)));
    solids.extend(mesh::LAMPS.map(|lamp| panel(lamp, YELLOW).with_role(SolidRole::Trim)));
    for place in mesh::WHEEL_PLACES {
        let outside = Vec3::Z * mesh::WHEEL[0].z.copysign(place.z);
        solids.push(Solid::new(&mesh::WHEEL, &mesh::WHEEL_TRIANGLES, DIM).translated(place));
        solids.push(panel(mesh::HUB, TEXT).translated(place + outside).with_role(SolidRole::Trim));
    }
    Model::new(solids)
});

/// A spot in the bed for each plant of a load. The bed is twice as long as it is wide, and its
/// rows close up as it fills.
pub fn spots(load: usize) -> impl Iterator<Item = Sphere> {
    let abreast = (2..load).find(|abreast| 2 * abreast * abreast >= load).unwrap_or(2);
    let corner = mesh::HOLD[0];
    let radius = corner.z / abreast as f32;
    (0..load).map(move |index| {
        let (row, seat) = ((index / abreast) as f32, (index % abreast) as f32);
        let centre = corner + vec3(2.0 * row + 1.0, 1.0, -2.0 * seat - 1.0) * radius;
        Sphere { centre, radius }
    })
}
