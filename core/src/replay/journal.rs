//! Journals: saved games, written as they are played.
//!
//! A journal is a replay that is only ever appended to. Each piece ends in a [`SavePoint`], which
//! commits it, so whatever a crash leaves after the last one is ignored. A game is resumed by
//! playing its journal through.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use super::cursor::step_unattended;
pub use super::entry::SavePoint;
use super::entry::{EntryReader, Op};
use super::header::{self, Format, Header};
use super::record::Recorder;
use super::tokens;
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Game, Outcome, Setup};
use crate::input::Input;
use crate::scores::TableId;

/// A game is barely begun until it has had this much time, or this many keys and clicks.
const REAL_PLAY_TIME: Duration = Duration::from_secs(15);
const REAL_PRESSES: u32 = 12;

/// Identifies one game for good: its journal, and its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(hex: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(hex, 16).map(Self)
    }
}

/// The next piece of a journal.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The game.
    pub id: GameId,
    /// What it started from.
    pub setup: Arc<Setup>,
    /// Its input since the last piece.
    pub lines: String,
    /// Its state after that.
    pub point: SavePoint,
}

/// An unfinished game, as it is listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its id.
    pub id: GameId,
    /// Its game, mode, file and difficulty.
    pub table: TableId,
    /// The hash of the file that it is played on.
    pub content_hash: Option<u128>,
    /// Its latest state.
    pub point: SavePoint,
    /// How long ago that was saved.
    pub age: Duration,
}

impl SavedGame {
    /// The game with this setup, just saved at `point`.
    pub fn new(id: GameId, setup: &Setup, point: SavePoint) -> Self {
        Self { id, table: TableId::of(setup), content_hash: None, point, age: Duration::ZERO }
    }

    /// Whether so little has been played that a newer game may replace it. One with no ticks was
    /// migrated from a snapshot, and may hold any amount of play.
    pub fn is_barely_begun(&self) -> bool {
        let SavePoint { ticks, play_time, presses, .. } = self.point;
        ticks > 0 && play_time < REAL_PLAY_TIME && presses < REAL_PRESSES
    }
}

/// The first lines of the journal of a game with this setup.
pub fn write_header(setup: &Setup, content_hash: Option<u128>) -> String {
    header::write(Format::Journal, setup, content_hash)
}

/// The setup in the first lines of a journal, and the hash of the text that its content lacks.
pub fn read_header(
    text: &str,
    cabinets: &[&'static Cabinet],
) -> Result<(Setup, Option<u128>), Diagnostic> {
    let header = header::read(Format::Journal, &mut tokens::lines(text).peekable(), cabinets)?;
    let Header { setup, content_hash, .. } =
        header.ok_or_else(|| Diagnostic::new(1, "the journal is cut short"))?;
    Ok((setup, content_hash))
}

/// The last whole save point in `bytes`, and the offset of its end.
pub fn last_save_point(bytes: &[u8]) -> Option<(SavePoint, usize)> {
    let mut end = bytes.len();
    for line in bytes.split_inclusive(|&byte| byte == b'\n').rev() {
        let tokens = str::from_utf8(line).ok().and_then(|line| tokens::lines(line).next());
        if let Some(point) = tokens.and_then(SavePoint::read)
            && line.ends_with(b"\n")
        {
            return Some((point, end));
        }
        end -= line.len();
    }
    None
}

/// A game that has been played back from its journal.
pub struct Restored {
    /// The game, at the journal's last save point.
    pub game: Box<dyn Game>,
    /// A recorder that continues the journal.
    pub recorder: Recorder,
}

/// Plays `text`, which must end in `point`. With `record`, the recorder holds the whole game.
pub fn restore(
    setup: &Setup,
    text: &str,
    point: &SavePoint,
    record: bool,
) -> Result<Restored, Diagnostic> {
    let mut recorder = record.then(Recorder::default);
    let (mut game, input) = play(setup, text, &mut recorder, |_, _| Ok(()))?;
    if game.checksum() != point.checksum {
        return Err(Diagnostic::new(text.lines().count(), "the game does not match its checksum"));
    }
    if game.outcome() == Some(Outcome::Left) {
        game.reenter();
    }
    let recorder = recorder.unwrap_or_else(|| Recorder::after(point.ticks, point.presses, input));
    Ok(Restored { game, recorder })
}

/// How many lines of a damaged journal can still be [restored](restore).
pub fn intact_lines(setup: &Setup, text: &str) -> usize {
    let mut intact = 0;
    let _ = play(setup, text, &mut None, |line, matches| {
        if !matches() {
            return Err(Diagnostic::new(line, ""));
        }
        intact = line;
        Ok(())
    });
    intact
}

/// Plays every line, and returns the game and its last input. At each save point it calls `on_save`
/// with the line's number and a test of its checksum, which is too slow to run every time.
fn play(
    setup: &Setup,
    text: &str,
    recorder: &mut Option<Recorder>,
    mut on_save: impl FnMut(usize, &dyn Fn() -> bool) -> Result<(), Diagnostic>,
) -> Result<(Box<dyn Game>, Input), Diagnostic> {
    let mut game = setup.start().map_err(|diagnostics| {
        let messages: Vec<&str> = diagnostics.iter().map(|error| &*error.message).collect();
        Diagnostic::new(1, messages.join("; "))
    })?;
    let mut reader = EntryReader::new(setup.cabinet);
    let (mut tick, mut input, mut signals) = (0, Input::default(), Vec::new());
    for tokens in tokens::lines(text).skip_while(|tokens| !tokens.is_entry()) {
        let entry = reader.read(tokens)?;
        while tick < entry.tick {
            step_unattended(&mut *game, &input, &mut signals);
            signals.clear();
            if let Some(recorder) = recorder {
                recorder.record(&input, &*game);
            }
            input.presses.clear();
            tick += 1;
        }
        match entry.op {
            Op::Check(sum) if sum != game.checksum() => return Err(entry.mismatch()),
            Op::Save(sum) => on_save(entry.line, &|| sum == game.checksum())?,
            op => op.apply(&mut input),
        }
    }
    Ok((game, input))
}
