//! Reads a replay, and turns it back into a game's input.

use std::sync::Arc;

use super::entry::{Entry, EntryReader, Op};
use super::header::{self, Format};
use super::tokens::{self, cut_short};
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Game, Setup};
use crate::input::Input;

/// A recorded game: its setup and its inputs.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    entries: Vec<Entry>,
}

impl Replay {
    fn parse(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Diagnostic> {
        let mut lines = tokens::lines(text).peekable();
        let header = header::read(Format::Replay, &mut lines, cabinets)?;
        let setup = header.ok_or_else(|| cut_short(text))?.setup;
        let (mut reader, mut entries) = (EntryReader::new(setup.cabinet), Vec::new());
        while let Some(tokens) = lines.next() {
            entries.push(reader.read(tokens).map_err(|diagnostic| {
                let is_broken_off = lines.peek().is_none() && !text.ends_with(['\n', '\r']);
                if is_broken_off { cut_short(text) } else { diagnostic }
            })?);
        }
        if reader.has_ended() { Ok(Self { setup, entries }) } else { Err(cut_short(text)) }
    }
}

/// A replay that is being played.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Arc<Replay>,
    next_entry: usize,
    tick: u32,
    input: Input,
}

impl Playback {
    /// Reads a replay and plays it through once, so that any damage or desync is found now.
    pub fn open(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Diagnostic> {
        let start = Self::new(Arc::new(Replay::parse(text, cabinets)?));
        let mut game = start.replay.setup.start().map_err(|diagnostics| {
            let causes: Vec<String> = diagnostics.iter().map(Diagnostic::to_string).collect();
            let causes = causes.join("; ");
            Diagnostic::new(1, format!("the game in this replay is damaged ({causes})"))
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
        Self { replay, next_entry: 0, tick: 0, input: Input::default() }
    }

    /// The replay that is being played.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The input for the next tick of `game`, or `None` at the end.
    pub fn next_input(&mut self, game: &(dyn Game + 'static)) -> Result<Option<Input>, Diagnostic> {
        self.input.presses.clear();
        while let Some(entry) = self.replay.entries.get(self.next_entry)
            && entry.tick == self.tick
        {
            match entry.op {
                Op::Check(sum) | Op::End(sum) if sum != game.checksum() => {
                    return Err(entry.mismatch());
                }
                Op::End(_) => return Ok(None),
                op => op.apply(&mut self.input),
            }
            self.next_entry += 1;
        }
        self.tick += 1;
        Ok(Some(self.input.clone()))
    }
}
