//! Lag compensation: steering counts at the tick that the player was looking at.
//!
//! The match's own game is the settled one. It runs a round trip behind the clock, so steering
//! arrives just in time for the tick at which it was made. That game alone is recorded and gives
//! signals, and it is never rewound. The player is shown a [`Forecast`] of it.

use std::collections::VecDeque;
use std::time::Duration;

use super::forecast::{Forecast, Premises};
use super::game_match::{Match, Phase};
use crate::game::{Game, RallyStage, Signal};
use crate::input::{Input, Pointer, Press};
use crate::time::ticks;

/// The most lag that is made up for: a round trip of 300 ms, and its jitter.
pub const MAX_COMPENSATED_LAG: Duration = Duration::from_millis(350);
/// A held ball waits until the paddle has been still for this long, so that it leaves with its
/// final aim and not off the tip that reaches it first.
const STEADY_TICKS: u32 = ticks(0.05);
/// If keys keep the settled game from waiting after a hold, the picture gets ahead of it again by
/// running one extra tick in this many.
const TICKS_PER_CATCH_UP: u32 = 2;

#[derive(Default)]
pub(super) struct Compensation {
    /// How far the settled game should be behind the clock.
    lag_ticks: usize,
    /// The presses of each tick from the settled game up to the clock. They count when they
    /// arrive, because an earlier serve or attack would change what has been shown.
    unsettled: VecDeque<Vec<Press>>,
    /// `None` while the settled game itself is shown.
    forecast: Option<Forecast>,
    pointer: Option<Pointer>,
    /// Whether the settled game has yet to see `pointer`.
    is_pointer_new: bool,
    ticks_since_steering: u32,
}

impl Compensation {
    pub fn forecast(&self) -> Option<&(dyn Game + 'static)> {
        self.forecast.as_ref().map(|forecast| &*forecast.game)
    }

    pub fn is_settled(&self) -> bool {
        self.unsettled.is_empty()
    }

    /// Forgets all that is not settled.
    pub fn reset(&mut self) {
        *self = Self { lag_ticks: self.lag_ticks, ..Self::default() };
    }

    /// Sets the clock back to the settled game. No press is lost: they follow, a tick apart.
    fn stop_forecasting(&mut self) {
        self.forecast = None;
        self.unsettled.retain(|presses| !presses.is_empty());
    }
}

impl Match {
    /// Says how long it takes for a frame to reach the player and their answer to come back. Up to
    /// [`MAX_COMPENSATED_LAG`] of it is made up for, in a game that has a [`Rally`](crate::game::Rally).
    pub fn set_lag(&mut self, lag: Duration) {
        let (lag, speed) = (lag.min(MAX_COMPENSATED_LAG), self.setup.speed);
        let whole_ticks = speed.ticks_in(lag);
        self.compensation.lag_ticks =
            whole_ticks as usize + usize::from(speed.span(whole_ticks) < lag);
    }

    /// The latest state that lag compensation can no longer change. With no lag it is
    /// [`game`](Self::game). Signals and the outcome come from it alone.
    pub fn settled_game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    /// Moves the clock on by one tick, in which `input` arrived.
    pub(super) fn play_input(&mut self, mut input: Input) {
        let state = &mut self.compensation;
        let is_flying = |game: &dyn Game| game.rally().stage == RallyStage::Flying;
        if input.counting_down
            || (state.is_settled() && (state.lag_ticks == 0 || !is_flying(&*self.game)))
        {
            return self.commit(&input);
        }
        let shown_ticks = self.shown_ticks();
        // A click moves the paddle, so it is steering.
        let presses = input.presses.extract_if(.., |press| !matches!(press, Press::Click(_)));
        self.compensation.unsettled.push_back(presses.collect());
        let is_only_pointer = input.held.is_empty() && input.presses.is_empty();
        let steers = !is_only_pointer
            || (input.pointer.is_some() && input.pointer != self.compensation.pointer);
        if steers {
            self.keep_shown_catches(&input);
        }

        let can_drop_tick = self.can_drop_tick();
        let state = &mut self.compensation;
        state.ticks_since_steering =
            if steers { 0 } else { state.ticks_since_steering.saturating_add(1) };
        let is_lifted_unseen = state.is_pointer_new && input.pointer.is_none();
        if is_lifted_unseen {
            input.pointer = state.pointer;
        }
        state.pointer = input.pointer;
        // The settled game falls behind by waiting, but only through input that the next replaces.
        let can_wait = is_only_pointer && !is_lifted_unseen && is_flying(&*self.game);
        if can_wait && (can_drop_tick || state.unsettled.len() <= state.lag_ticks) {
            if can_drop_tick {
                state.unsettled.pop_back();
            }
            state.is_pointer_new = input.pointer.is_some();
        } else {
            self.settle_tick(input.clone());
        }
        while self.compensation.unsettled.len() > self.compensation.lag_ticks
            && self.game.rally().stage != RallyStage::Stopped
        {
            self.settle_as_forecast();
        }
        self.update_forecast(shown_ticks, steers.then_some(&input));
    }

    /// Makes what is shown final, because play stops here.
    pub(super) fn settle(&mut self) {
        let known_signals = self.signals.len();
        for _ in self.ticks()..self.shown_ticks() {
            self.settle_as_forecast();
        }
        // Nobody takes signals until play goes on, when these sounds would be out of place.
        let new_signals = self.signals.split_off(known_signals).into_iter();
        self.signals.extend(new_signals.filter(|signal| !matches!(signal, Signal::Sound(_))));
        self.compensation.stop_forecasting();
        (self.compensation.pointer, self.compensation.is_pointer_new) = (None, false);
    }

