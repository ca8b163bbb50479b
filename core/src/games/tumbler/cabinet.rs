//! Tumbler as the arcade sees it.

use super::play::{Stage, Tumbler};
use super::{autopilot, controls, draw, guide, sounds};
use crate::game::{Cabinet, Checksum, Game, GuidePage, Leaving, Mode, Outcome, Signal};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::words;

/// Tumbler's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "tumbler",
    name: "Tumbler",
    color: palette::ORANGE,
    rules: 1,
    modes: &[Mode {
        leaving: Leaving::Suspend,
        ..Mode::new("classic", "Classic", "Park balls on the levers, then spill them all at once.")
    }],
    controls: controls::CONTROLS,
    pointer_help: "Mouse: click a slot to drop, and - or + for the speed.",
    guide: &[
        GuidePage { heading: "THE LEVERS", draw: guide::levers },
        GuidePage { heading: "SCORING", draw: guide::scoring },
    ],
    poster: guide::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start: |setup| Ok(Box::new(Tumbler::start(setup)?)),
};

impl Game for Tumbler {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        Tumbler::tick(self, input, signals);
    }

    fn draw(&self, scene: &mut Scene) {
        draw::field(self, scene);
    }

    fn score(&self) -> u32 {
        self.table.score
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.stage == Stage::Over).then_some(Outcome::Lost)
    }

    fn epilogue(&self) -> Option<String> {
        Some(format!(
            "Level {}, best round {}",
            self.table.level,
            words::grouped(self.table.best_round)
        ))
    }

    fn at_rest(&self) -> bool {
        matches!(self.stage, Stage::Aiming | Stage::Over) && self.effects.are_over()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(self)
    }

    fn check(&self, sum: &mut Checksum) {
        Tumbler::check(self, sum);
    }

    fn suspend(&self) -> Option<String> {
        self.save()?.write()
    }
}
