//! Asteroids as the arcade sees it.

use super::rules::AUTO_FIRE_NOTE;
use super::state::Asteroids;
use super::{autopilot, controls, draw, sounds};
use crate::game::{
    Cabinet, Checksum, Game, GuidePage, Leaving, Mode, Outcome, Setup, Signal, Started,
};
use crate::input::Input;
use crate::scene::{Scene, palette};

/// Asteroids' entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "asteroids",
    name: "Asteroids",
    color: palette::CYAN,
    rules: 1,
    modes: &[Mode {
        leaving: Leaving::KeepScore,
        ..Mode::new("classic", "Classic", "Break the rocks, dodge the pieces. Nothing slows down.")
    }],
    controls: controls::CONTROLS,
    pointer_help: "Mouse: press to aim and fire. Drag the ship to move it.",
    guide: &[
        GuidePage { heading: "TARGETS", draw: draw::targets_page },
        GuidePage { heading: "FLYING", draw: draw::flying_page },
    ],
    poster: draw::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start,
};

fn start(setup: &Setup) -> Started {
    let (key, on) = AUTO_FIRE_NOTE;
    let auto_fire = setup.notes.get(key).is_some_and(|note| note.trim().eq_ignore_ascii_case(on));
    Ok(Box::new(Asteroids::new(setup.seed, auto_fire)))
}

impl Game for Asteroids {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        Asteroids::tick(self, input, signals);
    }

    fn get_ready(&mut self, _input: &Input) {
        self.helm.let_go();
    }

    fn draw(&self, scene: &mut Scene) {
        draw::field(self, scene);
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn epilogue(&self) -> Option<String> {
        Some(format!("Reached level {}", self.level))
    }

    fn seconds(&self) -> Option<u32> {
        Some(Asteroids::seconds(self))
    }

    fn at_rest(&self) -> bool {
        (!self.has_begun() || self.outcome.is_some()) && self.effects.are_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(self)
    }

    fn check(&self, sum: &mut Checksum) {
        Asteroids::check(self, sum);
    }
}