    /// Makes the catches that have been shown final, if `input` would undo one. It may only aim them.
    fn keep_shown_catches(&mut self, input: &Input) {
        let Some(shown) = &self.compensation.forecast else { return };
        let (catches, shown_ticks) = (shown.game.rally().catches, shown.ticks);
        let only_aims = || {
            let premises = Premises { pointer: input.pointer, ..self.premises() };
            let steered = Forecast::starting(premises).run(premises, shown_ticks, Some(input));
            steered.game.rally().catches >= catches
        };
        if self.game.rally().catches >= catches || only_aims() {
            return;
        }
        for _ in self.ticks()..shown_ticks {
            if self.game.rally().catches < catches {
                self.settle_as_forecast();
            }
        }
    }

    /// Whether the clock can give up its latest tick, so that the time of a hold need not be made
    /// up. It cannot until the held ball is settled, or the player would have longer to catch it.
    fn can_drop_tick(&self) -> bool {
        let Compensation { forecast: Some(shown), unsettled, .. } = &self.compensation else {
            return false;
        };
        let is_behind = shown.ticks + 1 < self.ticks() + unsettled.len() as u32;
        is_behind
            && !shown.is_held
            && shown.game.rally().catches == self.game.rally().catches
            && unsettled.back().is_some_and(Vec::is_empty)
    }

    fn settle_as_forecast(&mut self) {
        self.settle_tick(Input { pointer: self.compensation.pointer, ..Input::default() });
    }

    fn settle_tick(&mut self, mut steering: Input) {
        steering.presses.extend(self.compensation.unsettled.pop_front().unwrap_or_default());
        self.compensation.is_pointer_new = false;
        if self.phase != Phase::Over {
            self.commit(&steering);
        }
    }

    /// Moves the picture on from `shown_ticks`. It starts again from the settled game only if
    /// `steering` can have changed more than the paddle's place.
    fn update_forecast(&mut self, shown_ticks: u32, steering: Option<&Input>) {
        let (settled_ticks, stage) = (self.ticks(), self.game.rally().stage);
        let state = &mut self.compensation;
        let before = state.forecast.take();
        match stage {
            RallyStage::Stopped if self.phase == Phase::Over => return state.reset(),
            RallyStage::Stopped => return state.stop_forecasting(),
            RallyStage::Slipping => return,
            RallyStage::Flying => {}
        }
        let clock = settled_ticks + state.unsettled.len() as u32;
        let was_held = before.as_ref().is_some_and(|forecast| forecast.is_held);
        let stays_held = was_held && state.ticks_since_steering < STEADY_TICKS;
        let must_hurry = before.is_none() || steering.is_some_and(|input| !input.held.is_empty());
        let hurries = must_hurry && clock.is_multiple_of(TICKS_PER_CATCH_UP);
        let step = if stays_held { 0 } else { 1 + u32::from(hurries) };
        let goal = clock.min(shown_ticks + step);
        if goal <= settled_ticks {
            return;
        }
        let still_holds = |forecast: &Forecast| {
            let is_changed =
                was_held || forecast.paddle_mattered_at >= Some(settled_ticks.saturating_sub(1));
            forecast.ticks >= settled_ticks && !(steering.is_some() && is_changed)
        };
        let mut forecast = match before {
            Some(forecast) if still_holds(&forecast) => {
                forecast.run(self.premises(), goal, steering)
            }
            _ => Forecast::new(self.premises(), goal),
        };
        forecast.is_held |= stays_held;
        self.compensation.forecast = Some(forecast);
    }

    fn shown_ticks(&self) -> u32 {
        self.compensation.forecast.as_ref().map_or(self.ticks(), |forecast| forecast.ticks)
    }

    fn premises(&self) -> Premises<'_> {
        Premises {
            settled: &*self.game,
            settled_ticks: self.ticks(),
            presses: &self.compensation.unsettled,
            pointer: self.compensation.pointer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Setup;
    use crate::games;
    use crate::input::Action;
    use crate::matches::{Driver, Recording};
    use crate::replay::journal::GameId;
    use crate::rng::Rng;

    #[test]
    fn a_forecast_that_is_run_on_equals_one_that_is_made_afresh() {
        for (seed, mode) in (0..12).zip(["classic", "rush", "campaign"].into_iter().cycle()) {
            let setup = Setup::new(games::ALL[0], seed).in_mode(games::ALL[0].mode(mode).unwrap());
            let mut game_match =
                Match::start(GameId(1), setup, Driver::Player, Recording::default()).unwrap();
            game_match.set_lag(MAX_COMPENSATED_LAG);
            let (mut rng, mut forecasts) = (Rng::for_rules(seed), 0);
            for _ in 0..ticks(40.0) {
                let input = match rng.below(4) {
                    0 => Input::default(),
                    1 => Input::default().holding(Action("move"), rng.between(-1.0..1.0)),
                    _ => dyn_clone::clone_box(game_match.game()).autopilot(),
                };
                game_match.step(input);
                if let Some(shown) = &game_match.compensation.forecast {
                    let fresh = Forecast::new(game_match.premises(), shown.ticks);
                    assert_eq!(shown.game.checksum(), fresh.game.checksum(), "{mode} {seed}");
                    forecasts += 1;
                }
            }
            assert!(forecasts > 0, "{mode} {seed}");
        }
    }
}
