//! SpaceFarming3D as the arcade sees it.

use super::effects::Effects;
use super::rules::{self, Farm, Pace};
use super::{autopilot, controls, sounds, view};
use crate::game::{Cabinet, Checksum, Game, GuidePage, Leaving, Mode, Outcome, Setup, Signal};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::words;

const HARVEST: Mode = Mode {
    leaving: Leaving::KeepScore,
    ..Mode::new("harvest", "Harvest", "Fill the truck against the clock. Each plant buys time.")
};
const UNTIMED: Mode = Mode {
    leaving: Leaving::KeepScore,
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
    guide: &[
        GuidePage { heading: "HOW TO PLAY", draw: view::pages::rules },
        GuidePage { heading: "THE CROPS", draw: view::pages::crops },
    ],
    poster: view::pages::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start: |setup| Ok(Box::new(SpaceFarm::new(setup))),
};

/// The rules, and the effects that listen to their events.
#[derive(Clone, Debug)]
struct SpaceFarm {
    farm: Farm,
    effects: Effects,
}

impl SpaceFarm {
    fn new(setup: &Setup) -> Self {
        let pace = if setup.mode.id == UNTIMED.id { Pace::Untimed } else { Pace::Timed };
        Self { farm: Farm::new(setup.seed, pace), effects: Effects::new(setup.seed) }
    }
}

impl Game for SpaceFarm {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        self.effects.tick();
        for event in self.farm.tick(input) {
            self.effects.answer(event);
            signals.push(Signal::Sound(sounds::of(event)));
        }
    }

    fn draw(&self, scene: &mut Scene) {
        view::draw(&self.farm, &self.effects, scene);
    }

    fn score(&self) -> u32 {
        self.farm.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.farm.outcome
    }

    fn epilogue(&self) -> Option<String> {
        Some(match (self.farm.outcome?, self.farm.time_bonus()) {
            (Outcome::Won, 0) => "The truck is full".to_owned(),
            (Outcome::Won, bonus) => format!("Full truck, time bonus {}", words::grouped(bonus)),
            _ => format!("{} of {} plants loaded", self.farm.cargo.len(), rules::FULL_LOAD),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(self.farm.seconds())
    }

    fn at_rest(&self) -> bool {
        self.farm.is_still() && self.effects.are_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(&self.farm)
    }

    fn check(&self, sum: &mut Checksum) {
        self.farm.check(sum);
    }
}
