//! Writes a replay as its game is played.

use std::fmt::Write as _;

use super::parse::{MAX_TICKS_UNCHECKED, VERSION};
use crate::game::{Game, Setup};
use crate::input::{Input, Point, Pointer, Press};

/// How far a recording had come, so that it can be wound back there.
#[derive(Clone, Debug, Default)]
pub struct RecorderPosition {
    length: usize,
    ticks: u32,
    held: Input,
}

/// A replay that is being written.
#[derive(Clone, Debug)]
pub struct Recorder {
    text: String,
    ticks: u32,
    /// Only changes to what is held are written.
    held: Input,
}

impl Recorder {
    /// Starts the replay of a game with this setup.
    pub fn new(setup: &Setup) -> Self {
        let mut lines = vec![
            format!("dotcade replay {VERSION}"),
            format!("game {}", setup.cabinet.id),
            format!("rules {}", setup.rules),
            format!("mode {}", setup.mode.id),
            format!("seed {}", setup.seed),
        ];
        lines.extend(setup.difficulty.map(|difficulty| format!("difficulty {}", difficulty.id)));
        lines
            .extend(setup.notes.iter().map(|(key, value)| format!("note {key} {}", quoted(value))));
        lines.extend(setup.saved_state.iter().map(|state| format!("resume {}", quoted(state))));
        if let Some(content) = &setup.content {
            lines.push(format!("file {}", quoted(&content.name)));
            let text = content.text.split_inclusive('\n');
            lines.extend(text.map(|line| format!("text {}", quoted(line))));
        }
        Self { text: lines.join("\n") + "\n\n", ticks: 0, held: Input::default() }
    }

    /// Records one tick: its input, and the game after it.
    pub fn record(&mut self, input: &Input, game: &(dyn Game + 'static)) {
        let mut changes = Vec::new();
        if input.counting_down != self.held.counting_down {
            changes.push(if input.counting_down { "ready" } else { "go" }.to_owned());
        }
        for &(action, strength) in input.held.iter().filter(|held| !self.held.held.contains(held)) {
            changes.push(format!("hold {} {strength}", action.0));
        }
        for (action, _) in self.held.held.iter().filter(|(action, _)| input.axis(*action) == 0.0) {
            changes.push(format!("hold {} 0", action.0));
        }
        if input.pointer != self.held.pointer {
            changes.push(match input.pointer {
                Some(Pointer { at: Point { x, y }, held: true }) => format!("drag {x} {y}"),
                Some(Pointer { at: Point { x, y }, held: false }) => format!("hover {x} {y}"),
                None => "lift".to_owned(),
            });
        }
        changes.extend(input.presses.iter().map(|press| match press {
            Press::Action(action) => format!("press {}", action.0),
            Press::Click(Point { x, y }) => format!("click {x} {y}"),
            Press::Typed(character) => format!("type {}", quoted(&character.to_string())),
            Press::Edit(key) => format!("key {}", key.to_string().to_ascii_lowercase()),
        }));
        for change in &changes {
            let _ = writeln!(self.text, "{} {change}", self.ticks);
        }
        if !changes.is_empty() {
            self.held = Input { presses: Vec::new(), ..input.clone() };
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(MAX_TICKS_UNCHECKED) {
            let _ = writeln!(self.text, "{} check {:08x}", self.ticks, game.checksum());
        }
    }

    /// How far the recording has come.
    pub fn position(&self) -> RecorderPosition {
        RecorderPosition { length: self.text.len(), ticks: self.ticks, held: self.held.clone() }
    }

    /// Discards everything after `position`.
    pub fn rewind(&mut self, position: &RecorderPosition) {
        self.text.truncate(position.length);
        self.ticks = position.ticks;
        self.held = position.held.clone();
    }

    /// The whole replay, ending with `game` as it is now.
    pub fn finish(&self, game: &(dyn Game + 'static)) -> String {
        format!("{}{} end {:08x}\n", self.text, self.ticks, game.checksum())
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
