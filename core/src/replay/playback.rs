//! Turns a replay back into a game's input.

use std::sync::Arc;

use super::parse::{Deed, Entry, Replay};
use crate::game::{Cabinet, Game};
use crate::input::Input;
use crate::words::Problem;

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
    pub fn open(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Problem> {
        let replay = Arc::new(Replay::parse(text, cabinets)?);
        let start = Self { replay, next_entry: 0, tick: 0, held: Input::default() };
        let mut game = start.replay.setup.start().map_err(|problems| {
            let causes: Vec<String> = problems.iter().map(Problem::to_string).collect();
            Problem::new(1, format!("the game in this replay is damaged ({})", causes.join("; ")))
        })?;
        let mut trial = start.clone();
        while let Some(input) = trial.next_input(&*game)? {
            game.step(&input, &mut Vec::new());
        }
        Ok(start)
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The input for the next tick of `game`, or `None` at the end.
    pub fn next_input(&mut self, game: &(dyn Game + 'static)) -> Result<Option<Input>, Problem> {
        let mut presses = Vec::new();
        while let Some(&Entry { line, tick, deed }) = self.replay.entries.get(self.next_entry)
            && tick == self.tick
        {
            match deed {
                Deed::Check(sum) | Deed::End(sum) if sum != game.checksum() => {
                    let cause = "the game no longer matches its checksum: the replay is damaged \
                                 at or before this line";
                    return Err(Problem::new(line, cause));
                }
                Deed::End(_) => return Ok(None),
                Deed::Check(_) => {}
                Deed::CountDown(counting) => self.held.counting_down = counting,
                Deed::Point(pointer) => self.held.pointer = pointer,
                Deed::Press(press) => presses.push(press),
                Deed::Hold(action, strength) => {
                    self.held.held.retain(|(held, _)| *held != action);
                    self.held.held.extend((strength != 0).then_some((action, strength)));
                }
            }
            self.next_entry += 1;
        }
        self.tick += 1;
        Ok(Some(Input { presses, ..self.held.clone() }))
    }
}
