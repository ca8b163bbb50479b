//! The polygons that are used for both drawing and collisions.

use crate::geometry::Vec2;

/// A closed polygon around a thing's centre. It need not be convex.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub corners: Vec<Vec2>,
}

impl Outline {
    /// These corners, turned by `angle` radians and scaled.
    pub fn new(corners: &[Vec2], angle: f32, scale: f32) -> Self {
        let turn = Vec2::from_angle(angle) * scale;
        Self { corners: corners.iter().map(|&corner| turn.rotate(corner)).collect() }
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&from, &to)| [from, to])
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let passes_right = |&[a, b]: &[Vec2; 2]| {
            (a.y > point.y) != (b.y > point.y)
                && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        self.edges().filter(passes_right).count() % 2 == 1
    }

    /// Whether a disc touches it anywhere along `path`.
    pub fn is_swept_by(&self, path: [Vec2; 2], radius: f32) -> bool {
        self.contains(path[0]) || self.edges().any(|edge| gap(edge, path) <= radius)
    }

    /// Whether it touches `other`, whose centre is at `offset` from its own.
    pub fn touches(&self, other: &Self, offset: Vec2) -> bool {
        other.edges().any(|edge| self.is_swept_by(edge.map(|end| end + offset), 0.0))
            || self.corners.iter().any(|&corner| other.contains(corner - offset))
    }
}

/// How far `point` is from the nearest point of a segment.
pub fn distance_to(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
    point.distance(from + along * share.clamp(0.0, 1.0))
}

/// How far apart two segments are.
fn gap(a: [Vec2; 2], b: [Vec2; 2]) -> f32 {
    let parts = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        let [one, other] = ends.map(|end| (to - from).perp_dot(end - from));
        one * other < 0.0
    };
    if parts(a, b) && parts(b, a) {
        return 0.0;
    }
    let ends = [(a[0], b), (a[1], b), (b[0], a), (b[1], a)];
    ends.into_iter().map(|(end, segment)| distance_to(end, segment)).fold(f32::INFINITY, f32::min)
}
