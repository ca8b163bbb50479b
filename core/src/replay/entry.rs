//! The lines that start with a tick.

use std::fmt;
use std::time::Duration;

use super::header::quoted;
use super::tokens::Tokens;
use crate::diagnostic::Diagnostic;
use crate::game::Cabinet;
use crate::input::{Action, FULL_STRENGTH, Input, Key, Point, Pointer, Press};
use crate::time::ticks;

/// A checksum must come at least this often.
pub const MAX_TICKS_UNCHECKED: u32 = ticks(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    CountDown(bool),
    Hold(Action, i8),
    Point(Option<Pointer>),
    Press(Press),
    Check(u32),
    /// The checksum of a journal's [`SavePoint`].
    Save(u32),
    End(u32),
}

impl Op {
    /// Adds this to the input for the next tick.
    pub fn apply(self, input: &mut Input) {
        match self {
            Self::CountDown(counting) => input.counting_down = counting,
            Self::Point(pointer) => input.pointer = pointer,
            Self::Press(press) => input.presses.push(press),
            Self::Hold(action, strength) => {
                input.held.retain(|(held, _)| *held != action);
                if strength != 0 {
                    input.held.push((action, strength));
                }
            }
            Self::Check(_) | Self::Save(_) | Self::End(_) => {}
        }
    }
}

impl fmt::Display for Op {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CountDown(counting) => out.write_str(if counting { "ready" } else { "go" }),
            Self::Hold(action, strength) => write!(out, "hold {} {strength}", action.0),
            Self::Point(Some(Pointer { at: Point { x, y }, held })) => {
                write!(out, "{} {x} {y}", if held { "drag" } else { "hover" })
            }
            Self::Point(None) => out.write_str("lift"),
            Self::Press(Press::Action(action)) => write!(out, "press {}", action.0),
            Self::Press(Press::Click(Point { x, y })) => write!(out, "click {x} {y}"),
            Self::Press(Press::Typed(letter)) => {
                write!(out, "type {}", quoted(&letter.to_string()))
            }
            Self::Press(Press::Edit(key)) => write!(out, "key {}", key_name(key)),
            Self::Press(Press::Attack(strength)) => write!(out, "attack {strength}"),
            Self::Check(sum) => write!(out, "check {sum:08x}"),
            Self::Save(sum) => write!(out, "save {sum:08x}"),
            Self::End(sum) => write!(out, "end {sum:08x}"),
        }
    }
}

fn key_name(key: Key) -> String {
    key.to_string().to_ascii_lowercase()
}

/// Whether `press` would be read back as itself.
pub fn is_recordable(press: Press) -> bool {
    let Press::Edit(key) = press else { return true };
    let name = key_name(key);
    !name.contains(char::is_whitespace) && Key::named(&name) == Some(key)
}

/// Dotcade 0.1 could write Ctrl-Space as `ctrl-` and a space.
fn read_key(name: &str) -> Option<Key> {
    if name == "ctrl-" { Some(Key::Ctrl(' ')) } else { Key::named(name) }
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub line: usize,
    pub tick: u32,
    pub op: Op,
}

impl Entry {
    pub fn mismatch(&self) -> Diagnostic {
        let message = "the game no longer matches its checksum: the replay is damaged at or \
                       before this line";
        Diagnostic::new(self.line, message)
    }
}

/// Reads entries, and checks that they are in order.
#[derive(Clone, Debug)]
pub struct EntryReader {
    cabinet: &'static Cabinet,
    tick: u32,
    checked_at: u32,
    has_ended: bool,
}

impl EntryReader {
    pub fn new(cabinet: &'static Cabinet) -> Self {
        Self { cabinet, tick: 0, checked_at: 0, has_ended: false }
    }

