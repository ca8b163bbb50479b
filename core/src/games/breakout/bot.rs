//! A rival for battles: the autopilot, with a slower hand that errs.

use super::autopilot::{self, Plan};
use super::rules::{State, paddle};
use crate::game::BotSkill;
use crate::geometry::vec2;
use crate::input::Input;
use crate::rng::Rng;
use crate::time::TICK_SECONDS;

#[derive(Clone, Debug)]
pub struct Bot {
    rng: Rng,
    plan: Option<Plan>,
    /// How far from the right place it stands for the present ball.
    error: f32,
}

/// The most that it errs by as a share of the paddle's width, and its top speed in units a second.
fn handicap(skill: BotSkill) -> (f32, f32) {
    match skill {
        BotSkill::Easy => (0.55, 420.0),
        BotSkill::Medium => (0.34, 600.0),
        BotSkill::Hard => (0.16, 900.0),
    }
}

impl Bot {
    /// Bots with different seeds play one field differently.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::for_cosmetics(seed), plan: None, error: 0.0 }
    }

    pub fn input(&mut self, game: &State, skill: BotSkill) -> Input {
        let (most_error, speed) = handicap(skill);
        if self.plan.is_none() {
            self.error = self.rng.between(-most_error..most_error) * game.paddle.width;
        }
        let way = autopilot::target(game, &mut self.plan) + self.error - game.paddle.x;
        let step = speed * TICK_SECONDS;
        Input::default().dragging(vec2(game.paddle.x + way.clamp(-step, step), paddle::TOP))
    }
}
