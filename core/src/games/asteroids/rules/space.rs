//! The wrap-around field, and bodies that drift in it.

use crate::game::Checksum;
use crate::geometry::{Vec2, WORLD, vec2};

const SIZE: Vec2 = WORLD.size();

/// A position, wrapped into the field.
pub fn wrap(place: Vec2) -> Vec2 {
    // `floor` and `round` are slow library calls, and these two functions are most of a tick.
    let laps = |share: f32| if (0.0..1.0).contains(&share) { 0.0 } else { libm::floorf(share) };
    place - SIZE * (place / SIZE).map(laps)
}

/// The shortest way from one place to another, which may cross an edge.
pub fn shortest_offset(from: Vec2, to: Vec2) -> Vec2 {
    let direct = to - from;
    let laps = |share: f32| if share.abs() < 0.5 { 0.0 } else { libm::roundf(share) };
    direct - SIZE * (direct / SIZE).map(laps)
}

/// The positions, up to four, at which to draw something of this radius across the edges.
pub fn wrapped_copies(at: Vec2, reach: f32) -> impl Iterator<Item = Vec2> {
    let at = wrap(at);
    let across = SIZE * (WORLD.centre() - at).signum();
    [Vec2::ZERO, vec2(across.x, 0.0), vec2(0.0, across.y), across]
        .into_iter()
        .map(move |shift| at + shift)
        .filter(move |&image| WORLD.expand(reach).contains(image))
}

/// Where a thing is, and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub at: Vec2,
    /// In units a second.
    pub velocity: Vec2,
}

impl Body {
    /// This body after drifting for `seconds`.
    pub fn after(self, seconds: f32) -> Self {
        Self { at: wrap(self.at + self.velocity * seconds), ..self }
    }

    /// This body as seen from `other`, by the shortest way.
    pub fn seen_from(self, other: Self) -> Self {
        Self { at: shortest_offset(other.at, self.at), velocity: self.velocity - other.velocity }
    }

    pub fn check(self, sum: &mut Checksum) -> &mut Checksum {
        sum.vector(self.at).vector(self.velocity)
    }
}
