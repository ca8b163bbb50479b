//! Connects SpaceFarming3D to the shell.

use super::rules::{self, State, Timing};
use super::view::Effects;
use super::{autopilot, controls, sounds, view};
use crate::game::{Cabinet, Checksum, Game, Mode, Outcome, Setup, Signal};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::text;

const HARVEST: Mode = Mode {
    has_daily: true,
    saves_score_on_leave: true,
    ..Mode::new("harvest", "Harvest", "Fill the truck against the clock. Each plant buys time.")
};
const UNTIMED: Mode = Mode {
    saves_score_on_leave: true,
    ..Mode::new("untimed", "Untimed", "The same six fields, and all the time in the universe.")
};

/// SpaceFarming3D's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "spacefarm",
    name: "SpaceFarming3D",
    color: palette::GREEN,
    rules: 1,
    modes: &[HARVEST, UNTIMED],
    controls: controls::CONTROLS,
    pointer_help: "Mouse: drag to look around, and click to cruise or stop.",
    guide: view::GUIDE,
    poster: view::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start: |setup| Ok(Box::new(SpaceFarm::new(setup))),
};

#[derive(Clone, Debug)]
struct SpaceFarm {
    state: State,
    effects: Effects,
}

impl SpaceFarm {
    fn new(setup: &Setup) -> Self {
        let timing = if setup.mode.id == UNTIMED.id { Timing::Untimed } else { Timing::Timed };
        Self { state: State::new(setup.seed, timing), effects: Effects::new(setup.seed) }
    }
}

impl Game for SpaceFarm {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        let events = self.state.tick(input);
        self.effects.tick(&events);
        signals.extend(events.into_iter().map(|event| Signal::Sound(sounds::cue(event))));
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw(&self.state, &self.effects, scene);
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    fn summary(&self) -> Option<String> {
        Some(match (self.state.outcome?, self.state.time_bonus()) {
            (Outcome::Won, 0) => "The truck is full".to_owned(),
            (Outcome::Won, bonus) => format!("Full truck, time bonus {}", text::with_commas(bonus)),
            _ => format!("{} of {} plants loaded", self.state.cargo.len(), rules::FULL_LOAD),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(self.state.seconds())
    }

    fn at_rest(&self) -> bool {
        self.state.is_still() && self.effects.are_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(&self.state)
    }

    fn check(&self, sum: &mut Checksum) {
        self.state.check(sum);
    }

    fn has_begun(&self) -> bool {
        self.state.has_begun()
    }

    fn progress(&self) -> String {
        format!("Field {}", self.state.field + 1)
    }

    fn reenter(&mut self) {
        self.state.outcome = None;
    }
}
