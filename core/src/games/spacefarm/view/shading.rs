//! Turns a solid into shapes.
//!
//! Its silhouette is one outlined face, which is all that a terminal needs in order to hide what
//! lies behind. Shaded facets go over that as decoration, and then the creases.

use glam::{Quat, Vec3, vec3};

use super::camera::Camera;
use super::models::{Solid, SolidRole};
use crate::games::spacefarm::rules::field::Sphere;
use crate::geometry::{Rect, Vec2};
use crate::scene::{Color, Face, Geometry, Scene, palette};

/// Where the light comes from, in the camera's axes, so that nothing is ever met in shadow.
const LIGHT: Vec3 = vec3(-0.6, 0.53, 0.6);
const AMBIENT_LIGHT: f32 = 0.42;
const SUN_LIGHT: f32 = 0.34;
const HEADLAMP_LIGHT: f32 = 0.22;
const CREASE_WIDTH: f32 = 1.0;
const CREASE_OPACITY: f32 = 0.7;
/// Outlines switch to the flash colour at this level, since a fade costs a terminal many bytes.
const OUTLINE_FLASH: f32 = 0.3;
/// An edge this near a side of the frame was made by clipping.
const ON_FRAME: f32 = 0.1;

/// Where a model is in the world.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub place: Vec3,
    pub rotation: Quat,
    pub scale: f32,
}

impl Pose {
    /// The pose in which a model of radius 1 fills `sphere`, turned left by this much.
    pub fn filling(sphere: Sphere, radians: f32) -> Self {
        Self {
            place: sphere.centre,
            rotation: Quat::from_rotation_y(radians),
            scale: sphere.radius,
        }
    }

    pub fn to_world(self, place: Vec3) -> Vec3 {
        self.place + self.rotation * place * self.scale
    }

    pub fn to_model(self, place: Vec3) -> Vec3 {
        self.rotation.inverse() * (place - self.place) / self.scale
    }
}

/// How much of a solid is drawn in outline. Too many lines in too few dots turn to mush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// None: it is all decoration.
    Shaded,
    /// Its silhouette, in this colour and not its own.
    Monochrome(Color),
    Silhouette,
    /// Its silhouette and its creases.
    Creased,
}

/// How a solid is painted.
#[derive(Clone, Copy, Debug)]
pub struct Material {
    pub detail: Detail,
    /// How far its silhouette glows. At zero the window draws no line around it.
    pub glow: f32,
    /// How far it is lit up, from 0 to 1.
    pub flash: f32,
}

impl Material {
    pub const SHADED: Self = Self { detail: Detail::Shaded, glow: 0.0, flash: 0.0 };
}

pub fn solid(solid: &Solid, pose: Pose, material: Material, camera: &Camera, scene: &mut Scene) {
    let Material { detail, glow, flash } = material;
    let eye = pose.to_model(camera.eye);
    let seen: Vec<Vec3> =
        solid.vertices.iter().map(|&at| camera.local_position(pose.to_world(at))).collect();
    let (sun, headlamp) =
        ((camera.to_camera * pose.rotation).inverse() * LIGHT, eye.normalize_or_zero());
    let facing = solid.facets.iter().filter(|facet| solid.shows(facet, eye));
    let faces = facing.map(|facet| {
        let light = AMBIENT_LIGHT
            + SUN_LIGHT * facet.normal.dot(sun)
            + HEADLAMP_LIGHT * facet.normal.dot(headlamp);
        let corners = camera.polygon(facet.corners.iter().map(|&corner| seen[corner]).collect());
        Face { corners, outlined: 0, light: light + (1.0 - light) * flash * 0.7 }
    });
    let faces: Vec<Face> = faces.filter(|face| !face.corners.is_empty()).collect();
    if faces.is_empty() {
        return;
    }

    let outline_color = match detail {
        _ if flash >= OUTLINE_FLASH => palette::YELLOW,
        Detail::Monochrome(outline_color) => outline_color,
        _ => solid.color,
    };
    if detail != Detail::Shaded && solid.role == SolidRole::Body {
        let silhouette = Geometry::Face(silhouette(&faces, camera.frame));
        scene.add(silhouette, outline_color).glowing(glow);
    }
    let color = solid.color.mix(palette::YELLOW, flash * 0.6);
    for face in faces {
        scene.add(Geometry::Face(face), color).decorative();
    }
    if detail == Detail::Creased && solid.role == SolidRole::Body {
        let inner = (solid.creases.iter())
            .filter(|crease| crease.facets.iter().all(|&at| solid.shows(&solid.facets[at], eye)));
        for [from, to] in
            inner.filter_map(|crease| camera.segment(crease.ends.map(|end| seen[end])))
        {
            scene.line(from, to, CREASE_WIDTH, outline_color).faded(CREASE_OPACITY);
        }
    }
}

/// The convex hull of some faces, outlined except where the frame has cut it.
fn silhouette(faces: &[Face], frame: Rect) -> Face {
    let mut points: Vec<Vec2> = faces.iter().flat_map(|face| &face.corners).copied().collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    points.dedup();
    let mut corners = half_hull(points.iter().copied());
    corners.extend(half_hull(points.iter().rev().copied()));

    let sides_touched = |corner: Vec2| {
        let near = |side: Vec2| (corner - side).abs().cmplt(Vec2::splat(ON_FRAME)).bitmask();
        near(frame.min) | near(frame.max) << 2
    };
    let edges = corners.iter().zip(corners.iter().cycle().skip(1)).zip(0..u32::BITS);
    let outlined = edges
        .filter(|&((&from, &to), _)| sides_touched(from) & sides_touched(to) == 0)
        .fold(0, |bits, (_, edge)| bits | 1 << edge);
    Face { corners, outlined, light: AMBIENT_LIGHT }
}

/// One side of the hull of sorted points, without its last corner.
fn half_hull(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for point in points {
        while let [.., a, b] = chain[..]
            && (b - a).perp_dot(point - a) <= 0.0
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
