//! How the model chooses its shot. It pictures each as far as the first thing that it would hit.

use dotcade_core::geometry::{Rect, Vec2, vec2};

use super::sight::{BALL_RADIUS, CATCH_Y, Glance, fold};

const OFFSETS_TRIED: usize = 3;
/// The share of each half of the paddle that does not steer.
const MIRROR_SHARE: f32 = 1.0 / 3.0;
const STEER_DEGREES: [f32; 2] = [15.0, 62.0];
/// The height of a ball's centre as it meets the ceiling.
const CEILING_Y: f32 = 28.0;
/// A shot this much longer is worth it for one more brick.
const DISTANCE_PER_BRICK: f32 = 200.0;

const WORTH_OF_A_MISS: f32 = -5.0;
/// How far off it expects to be, as a share of half the paddle.
const SLIP: f32 = 0.14;

/// Where on the paddle, from `-safest` to `safest`, to take a ball at `x`. If the wall `hangs`, it
/// is the shot that drops most, and otherwise the shortest.
pub fn offset_for(seen: &Glance, x: f32, safest: f32, hangs: bool) -> f32 {
    let outward = |step: usize| step as f32 / OFFSETS_TRIED as f32;
    let offsets =
        (1..=OFFSETS_TRIED).map(|step| MIRROR_SHARE + (safest - MIRROR_SHARE) * outward(step));
    let worth = |offset: f32| {
        let [inner, tip] = STEER_DEGREES;
        let degrees = inner + (tip - inner) * (offset.abs() - MIRROR_SHARE) / (1.0 - MIRROR_SHARE);
        let direction = Vec2::from_angle(degrees.copysign(offset).to_radians()).rotate(Vec2::NEG_Y);
        let (brick, distance) = first_brick(seen, x, direction)?;
        let dropped = if hangs { dropped_by(&seen.bricks, brick) } else { 0 };
        Some(dropped as f32 - distance / DISTANCE_PER_BRICK)
    };
    // It knows that it errs, and so likes a shot whose neighbours are good too.
    let safe_worth = |offset: f32| {
        let near = [-1.0, 0.0, 1.0]
            .map(|side| (offset.abs() + side * SLIP).max(MIRROR_SHARE).copysign(offset));
        (near.map(|offset| worth(offset).unwrap_or(WORTH_OF_A_MISS)).iter().sum::<f32>(), offset)
    };
    let shots = offsets.flat_map(|offset| [offset, -offset]).map(safe_worth);
    shots.max_by(|(a, _), (b, _)| a.total_cmp(b)).map_or(0.0, |(_, offset)| offset)
}

/// The index of the brick that a shot from `x` meets before any wall, and how far it goes first.
fn first_brick(seen: &Glance, x: f32, direction: Vec2) -> Option<(usize, f32)> {
    for distance in (1u16..).map(|step| f32::from(step) * BALL_RADIUS) {
        let unfolded = vec2(x, CATCH_Y) + direction * distance;
        let place = vec2(fold(unfolded.x), CEILING_Y + (unfolded.y - CEILING_Y).abs());
        let is_hit =
            |it: &Rect| it.nearest(place).distance_squared(place) < BALL_RADIUS * BALL_RADIUS;
        if let Some(brick) = seen.bricks.iter().position(is_hit) {
            return Some((brick, distance));
        } else if place.y > CATCH_Y || seen.walls.iter().any(is_hit) {
            break;
        }
    }
    None
}

/// How many other bricks hang from the top row only through the one with index `cut`.
fn dropped_by(bricks: &[Rect], cut: usize) -> usize {
    let mut loose = bricks.to_vec();
    loose.remove(cut);
    let mut held: Vec<Rect> =
        loose.extract_if(.., |brick| brick.min.y == bricks[0].min.y).collect();
    while let Some(holder) = held.pop() {
        let reach = [vec2(2.0, -2.0), vec2(-2.0, 2.0)]
            .map(|by| Rect { min: holder.min - by, max: holder.max + by });
        held.extend(loose.extract_if(.., |brick| reach.iter().any(|side| side.overlaps(*brick))));
    }
    loose.len()
}
