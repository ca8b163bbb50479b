//! Breakout as the arcade sees it.

use super::rules::Breakout;
use super::{autopilot, controls, draw, sounds};
use crate::game::{Cabinet, Checksum, Game, GuidePage, Mode, Outcome, Signal};
use crate::input::Input;
use crate::scene::{Scene, palette};
use crate::words;

/// Breakout's entry in the list of games.
pub static CABINET: Cabinet = Cabinet {
    id: "breakout",
    name: "Breakout",
    color: palette::PINK,
    rules: 1,
    modes: &[Mode::new(
        "classic",
        "Classic",
        "Eighty bricks and one ball. Aim with the paddle's ends.",
    )],
    controls: controls::CONTROLS,
    pointer_help: "Mouse: press to serve, and drag to move the paddle.",
    guide: &[GuidePage { heading: "HOW TO PLAY", draw: draw::guide }],
    poster: draw::poster,
    music: &sounds::MUSIC,
    line_by_line: false,
    start: |setup| Ok(Box::new(Breakout::new(setup.seed))),
};

impl Game for Breakout {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        Breakout::tick(self, input, signals);
    }

    fn get_ready(&mut self, input: &Input) {
        self.paddle.steer(input);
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
        Some(match (self.outcome?, self.wall.bricks().count()) {
            (Outcome::Won, _) => format!("Speed bonus {}", words::grouped(self.time_bonus())),
            (_, 1) => "One brick left".to_owned(),
            (_, bricks) => format!("{bricks} bricks left"),
        })
    }

    fn seconds(&self) -> Option<u32> {
        Some(Breakout::seconds(self))
    }

    fn at_rest(&self) -> bool {
        let stopped = self.ball.is_none() || self.outcome.is_some();
        stopped && self.sparks.is_empty() && self.trail.is_empty()
    }

    fn autopilot(&mut self) -> Input {
        autopilot::input(self)
    }

    fn check(&self, sum: &mut Checksum) {
        Breakout::check(self, sum);
    }
}
