//! Perspective and clipping.

use glam::{Quat, Vec3, Vec4, vec3};

use crate::games::spacefarm::rules::field::Sphere;
use crate::geometry::{Rect, Vec2, vec2};

/// Whatever is nearer than this is cut away.
const NEAR_METRES: f32 = 0.2;

/// A camera, and the part of the screen that its picture fills.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub eye: Vec3,
    /// Rotates the world's axes to the camera's.
    pub to_camera: Quat,
    /// Where on the screen it looks.
    pub centre: Vec2,
    /// How large on the screen a metre is, one metre away.
    pub focal_length: f32,
    pub frame: Rect,
    /// The near plane and the frame's four, in the camera's axes, each facing inward.
    planes: [Vec4; 5],
}

impl Camera {
    pub fn new(eye: Vec3, orientation: Quat, centre: Vec2, focal_length: f32, frame: Rect) -> Self {
        let (min, max) = (frame.min - centre, frame.max - centre);
        let side = |x: f32, y: f32, z: f32| vec3(x, y, z).normalize().extend(0.0);
        let planes = [
            Vec3::NEG_Z.extend(-NEAR_METRES),
            side(focal_length, 0.0, min.x),
            side(-focal_length, 0.0, -max.x),
            side(0.0, -focal_length, min.y),
            side(0.0, focal_length, -max.y),
        ];
        Self { eye, to_camera: orientation.inverse(), centre, focal_length, frame, planes }
    }

    /// A camera that looks at the origin from this far away, after turning left and then down.
    pub fn orbiting(distance: f32, [left, down]: [f32; 2], focal_length: f32, frame: Rect) -> Self {
        let orientation = Quat::from_rotation_y(left) * Quat::from_rotation_x(-down);
        Self::new(
            orientation * Vec3::Z * distance,
            orientation,
            frame.centre(),
            focal_length,
            frame,
        )
    }

    /// Converts a world position to camera space, which the other methods take.
    pub fn local_position(&self, place: Vec3) -> Vec3 {
        self.to_camera * (place - self.eye)
    }

    /// Projects a point in front of the camera to the screen, without clipping.
    pub fn project(&self, seen: Vec3) -> Vec2 {
        self.centre + vec2(seen.x, -seen.y) * self.focal_length / -seen.z
    }

    /// Projects a point, if it is in view.
    pub fn point(&self, seen: Vec3) -> Option<Vec2> {
        self.planes.iter().all(|&plane| height(plane, seen) >= 0.0).then(|| self.project(seen))
    }

    /// Clips and projects a line segment.
    pub fn segment(&self, mut ends: [Vec3; 2]) -> Option<[Vec2; 2]> {
        for plane in self.planes {
            match ends.map(|end| height(plane, end) >= 0.0) {
                [true, true] => {}
                [true, false] => ends[1] = crossing(plane, ends[0], ends[1]),
                [false, true] => ends[0] = crossing(plane, ends[1], ends[0]),
                [false, false] => return None,
            }
        }
        Some(ends.map(|end| self.project(end)))
    }

    /// Clips and projects a convex polygon. The result may be empty.
    pub fn polygon(&self, mut corners: Vec<Vec3>) -> Vec<Vec2> {
        for plane in self.planes {
            if corners.iter().any(|&corner| height(plane, corner) < 0.0) {
                corners = clip_polygon(&corners, plane);
            }
        }
        corners.into_iter().map(|corner| self.project(corner)).collect()
    }

    /// Whether any of a sphere in the world may be in view.
    pub fn is_in_frustum(&self, sphere: Sphere) -> bool {
        let centre = self.local_position(sphere.centre);
        self.planes.iter().all(|&plane| height(plane, centre) > -sphere.radius)
    }

    /// About how large a sphere in the world looks. Turning the camera does not change it.
    pub fn apparent_radius(&self, sphere: Sphere) -> f32 {
        sphere.radius * self.focal_length / sphere.centre.distance(self.eye).max(NEAR_METRES)
    }
}

/// The part of a convex polygon that is on the inner side of a plane.
pub fn clip_polygon(corners: &[Vec3], plane: Vec4) -> Vec<Vec3> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        match [from, to].map(|end| height(plane, end) >= 0.0) {
            [true, true] => kept.push(from),
            [true, false] => kept.extend([from, crossing(plane, from, to)]),
            [false, true] => kept.push(crossing(plane, to, from)),
            [false, false] => {}
        }
    }
    kept
}

fn height(plane: Vec4, place: Vec3) -> f32 {
    plane.dot(place.extend(1.0))
}

/// Measured from the inside, so that two faces agree on where the edge that they share is cut.
fn crossing(plane: Vec4, inside: Vec3, outside: Vec3) -> Vec3 {
    let (above, below) = (height(plane, inside), height(plane, outside));
    inside.lerp(outside, above / (above - below))
}
