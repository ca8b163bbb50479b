//! What the detailed picture and the simplified one have in common.

use crate::games::asteroids::rules::alien::Alien;
use crate::games::asteroids::rules::rock::Rock;
use crate::games::asteroids::rules::ship::Ship;
use crate::games::asteroids::rules::shot::{Shot, Side};
use crate::scene::{Color, palette};

/// How far ahead of the ship's centre the dots of its sight are.
pub const SIGHT: [f32; 3] = [48.0, 72.0, 96.0];
pub const SHIELD_RADIUS: f32 = 33.0;

/// The objects to draw, in play or in the guide.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actors<'a> {
    pub rocks: &'a [Rock],
    pub shots: &'a [Shot],
    pub alien: Option<Alien>,
    pub ship: Option<Ship>,
    pub ticks: u32,
}

pub fn shot_color(shot: &Shot) -> Color {
    match shot.side {
        Side::Player => palette::YELLOW,
        Side::Alien => palette::GREEN,
    }
}
