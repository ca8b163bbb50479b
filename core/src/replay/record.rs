//! Writes down a game's input as it is played.

use std::fmt::Write as _;

use super::entry::{self, MAX_TICKS_UNCHECKED, Op};
use super::header::{self, Format};
use crate::game::{Game, Setup};
use crate::input::{Input, Press};

/// A position in a recording, for [`Recorder::rewind`].
#[derive(Clone, Debug, Default)]
pub struct RecorderPosition {
    /// The ticks that have been recorded.
    pub ticks: u32,
    /// How many keys and clicks they had.
    pub presses: u32,
    /// The length of the text, including any that has been discarded.
    length: usize,
    /// Only changes to what is held are written.
    held: Input,
}

/// The lines for a game's ticks, from which both replays and journals are made.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    text: String,
    /// How many bytes have been dropped from the start of `text`.
    discarded: usize,
    position: RecorderPosition,
}

impl Recorder {
    /// A recorder that continues after `ticks`, of which the last had `input`, without their text.
    pub(super) fn after(ticks: u32, presses: u32, input: Input) -> Self {
        let held = Input { presses: Vec::new(), ..input };
        Self { position: RecorderPosition { ticks, presses, length: 0, held }, ..Self::default() }
    }

    /// Whether `press` can be recorded. A game must be given no other.
    pub fn can_record(press: Press) -> bool {
        entry::is_recordable(press)
    }

    /// Records one tick: its input, and the game after it.
    pub fn record(&mut self, input: &Input, game: &(dyn Game + 'static)) {
        let Self { text, position: RecorderPosition { ticks, presses, length, held }, .. } = self;
        let before = text.len();
        let mut write = |op: Op| _ = writeln!(text, "{ticks} {op}");
        if input.counting_down != held.counting_down {
            write(Op::CountDown(input.counting_down));
        }
        for &(action, strength) in input.held.iter().filter(|it| !held.held.contains(it)) {
            write(Op::Hold(action, strength));
        }
        for &(action, _) in held.held.iter().filter(|(action, _)| input.axis(*action) == 0.0) {
            write(Op::Hold(action, 0));
        }
        if input.pointer != held.pointer {
            write(Op::Point(input.pointer));
        }
        for &press in &input.presses {
            write(Op::Press(press));
        }
        held.held.clone_from(&input.held);
        (held.pointer, held.counting_down) = (input.pointer, input.counting_down);
        *presses = presses.saturating_add(input.presses.len() as u32);
        *ticks += 1;
        if ticks.is_multiple_of(MAX_TICKS_UNCHECKED) {
            let _ = writeln!(text, "{ticks} {}", Op::Check(game.checksum()));
        }
        *length += text.len() - before;
    }

    /// Counts a tick of a game that is not being written down.
    pub fn skip_tick(&mut self) {
        self.position.ticks = self.position.ticks.saturating_add(1);
    }

    /// How far the recording has come.
    pub fn position(&self) -> &RecorderPosition {
        &self.position
    }

    /// Discards everything after `position`.
    pub fn rewind(&mut self, position: &RecorderPosition) {
        self.text.truncate(position.length - self.discarded);
        self.position = position.clone();
    }

    /// The lines between two positions.
    pub fn lines(&self, from: &RecorderPosition, to: &RecorderPosition) -> &str {
        &self.text[from.length - self.discarded..to.length - self.discarded]
    }

    /// Frees the text before `position`. The recording can then no longer make a replay.
    pub fn discard_before(&mut self, position: &RecorderPosition) {
        self.text.drain(..position.length - self.discarded);
        self.discarded = position.length;
    }

    /// The whole replay of a game that began with `setup`, and ends with `game` as it is now.
    pub fn to_replay(&self, setup: &Setup, game: &(dyn Game + 'static)) -> String {
        header::write(Format::Replay, setup, None)
            + &self.last_lines(&RecorderPosition::default(), game)
    }

    /// The lines from a position on, and then the end of a replay whose game is `game`.
    pub fn last_lines(&self, from: &RecorderPosition, game: &(dyn Game + 'static)) -> String {
        let (lines, ticks) = (self.lines(from, &self.position), self.position.ticks);
        format!("{lines}{ticks} {}\n", Op::End(game.checksum()))
    }
}
