//! Bonuses as they fall, and what catching one does.

use super::bonus::{self, Bonus, Effect};
use super::capsule::{Capsule, FALL_SPEED_PER_SECOND};
use super::event::Event;
use super::state::State;
use super::timers::Timers;
use super::weapons::SHOTS_PER_GUN;
use crate::time::{TICK_SECONDS, ticks};

const MAGNET_SPEED_PER_SECOND: f32 = 50.0;
const WIDTH_STEP: f32 = 18.0;
const EXTRA_TIME_TICKS: u32 = ticks(7.0);

impl State {
    pub(super) fn move_capsules(&mut self) {
        if self.capsules.is_empty() || !self.is_live() {
            return;
        }
        let paddle = self.paddle.rect();
        for Capsule { bonus, at } in &mut self.capsules {
            at.y += FALL_SPEED_PER_SECOND * TICK_SECONDS;
            let magnet =
                if bonus.is_harmful() { Effect::HarmfulMagnet } else { Effect::HelpfulMagnet };
            if self.timers.has(magnet) {
                let step = MAGNET_SPEED_PER_SECOND * TICK_SECONDS;
                at.x += (self.paddle.x - at.x).clamp(-step, step);
            }
        }
        self.capsules.retain(|capsule| capsule.rect().min.y <= paddle.max.y);
        if self.paddle_is_solid() {
            let touching = |capsule: &mut Capsule| capsule.rect().overlaps(paddle);
            let caught: Vec<Capsule> = self.capsules.extract_if(.., touching).collect();
            for capsule in caught {
                self.catch(capsule);
            }
        }
    }

    pub(super) fn catch(&mut self, Capsule { bonus, at }: Capsule) {
        if bonus != Bonus::Random {
            self.events.push(Event::Caught(at, bonus));
        }
        match bonus {
            Bonus::Points(points) => drop(self.add_points(points.into())),
            Bonus::Timed(effect) => {
                self.timers.start(effect);
                if effect == Effect::Gun {
                    self.gun.stock = SHOTS_PER_GUN;
                }
            }
            Bonus::Wider => self.widen(WIDTH_STEP),
            Bonus::Narrower => self.widen(-WIDTH_STEP),
            Bonus::Life => self.lives = (self.lives + 1).min(self.tuning.max_lives),
            Bonus::Ball => self.serve(),
            Bonus::Stop => self.timers = Timers::default(),
            Bonus::Time => self.timers.prolong(EXTRA_TIME_TICKS),
            Bonus::Random => {
                let [others @ .., _random] = bonus::ALL;
                let (_, bonus) = others[self.rng.below(others.len())];
                self.catch(Capsule { bonus, at });
            }
            Bonus::Joker => {
                let doubled = |Capsule { bonus, .. }: &Capsule| {
                    !bonus.is_harmful() && !matches!(bonus, Bonus::Random | Bonus::Joker)
                };
                for capsule in std::mem::take(&mut self.capsules).into_iter().filter(doubled) {
                    self.catch(capsule);
                    self.catch(capsule);
                }
            }
        }
    }

    fn widen(&mut self, by: f32) {
        let (least, most) = self.tuning.paddle_widths.clone().into_inner();
        self.paddle.resize((self.paddle.width + by).clamp(least, most));
    }
}
