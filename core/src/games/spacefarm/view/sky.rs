//! What is too far off to reach: haze, stars, a ringed planet and the floor. None of it is essential.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Quat, Vec3, vec3};

use super::camera::{self, Camera};
use super::models::Solid;
use super::shading::{self, Material, Pose};
use crate::games::spacefarm::rules::field::DEPTH_METRES;
use crate::geometry::Vec2;
use crate::rng::Rng;
use crate::scene::{Color, Face, Geometry, Role, Scene, palette};

const STAR_COUNT: usize = 900;
const STAR_COLORS: [Color; 4] = [palette::TEXT, palette::DIM, palette::BLUE, palette::PINK];
const HAZE: Color = Color::hex(0x7a2288);
const HORIZON: Color = Color::hex(0xd75fd7);
/// A direction whose slope is less than this lies on the horizon.
const ON_HORIZON: f32 = 1e-4;
const HAZE_BANDS: usize = 20;
/// How far above and below the horizon the haze reaches, as a slope.
const HAZE_REACH: f32 = 0.42;
/// The way to each world, its radius from one metre away, its colour and whether it has rings.
const WORLDS: [(Vec3, f32, Color, bool); 3] = [
    (vec3(-0.75, 0.09, -0.66), 0.07, Color::hex(0x7d55b0), true),
    (vec3(-0.45, 0.3, 0.84), 0.06, Color::hex(0x4670a8), false),
    (vec3(0.96, 0.2, -0.18), 0.14, Color::hex(0x964878), false),
];
const RING_TILT_RADIANS: [f32; 2] = [0.55, -0.12];
/// The inner and outer radius of each ring, in the planet's own.
const RINGS: [[f32; 2]; 2] = [[1.35, 1.7], [1.78, 2.0]];
const RING_PIECES: usize = 32;
const FLOOR_CELL_METRES: f32 = 22.0;
/// How many cells the floor reaches each way from under the eye.
const FLOOR_CELLS: i32 = 7;

static STARS: LazyLock<[Vec3; STAR_COUNT]> = LazyLock::new(|| {
    let mut rng = Rng::for_cosmetics(1);
    [(); STAR_COUNT].map(|()| {
        let y = rng.between(-1.0..1.0);
        let way = rng.direction() * (1.0 - y * y).sqrt();
        vec3(way.x, y, way.y)
    })
});

static GLOBES: LazyLock<[Solid; WORLDS.len()]> = LazyLock::new(|| {
    let latitudes = (-4..=4).map(|step| Vec2::from_angle(TAU * step as f32 / 20.0));
    let profile: Vec<(f32, f32)> =
        [(0.0, -1.0)].into_iter().chain(latitudes.map(Into::into)).chain([(0.0, 1.0)]).collect();
    WORLDS.map(|(_, _, color, _)| Solid::lathe(16, &profile, color))
});

pub fn draw(camera: &Camera, scene: &mut Scene) {
    haze(camera, scene);
    for (index, &star) in STARS.iter().enumerate() {
        if let Some(place) = camera.point(camera.to_camera * star) {
            let (radius, glow) = if index % 13 == 0 { (1.1, 4.0) } else { (0.6, 0.0) };
            let opacity = if star.y > 0.0 { 0.75 } else { 0.3 };
            let color = STAR_COLORS[index % STAR_COLORS.len()];
            let role = if glow > 0.0 && star.y > 0.0 { Role::Detail } else { Role::Decoration };
            scene.disc(place, radius, color).glowing(glow).faded(opacity).with_role(role);
        }
    }
    let [forward, sideways] = RING_TILT_RADIANS;
    let rotation = Quat::from_rotation_z(sideways) * Quat::from_rotation_x(forward);
    for ((way, scale, _, ringed), globe) in WORLDS.into_iter().zip(&*GLOBES) {
        let pose = Pose { place: camera.eye + way, rotation, scale };
        if ringed {
            rings(pose, false, camera, scene);
        }
        shading::solid(globe, pose, Material::SHADED, camera, scene);

        if ringed {
            rings(pose, true, camera, scene);
        }
    }
}

