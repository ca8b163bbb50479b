//! Swept collision of a circle against rectangles.

use crate::geometry::{Rect, Vec2};

/// A circle that rounding has left this far inside a surface still bounces off it.
const OVERLAP_TOLERANCE: f32 = 0.01;
/// Contacts this close together count as simultaneous.
const TIE_DISTANCE: f32 = 0.001;

/// The first point of contact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far the circle travels first.
    pub distance: f32,
    /// The surface normal, pointing at the circle.
    pub normal: Vec2,
}

impl Contact {
    /// The lower of two contacts happens first. At the joint of two bricks a face wins over a
    /// corner, so that the joint is as flat as it looks.
    pub fn sort_key(&self) -> f32 {
        let corner = self.normal.x != 0.0 && self.normal.y != 0.0;
        self.distance + if corner { TIE_DISTANCE } else { 0.0 }
    }
}

/// A moving circle.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: Vec2,
    /// A unit vector.
    pub direction: Vec2,
    pub reach: f32,
    pub radius: f32,
}

impl Sweep {
    /// The bounding box of the whole sweep.
    pub fn bounds(&self) -> Rect {
        let to = self.from + self.direction * self.reach;
        Rect { min: self.from.min(to), max: self.from.max(to) }.expand(self.radius + TIE_DISTANCE)
    }

    /// The contact with the infinite wall through `point` that has this `normal`.
    pub fn against_wall(&self, point: Vec2, normal: Vec2) -> Option<Contact> {
        let closing = -self.direction.dot(normal);
        let distance = (((self.from - point).dot(normal) - self.radius) / closing).max(0.0);
        (closing > 0.0 && distance <= self.reach).then_some(Contact { distance, normal })
    }

    /// The first contact with `rect`.
    pub fn against(&self, rect: Rect) -> Option<Contact> {
        if !self.bounds().overlaps(rect) {
            return None;
        }
        let faces = [
            (rect.min, Vec2::NEG_X),
            (rect.min, Vec2::NEG_Y),
            (rect.max, Vec2::X),
            (rect.max, Vec2::Y),
        ];
        let corners = [rect.min, rect.at(1.0, 0.0), rect.at(0.0, 1.0), rect.max];
        let faces =
            faces.into_iter().filter_map(|(point, normal)| self.against_face(rect, point, normal));
        let corners = corners.into_iter().filter_map(|corner| self.against_corner(corner));
        faces.chain(corners).min_by(|a, b| a.sort_key().total_cmp(&b.sort_key()))
    }

    fn against_face(&self, rect: Rect, point: Vec2, normal: Vec2) -> Option<Contact> {
        let outside = (self.from - point).dot(normal) >= self.radius - OVERLAP_TOLERANCE;
        self.against_wall(point, normal).filter(|contact| {
            let centre = self.from + self.direction * contact.distance;
            outside && (centre - rect.nearest(centre)).dot(normal.perp()) == 0.0
        })
    }

    fn against_corner(&self, corner: Vec2) -> Option<Contact> {
        let offset = self.from - corner;
        let closing = -offset.dot(self.direction);
        let miss = offset.perp_dot(self.direction);
        let half_chord_squared = self.radius * self.radius - miss * miss;
        if closing <= 0.0 || half_chord_squared <= 0.0 {
            return None;
        }
        let distance = (closing - half_chord_squared.sqrt()).max(0.0);
        let normal = (offset + self.direction * distance).try_normalize()?;
        (distance <= self.reach).then_some(Contact { distance, normal })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;
    use crate::rng::Rng;

    const RECT: Rect = Rect::new(100.0, 100.0, 32.0, 20.0);

    #[test]
    fn corners_are_round() {
        let towards =
            |from| Sweep { from, direction: vec2(1.0, -1.0).normalize(), reach: 99.0, radius: 8.0 };
        assert_eq!(towards(vec2(80.0, 108.0)).against(RECT), None, "it passes the corner by 8.5");
        let head_on = towards(vec2(80.0, 140.0)).against(RECT).unwrap();
        assert!(head_on.normal.abs_diff_eq(vec2(-1.0, 1.0).normalize(), 1e-4));
    }

    #[test]
    fn a_sweep_agrees_with_small_steps() {
        let mut rng = Rng::for_rules(1);
        let mut touches = 0;
        for _ in 0..5000 {
            let from = RECT.centre() + rng.direction() * rng.between(28.0..50.0);
            let sweep = Sweep { from, direction: rng.direction(), reach: 60.0, radius: 8.0 };
            let clearance = |distance: f32| {
                let centre = from + sweep.direction * distance;
                centre.distance(RECT.nearest(centre)) - sweep.radius
            };
            let contact = sweep.against(RECT);
            let free = contact.map_or(sweep.reach, |contact| contact.distance);
            assert!(
                (0..=200).all(|step| clearance(free * step as f32 / 200.0) > -0.01),
                "{sweep:?}"
            );
            if contact.is_some() {
                touches += 1;
                assert!(clearance(free).abs() < 0.01, "{sweep:?}");
            }
        }
        assert!(touches > 500);
    }
}
