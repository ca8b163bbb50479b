//! Zuul: its story, its parser, its screen, and other people's worlds.

mod novices;
mod parser;
mod saves;
mod screen;
mod story;
mod worlds;

use std::fs;

use dotcade_core::game::{Content, Game, Setup, Signal};
use dotcade_core::input::{Input, Key, Press};
use dotcade_core::shell::StartScreen;
use dotcade_tests::{Arcade, Home, RunResult, cabinet, folder};

const CAMPUS: &str = include_str!("../../fixtures/worlds/campus.world");

/// The block of a guide that is fenced as `kind`.
fn fenced(guide: &str, kind: &str) -> String {
    let text = fs::read_to_string(folder("../docs").join(guide)).unwrap();
    text.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap().to_owned()
}

fn solution() -> String {
    fenced("zuul.md", "commands")
}

/// The solution as one line, up to and including `last`.
fn solution_until(last: &str) -> String {
    let solution = solution().replace('\n', ". ");
    solution[..solution.find(last).unwrap() + last.len()].to_owned()
}

fn setup(world: Option<&str>, seed: u64) -> Setup {
    let content = world.map(|text| Content::new("test.world", text));
    Setup { content, ..Setup::new(cabinet("zuul"), seed) }
}

/// A game that is played a line at a time.
struct Story(Box<dyn Game>);

impl Story {
    fn new(world: Option<&str>, seed: u64) -> Self {
        let mut game = setup(world, seed).start().unwrap();
        game.tick(&Input::default(), &mut Vec::new());
        Self(game)
    }

    fn after(last: &str) -> Self {
        let mut story = Self::new(None, 1);
        story.say(&solution_until(last));
        story
    }

    fn say(&mut self, line: &str) -> String {
        let presses = line.chars().map(Press::Typed).chain([Press::Edit(Key::Enter)]).collect();
        let mut signals = Vec::new();
        self.0.tick(&Input { presses, ..Input::default() }, &mut signals);
        self.0.on_remembered(None, &mut signals);
        let printed =
            |signal| if let Signal::Print(text) = signal { Some(text + "\n") } else { None };
        signals.into_iter().filter_map(printed).collect()
    }

    /// Enters each line, and expects its reply to contain the text beside it.
    #[track_caller]
    fn goes(&mut self, exchanges: &[(&str, &str)]) -> &mut Self {
        for (line, expected) in exchanges {
            let reply = self.say(line);
            assert!(reply.contains(expected), "{line:?} got {reply:?}, without {expected:?}");
        }
        self
    }
}

fn on_screen(world: Option<&str>) -> Arcade {
    Arcade::open(setup(world, 1), StartScreen::Play)
}

fn enter<'a>(arcade: &'a mut Arcade, line: &str) -> &'a mut Arcade {
    arcade.type_text(line).key("Enter")
}

fn piped(home: &Home, arguments: &[&str], script: &str) -> RunResult {
    RunResult::of(&mut home.dotcade("dotcade", &[&["zuul"], arguments].concat()), script)
}
