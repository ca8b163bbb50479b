//! Turns a replay back into a game's input.

use std::sync::Arc;

use super::parse::{Entry, Replay, ReplayOp};
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Game};
use crate::input::Input;

/// A replay that is being played.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    next_entry: usize,
    tick: u32,
    held: Input,
}

impl Playback {
    /// Reads a replay and plays it through once, so that any damage or drift is found now.
    pub fn open(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Diagnostic> {
        let start = Self::new(Arc::new(Replay::parse(text, cabinets)?));
        let mut game = start.replay.setup.start().map_err(|diagnostics| {
            let causes: Vec<String> = diagnostics.iter().map(Diagnostic::to_string).collect();
            Diagnostic::new(
                1,
                format!("the game in this replay is damaged ({})", causes.join("; ")),
            )
        })?;
        let mut dry_run = start.clone();
        while let Some(input) = dry_run.next_input(&*game)? {
            game.step(&input, &mut Vec::new());
        }
        Ok(start)
    }

    /// This playback from its beginning.
    pub fn restarted(&self) -> Self {
        Self::new(Arc::clone(&self.replay))
    }

    fn new(replay: Arc<Replay>) -> Self {
        Self { replay, next_entry: 0, tick: 0, held: Input::default() }
    }

    /// The replay that is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The input for the next tick of `game`, or `None` at the end.
    pub fn next_input(&mut self, game: &(dyn Game + 'static)) -> Result<Option<Input>, Diagnostic> {
        let mut presses = Vec::new();
        while let Some(&Entry { line, tick, op }) = self.replay.entries.get(self.next_entry)
            && tick == self.tick
        {
            match op {
                ReplayOp::Check(sum) | ReplayOp::End(sum) if sum != game.checksum() => {
                    let message = "the game no longer matches its checksum: the replay is damaged \
                                 at or before this line";
                    return Err(Diagnostic::new(line, message));
                }
                ReplayOp::End(_) => return Ok(None),
                ReplayOp::Check(_) => {}
                ReplayOp::CountDown(counting) => self.held.counting_down = counting,
                ReplayOp::Point(pointer) => self.held.pointer = pointer,
                ReplayOp::Press(press) => presses.push(press),
                ReplayOp::Hold(action, strength) => {
                    self.held.held.retain(|(held, _)| *held != action);
                    if strength != 0 {
                        self.held.held.push((action, strength));
                    }
                }
            }
            self.next_entry += 1;
        }
        self.tick += 1;
        Ok(Some(Input { presses, ..self.held.clone() }))
    }
}