/// Bands along the horizon, which tell which way is up.
fn haze(camera: &Camera, scene: &mut Scene) {
    let up = camera.to_camera * Vec3::Y;
    let screen = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(across, down)| {
        let place = (camera.frame.at(across, down) - camera.centre) / camera.focal_length;
        vec3(place.x, -place.y, -1.0)
    });
    for band in 0..HAZE_BANDS {
        let [near, far] = [band, band + 1].map(|edge| edge as f32 / HAZE_BANDS as f32);
        for (side, strength) in [(up, 0.8), (-up, 0.45)] {
            let strip = camera::clip_polygon(&screen, side.extend(-near * near * HAZE_REACH));
            let strip = camera::clip_polygon(&strip, (-side).extend(far * far * HAZE_REACH));
            let corners = strip.into_iter().map(|corner| camera.project(corner)).collect();
            patch(
                corners,
                HAZE,
                strength * (1.0 - near) * (1.0 - near * near),
                Role::Detail,
                scene,
            );
        }
    }
    // The horizon is where the edge of the screen crosses from above the eye to below it.
    let sky = camera::clip_polygon(&screen, up.extend(0.0));
    let mut ends = sky.into_iter().filter(|corner| corner.dot(up).abs() < ON_HORIZON);
    if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
        scene.line(camera.project(from), camera.project(to), 1.0, HORIZON).faded(0.5).as_detail();
    }
}

/// The half of the rings that is before the planet, or the half that is behind it.
fn rings(planet: Pose, before: bool, camera: &Camera, scene: &mut Scene) {
    let eye = planet.to_model(camera.eye);
    for piece in 0..RING_PIECES {
        let [from, to] = [piece, piece + 1]
            .map(|edge| Quat::from_rotation_y(TAU * edge as f32 / RING_PIECES as f32) * Vec3::X);
        if (from.dot(eye) > 0.0) != before {
            continue;
        }
        for [inner, outer] in RINGS {
            let corners = [from * inner, to * inner, to * outer, from * outer];
            let seen = corners.map(|corner| camera.local_position(planet.to_world(corner)));
            patch(camera.polygon(seen.to_vec()), palette::VIOLET, 0.4, Role::Decoration, scene);
        }
    }
}

fn patch(corners: Vec<Vec2>, color: Color, opacity: f32, role: Role, scene: &mut Scene) {
    if !corners.is_empty() {
        let face = Face { corners, outlined: 0, light: 1.0 };
        scene.add(Geometry::Face(face), color).faded(opacity).with_role(role);
    }
}

/// A grid under the field, which fades with distance.
pub fn floor(camera: &Camera, scene: &mut Scene) {
    let under_eye = (camera.eye / FLOOR_CELL_METRES).round();
    let cells = || -FLOOR_CELLS..=FLOOR_CELLS;
    for (x, z) in cells().flat_map(|x| cells().map(move |z| (x as f32, z as f32))) {
        let corner = ((under_eye + vec3(x, 0.0, z)) * FLOOR_CELL_METRES).with_y(-DEPTH_METRES);
        for step in [Vec3::X, Vec3::Z].map(|way| way * FLOOR_CELL_METRES) {
            let away = (corner + step / 2.0 - camera.eye).with_y(0.0).length();
            let nearness = 1.0 - away / (FLOOR_CELLS as f32 * FLOOR_CELL_METRES);
            let ends = [corner, corner + step].map(|end| camera.local_position(end));
            if nearness > 0.0
                && let Some([from, to]) = camera.segment(ends)
            {
                scene.line(from, to, 1.0, palette::VIOLET).faded(0.7 * nearness).as_detail();
            }
        }
    }
}
