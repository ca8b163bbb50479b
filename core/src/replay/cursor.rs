//! A place in the text of a replay, from which it drives a game a tick at a time.

use super::entry::{Entry, EntryReader, Op};
use super::tokens::{LinePosition, cut_short};
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Game, Outcome, Signal};
use crate::input::{Input, Key, Press};
use crate::time::ticks;

const TYPING_DELAY_TICKS: u32 = ticks(0.07);
const READING_DELAY_TICKS: u32 = ticks(1.5);
const THINKING_DELAY_TICKS: u32 = ticks(0.25);

/// How many ticks to wait after `input` has left a game at rest. A turn-based game would otherwise
/// play itself too fast for anyone to follow.
pub fn delay_after(input: &Input) -> u32 {
    match input.presses.last() {
        None | Some(Press::Attack(_)) => 0,
        Some(Press::Edit(Key::Enter)) => READING_DELAY_TICKS,
        Some(Press::Typed(_) | Press::Edit(_)) => TYPING_DELAY_TICKS,
        Some(Press::Action(_) | Press::Click(_)) => THINKING_DELAY_TICKS,
    }
}

/// Runs a tick of a game that nobody is playing, and so whose notes are not to be stored.
pub fn step_unattended(game: &mut (dyn Game + 'static), input: &Input, signals: &mut Vec<Signal>) {
    game.step(input, signals);
    if signals.extract_if(.., |signal| matches!(signal, Signal::Remember { .. })).count() > 0 {
        game.on_remembered(None, signals);
    }
}

#[derive(Clone, Debug)]
pub struct Cursor {
    /// How many ticks have been watched: those that were played, and the delays between them.
    pub position: u32,
    lines: LinePosition,
    reader: EntryReader,
    /// The entry that has been read and is not yet due.
    next: Option<Entry>,
    tick: u32,
    delay_ticks: u32,
    input: Input,
}

impl Cursor {
    /// A cursor before the first tick, whose line is at `lines`.
    pub fn new(lines: LinePosition, cabinet: &'static Cabinet) -> Self {
        let (reader, input) = (EntryReader::new(cabinet), Input::default());
        Self { position: 0, lines, reader, next: None, tick: 0, delay_ticks: 0, input }
    }

    /// Advances `game` by one tick. Returns false at the end.
    pub fn step(
        &mut self,
        text: &str,
        game: &mut (dyn Game + 'static),
        signals: &mut Vec<Signal>,
    ) -> Result<bool, Diagnostic> {
        if self.delay_ticks > 0 {
            self.delay_ticks -= 1;
        } else if self.read_input(text, game)? {
            step_unattended(game, &self.input, signals);
            self.tick += 1;
            let waits = game.at_rest() && !game.outcome().is_some_and(Outcome::is_decided);
            self.delay_ticks = if waits { delay_after(&self.input) } else { 0 };
        } else {
            return Ok(false);
        }
        self.position = self.position.saturating_add(1);
        Ok(true)
    }

    /// Checks that nothing follows the end.
    pub fn finish(&mut self, text: &str) -> Result<(), Diagnostic> {
        self.lines.next(text).map_or(Ok(()), |tokens| self.reader.read(tokens).map(drop))
    }

    fn read_input(&mut self, text: &str, game: &(dyn Game + 'static)) -> Result<bool, Diagnostic> {
        self.input.presses.clear();
        loop {
            let entry = match self.next {
                Some(entry) => entry,
                None => self.read_entry(text)?,
            };
            self.next = Some(entry);
            match entry.op {
                _ if entry.tick > self.tick => return Ok(true),
                Op::Check(sum) | Op::End(sum) if sum != game.checksum() => {
                    return Err(entry.mismatch());
                }
                Op::End(_) => return Ok(false),
                op => op.apply(&mut self.input),
            }
            self.next = None;
        }
    }

    fn read_entry(&mut self, text: &str) -> Result<Entry, Diagnostic> {
        let tokens = self.lines.next(text).ok_or_else(|| cut_short(text))?;
        self.reader.read(tokens).map_err(|diagnostic| {
            let is_broken_off = self.lines.next(text).is_none() && !text.ends_with(['\n', '\r']);
            if is_broken_off { cut_short(text) } else { diagnostic }
        })
    }
}
