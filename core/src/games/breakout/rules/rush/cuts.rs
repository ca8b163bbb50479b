//! Cutting pieces loose, and what that pays.

use crate::games::breakout::rules::ball::{self, Ball};
use crate::games::breakout::rules::{Capsule, Event, Obstacle, State, paddle};
use crate::geometry::Vec2;

const POINTS_PER_SQUARED_BRICK: u32 = 5;
/// A cut is clean if it is a ball's first hit since the paddle, and drops this many bricks.
const CLEAN_CUT_BRICKS: usize = 4;
const MAX_MULTIPLIER: u32 = 15;
const MAX_NUDGE_DEGREES: u8 = 12;

/// What a piece of this many bricks pays as it falls, before the multiplier.
pub fn fall_points(bricks: usize) -> u32 {
    (bricks * (bricks + 1)) as u32 * POINTS_PER_SQUARED_BRICK
}

impl State {
    /// Lets fall every brick that is no longer joined to the ceiling.
    pub(in crate::games::breakout::rules) fn drop_loose_bricks(&mut self) {
        let loose = self.wall.loose_cells();
        let Some(rush) = &mut self.rush else { return };
        let is_first_hit = std::mem::take(&mut rush.is_shot_fresh);
        let is_clean = is_first_hit && loose.len() >= CLEAN_CUT_BRICKS;
        if is_clean {
            rush.multiplier = (rush.multiplier + 1).min(MAX_MULTIPLIER);
        }
        if loose.is_empty() {
            return;
        }
        rush.biggest_fall = rush.biggest_fall.max(loose.len());
        let answer = rush.versus.as_mut().map(|versus| versus.answer(loose.len(), is_clean));
        let mut middle = Vec2::ZERO;
        for &cell in &loose {
            let at = self.wall.layout.rect(cell).centre();
            middle += at / loose.len() as f32;
            self.events.extend(self.wall.remove(cell).map(|brick| Event::Loosened(at, brick)));
            self.capsules.extend(self.wall.take_bonus(cell).map(|bonus| Capsule::new(bonus, at)));
        }
        let points = self.add_points(fall_points(loose.len()));
        self.events.push(Event::Fell { at: middle, bricks: loose.len(), points, is_clean });
        if let Some((cancelled, sent)) = answer.filter(|&answer| answer != (0, 0)) {
            self.events.push(Event::Answered { at: middle, cancelled, sent });
        }
    }

    /// The paddle has just returned the ball with this index. A shot that it steered is nudged
    /// onto a clean cut that it would narrowly miss, since nobody can aim to a degree.
    pub(in crate::games::breakout::rules) fn aim_shot(&mut self, index: usize) {
        let Some(rush) = &mut self.rush else { return };
        rush.is_shot_fresh = true;
        let ball = self.flights[index].ball;
        if self.paddle.offset(&ball).abs() <= paddle::MIRROR_SHARE {
            return;
        }
        let nudges = (0..=MAX_NUDGE_DEGREES)
            .flat_map(|degrees| [1.0, -1.0].map(|side| side * f32::from(degrees)));
        let nudged = |degrees: f32| Ball {
            direction: ball::within_limits(
                Vec2::from_angle(degrees.to_radians()).rotate(ball.direction),
            ),
            ..ball
        };
        if let Some(shot) = nudges.map(nudged).find(|&shot| self.would_cut_cleanly(shot)) {
            self.flights[index].ball = shot;
        }
    }

    fn would_cut_cleanly(&self, mut ball: Ball) -> bool {
        const REACH: f32 = 1200.0;
        while let Some((contact, obstacle)) = self.first_contact(&ball, REACH) {
            match obstacle {
                Obstacle::Brick(cell) => return self.wall.hanging_from(cell) >= CLEAN_CUT_BRICKS,
                Obstacle::Side if contact.normal.y == 0.0 => {
                    ball.at += ball.direction * contact.distance;
                    ball.bounce(contact.normal);
                }
                _ => break,
            }
        }
        false
    }
}
