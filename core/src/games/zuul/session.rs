//! An adventure at a keyboard: keys in, and words, sounds and saved games out.

use std::sync::Arc;

use super::play::{Adventure, Report};
use super::screen::{self, Editor, Map, Scrollback, View};
use super::state::Ending;
use super::{parser, sounds, world};
use crate::game::{Checksum, Game, Outcome, Setup, Signal};
use crate::geometry::Vec2;
use crate::input::{Input, Key, Press};
use crate::scene::{Line, Scene, Span, palette};
use crate::time::ticks;
use crate::words::Problem;

/// How long the autopilot leaves the last words on the screen.
const LINGER_TICKS: u32 = ticks(8.0);

#[derive(Clone, Debug)]
pub struct Session {
    adventure: Arc<Adventure>,
    editor: Editor,
    scrollback: Scrollback,
    /// Whether the map has the whole screen, as it does from `map` until the next line.
    map_is_open: bool,
    outcome: Option<Outcome>,
    /// What the next tick will hand to the shell.
    outbox: Vec<Signal>,
    lines_entered: usize,
    lingered_ticks: u32,
}

impl Session {
    pub fn start(setup: &Setup) -> Result<Self, Vec<Problem>> {
        let text = setup.content.as_ref().map_or(world::BUILT_IN, |content| &content.text);
        let mut adventure = Adventure::new(Arc::new(world::read(text)?), setup)?;
        let opening = adventure.opening();
        let mut session = Self {
            adventure: Arc::new(adventure),
            editor: Editor::default(),
            scrollback: Scrollback::default(),
            map_is_open: false,
            outcome: None,
            outbox: Vec::new(),
            lines_entered: 0,
            lingered_ticks: 0,
        };
        session.publish(opening);
        Ok(session)
    }

    fn ending(&self) -> Option<Ending> {
        self.adventure.state.vitals.ending
    }

    fn press(&mut self, press: Press) {
        match press {
            Press::Edit(key @ (Key::PageUp | Key::WheelUp)) => {
                self.map_is_open = false;
                return self.scrollback.scroll_up(key == Key::PageUp);
            }
            Press::Edit(key @ (Key::PageDown | Key::WheelDown)) => {
                return self.scrollback.scroll_down(key == Key::PageDown);
            }
            Press::Edit(Key::Enter) => {
                let line = self.editor.enter();
                self.enter(&line);
            }
            Press::Edit(Key::Tab) => {
                let Adventure { world, state, .. } = &*self.adventure;
                self.editor
                    .complete(|before, stem| parser::completions(world, state, before, stem));
            }
            Press::Edit(key) => self.editor.edit(key),
            Press::Typed(character) => self.editor.insert(character),
            Press::Click(point) => self.click(point.into()),
            Press::Action(_) => {}
        }
        self.scrollback.scroll_to_end();
    }

    fn click(&mut self, place: Vec2) {
        let Adventure { world, state, .. } = &*self.adventure;
        let frame = if self.map_is_open { screen::WIDE_MAP } else { screen::SIDE_MAP };
        let way = Map::new(world, state, frame).way_to(place).filter(|_| self.ending().is_none());
        if let Some(line) = way.map(|way| format!("go {way}")) {
            self.enter(&line);
        }
    }

    fn enter(&mut self, line: &str) {
        self.lines_entered += 1;
        let was_open = std::mem::take(&mut self.map_is_open);
        match self.ending() {
            Some(Ending::Won) => self.outcome = Some(Outcome::Won),
            Some(_) if line.is_empty() => self.outcome = Some(Outcome::Lost),
            None if line.is_empty() && was_open => {}
            _ => {
                self.scrollback.push(Line::default());
                self.scrollback.push(Line::new(format!("> {line}"), palette::CYAN));
                let report = Arc::make_mut(&mut self.adventure).answer(line);
                self.publish(report);
            }
        }
    }

    fn publish(&mut self, report: Report) {
        for paragraph in report.paragraphs {
            self.outbox.push(Signal::Print(paragraph.spans.iter().map(Span::text).collect()));
            self.scrollback.push(paragraph);
        }
        self.map_is_open = report.map.is_some();
        self.outbox.extend(report.map.into_iter().flatten().map(Signal::Print));
        self.outbox.extend(report.saved.map(|(key, value)| Signal::Remember { key, value }));
        if self.lines_entered > 0 {
            self.outbox.push(Signal::Sound(report.cue.unwrap_or(sounds::REPLY)));
        }
        if report.quit {
            self.outcome =
                Some(if self.ending().is_some() { Outcome::Lost } else { Outcome::Left });
        }
    }

    /// The next line of the world's walkthrough, or past its end a way to wander.
    fn planned_line(&self) -> String {
        let Adventure { world, state, .. } = &*self.adventure;
        world.walkthrough.get(self.lines_entered).cloned().unwrap_or_else(|| {
            let exits = &world[state.room()].exits;
            let new = exits.iter().find(|exit| state.chart.spot(exit.to).is_none());
            let any = exits.iter().cycle().nth(self.lines_entered % (exits.len() + 1));
            let exit = new.filter(|exit| exit.door.is_none()).or(any);
            exit.map_or("back".to_owned(), |exit| format!("go {}", world[exit.way]))
        })
    }
}

impl Game for Session {
    fn tick(&mut self, input: &Input, signals: &mut Vec<Signal>) {
        for &press in &input.presses {
            if self.outcome.is_none() {
                self.press(press);
            }
        }
        signals.append(&mut self.outbox);
    }

    fn draw(&self, scene: &mut Scene) {
        let Self { adventure, editor, scrollback, map_is_open, .. } = self;
        let Adventure { world, state, .. } = &**adventure;
        screen::draw(View { world, state, editor, scrollback, map_is_open: *map_is_open }, scene);
    }

    fn score(&self) -> u32 {
        self.adventure.state.score(&self.adventure.world)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn epilogue(&self) -> Option<String> {
        let moves = self.adventure.state.vitals.moves;
        Some(match self.ending()? {
            Ending::Won => format!("Solved on move {moves}"),
            Ending::Lost => format!("Lost on move {moves}"),
            Ending::OutOfTime => "Out of time".to_owned(),
        })
    }

    fn at_rest(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn shows_last_words(&self) -> bool {
        self.outcome.is_none() && self.ending().is_some()
    }

    fn autopilot(&mut self) -> Input {
        let enter = Press::Edit(Key::Enter);
        if self.ending().is_some() {
            self.lingered_ticks += 1;
            let read = self.lingered_ticks > LINGER_TICKS;
            return Input {
                presses: read.then_some(enter).into_iter().collect(),
                ..Input::default()
            };
        }
        let next = self.planned_line().chars().nth(self.editor.text().chars().count());
        Input::default().pressing(next.map_or(enter, Press::Typed))
    }

    fn check(&self, sum: &mut Checksum) {
        sum.text(&self.adventure.written()).text(&self.editor.text());
    }

    fn suspend(&self) -> Option<String> {
        (self.adventure.state.vitals.moves > 0).then(|| self.adventure.written())
    }
}
