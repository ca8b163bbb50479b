//! A rival for battles: the autopilot, with a slower hand that errs.

use super::autopilot::{self, Plan};
use super::rules::{State, paddle};
use crate::game::BotSkill;
use crate::geometry::vec2;
use crate::input::Input;
use crate::rng::Rng;
use crate::time::TICK_SECONDS;

/// How far from its middle it may catch a ball, as a share of the paddle's width.
const SAFE_REACH: f32 = 0.45;
/// How far from a ball it stands when it misses, in the same measure.
const MISS_DISTANCE: f32 = 0.75;

struct Handicap {
    /// The most that its aim is off, as a share of the paddle's width.
    aim_error: f32,
    /// The chance that it misses a ball.
    miss_chance: f32,
    /// The top speed of its paddle.
    speed_per_second: f32,
}

impl Handicap {
    fn of(skill: BotSkill) -> Self {
        match skill {
            BotSkill::Easy => Self { aim_error: 0.5, miss_chance: 0.14, speed_per_second: 400.0 },
            BotSkill::Medium => Self { aim_error: 0.3, miss_chance: 0.05, speed_per_second: 560.0 },
            BotSkill::Hard => Self { aim_error: 0.1, miss_chance: 0.0, speed_per_second: 900.0 },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    rng: Rng,
    plan: Option<Plan>,
    /// How far from the right place it stands for the present ball.
    error: f32,
    will_miss: bool,
}

impl Bot {
    /// Bots with different seeds play one field differently.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::for_cosmetics(seed), plan: None, error: 0.0, will_miss: false }
    }

    pub fn input(&mut self, game: &State, skill: BotSkill) -> Input {
        let (Handicap { aim_error, miss_chance, speed_per_second }, width) =
            (Handicap::of(skill), game.paddle.width);
        if self.plan.is_none() {
            self.error = self.rng.between(-aim_error..aim_error) * width;
            self.will_miss = self.rng.chance(miss_chance);
        }
        let aimed = autopilot::target(game, &mut self.plan) + self.error;
        let target = match self.plan {
            None => aimed,
            Some(Plan { landing, .. }) if self.will_miss => {
                landing + (MISS_DISTANCE * width).copysign(self.error)
            }
            Some(Plan { landing, .. }) => {
                aimed.clamp(landing - SAFE_REACH * width, landing + SAFE_REACH * width)
            }
        };
        let (way, step) = (target - game.paddle.x, speed_per_second * TICK_SECONDS);
        Input::default().dragging(vec2(game.paddle.x + way.clamp(-step, step), paddle::TOP))
    }
}