    pub fn read(&mut self, mut tokens: Tokens) -> Result<Entry, Diagnostic> {
        let (tick, op) = (tokens.number()?, self.read_op(&mut tokens)?);
        if self.has_ended {
            return Err(tokens.diagnostic("nothing may follow `end`"));
        } else if tick < self.tick {
            return Err(tokens.diagnostic("time runs backwards here"));
        } else if tick - self.checked_at > MAX_TICKS_UNCHECKED {
            return Err(tokens.diagnostic("a `check` is missing"));
        }
        self.tick = tick;
        match op {
            Op::Check(_) => self.checked_at = tick,
            Op::End(_) => self.has_ended = true,
            _ => {}
        }
        Ok(Entry { line: tokens.line, tick, op })
    }

    fn read_op(&self, tokens: &mut Tokens) -> Result<Op, Diagnostic> {
        let action = |tokens: &mut Tokens| {
            let mut actions = self.cabinet.controls.iter().map(|control| control.action);
            tokens.read("an action of this game", |name| actions.find(|action| action.0 == name))
        };
        let strength =
            |word: &str| word.parse().ok().filter(|n| (-FULL_STRENGTH..=FULL_STRENGTH).contains(n));
        let op = match &*tokens.lower_case_word() {
            "ready" => Op::CountDown(true),
            "go" => Op::CountDown(false),
            "hold" => {
                Op::Hold(action(tokens)?, tokens.read("a strength from -100 to 100", strength)?)
            }
            "drag" => Op::Point(Some(Pointer { at: tokens.point()?, held: true })),
            "hover" => Op::Point(Some(Pointer { at: tokens.point()?, held: false })),
            "lift" => Op::Point(None),
            "press" => Op::Press(Press::Action(action(tokens)?)),
            "click" => Op::Press(Press::Click(tokens.point()?)),
            "type" => Op::Press(Press::Typed(tokens.quoted()?)),
            "key" => Op::Press(Press::Edit(tokens.read("a key", read_key)?)),
            "attack" => Op::Press(Press::Attack(tokens.number()?)),
            "check" => Op::Check(tokens.checksum()?),
            "save" => Op::Save(SavePoint::read_fields(0, tokens)?.checksum),
            "end" => Op::End(tokens.checksum()?),
            _ => return Err(tokens.diagnostic("this is not an input that a replay can hold")),
        };
        tokens.end().map(|()| op)
    }
}

/// A line of a journal that commits everything before it, and sums the game up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavePoint {
    /// The ticks that have been played.
    pub ticks: u32,
    /// The checksum of the game.
    pub checksum: u32,
    /// The points so far.
    pub score: u32,
    /// The time spent playing.
    pub play_time: Duration,
    /// How many keys and clicks the game has been given.
    pub presses: u32,
    /// When it was stored, since the Unix epoch. The host fills this in.
    pub saved_at: Duration,
    /// The game's [progress](crate::game::Game::progress).
    pub progress: String,
}

impl SavePoint {
    pub(super) fn read(mut tokens: Tokens) -> Option<Self> {
        let ticks = tokens.number().ok()?;
        (tokens.lower_case_word() == "save").then(|| Self::read_fields(ticks, &mut tokens).ok())?
    }

    fn read_fields(ticks: u32, tokens: &mut Tokens) -> Result<Self, Diagnostic> {
        Ok(Self {
            ticks,
            checksum: tokens.checksum()?,
            score: tokens.number()?,
            play_time: Duration::from_millis(tokens.number()?),
            presses: tokens.number()?,
            saved_at: Duration::from_millis(tokens.number()?),
            progress: crate::text::printable(&tokens.quoted::<String>()?),
        })
    }
}

/// The whole line.
impl fmt::Display for SavePoint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ticks, score, presses, .. } = self;
        let (op, progress) = (Op::Save(self.checksum), quoted(&self.progress));
        let (played, at) = (self.play_time.as_millis(), self.saved_at.as_millis());
        writeln!(out, "{ticks} {op} {score} {played} {presses} {at} {progress}")
    }
}
