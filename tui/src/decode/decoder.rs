//! Cuts a terminal's bytes into whole sequences, however they were split on the way.
//!
//! termina reads each sequence. It is not given the raw stream, because it would let one unfinished
//! sequence swallow input without limit, and leak the rest of another as keys.

use std::time::Duration;

use dotcade_core::input::{Key, KeyEventKind};

use super::event::{self, TerminalEvent};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
/// An escape byte with nothing after it for this long is the Esc key.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(100);
/// The rest of a sequence that comes even this much later is still not taken for keys.
const SPLIT_SEQUENCE_TIMEOUT: Duration = Duration::from_secs(1);
/// A string or a paste that falls silent for this long was never going to end.
const STRING_TIMEOUT: Duration = Duration::from_millis(400);
const PASTE_TIMEOUT: Duration = Duration::from_secs(2);
/// Room for a sentence from an input method, which may come as the text of one key.
const MAX_SEQUENCE_BYTES: usize = 1024;
const MAX_PASTE_CHARACTERS: usize = 4096;
const BEGIN_PASTE: &[u8] = b"\x1b[200~";
const END_PASTE: &[u8] = b"\x1b[201~";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ground,
    Escape,

    ControlSequence,
    /// This many more bytes complete the sequence.
    Counted(u8),
    /// An operating-system command or the like, which is thrown away.
    String,
}

#[derive(Clone, Debug, Default)]
pub struct Decoder {
    state: State,
    sequence: Vec<u8>,
    /// During a paste, how many characters it has had.
    pasted: Option<usize>,
    /// When an escape byte was taken for the Esc key. A `[` before any other key shows that it was not.
    escape_at: Option<Duration>,
    /// Whether the sequence's escape byte has already acted as the Esc key.
    is_late: bool,
    last_byte: u8,
    last_input_at: Duration,
}

impl Decoder {
    /// Decodes the bytes that arrived at `now`, which may be none, and returns the complete events.
    pub fn decode(&mut self, now: Duration, bytes: &[u8]) -> Vec<TerminalEvent> {
        let mut events = Vec::new();
        let silence = now.saturating_sub(self.last_input_at);
        match self.state {
            State::Escape
                if bytes.is_empty() && silence >= ESCAPE_TIMEOUT && self.pasted.is_none() =>
            {
                events.push(event::pressed(Key::Escape));
                (self.state, self.escape_at) = (State::Ground, Some(self.last_input_at));
            }

            State::String if silence >= STRING_TIMEOUT => self.state = State::Ground,
            _ => {}
        }
        self.escape_at.take_if(|at| now >= *at + SPLIT_SEQUENCE_TIMEOUT);
        if silence >= PASTE_TIMEOUT {
            self.pasted = None;
        }
        for &byte in bytes {
            self.take(byte, &mut events);
            (self.last_byte, self.last_input_at) = (byte, now);
        }
        events
    }

    /// When to call [`decode`](Self::decode) even if nothing arrives.
    pub fn next_wake(&self) -> Option<Duration> {
        (self.state == State::Escape && self.pasted.is_none())
            .then(|| self.last_input_at + ESCAPE_TIMEOUT)
    }

    fn take(&mut self, byte: u8, events: &mut Vec<TerminalEvent>) {
        let interrupts = byte == ESC || (byte == CTRL_C && self.pasted.is_none());
        let continues_character = (0x80..0xc0).contains(&byte);
        let next = match (self.state, byte) {
            (State::Escape, ..0x20) => {
                if self.pasted.is_none() {
                    events.push(event::pressed(Key::Escape));
                    self.escape_at = Some(self.last_input_at);
                }
                return self.begin(byte, events);
            }
            _ if interrupts => return self.begin(byte, events),
            (State::Escape, b'[') => State::ControlSequence,
            (State::Ground, b'[') if self.escape_at.take().is_some() => {
                (self.sequence, self.is_late) = (vec![ESC], true);
                State::ControlSequence
            }
            (State::Ground, _) => return self.begin(byte, events),
            (State::Escape, b'O') => State::Counted(1),
            (State::Escape, b']' | b'P' | b'_' | b'^' | b'X') => State::String,
            (State::String, BELL) => return self.state = State::Ground,
            (State::String, _) => return,
            // The old mouse encoding and the Linux console's function keys do not end at a letter.
            (State::ControlSequence, b'M') if self.sequence.len() == 2 => State::Counted(3),
            (State::ControlSequence, b'[') if self.sequence.len() == 2 => State::Counted(1),
            (State::ControlSequence, 0x20..0x40) => State::ControlSequence,
            (State::ControlSequence, ..0x20 | 0x7f..) => return self.begin(byte, events),
            (State::Counted(_), _) if self.sequence[0] != ESC && !continues_character => {
                return self.begin(byte, events);
            }
            (State::Counted(left @ 2..), _) => State::Counted(left - 1),
            (State::Escape | State::ControlSequence | State::Counted(_), _) => State::Ground,
        };
        self.push(byte, next, events);
    }

    fn begin(&mut self, byte: u8, events: &mut Vec<TerminalEvent>) {
        self.sequence.clear();
        self.is_late = false;
        let next = match byte {
            b'\n' if self.last_byte == b'\r' => return,
            ESC => State::Escape,
            0xc0..0xf8 => State::Counted(byte.leading_ones() as u8 - 1),
            _ => State::Ground,
        };
        self.push(byte, next, events);
    }

    fn push(&mut self, byte: u8, next: State, events: &mut Vec<TerminalEvent>) {
        self.state = next;
        if self.sequence.len() == MAX_SEQUENCE_BYTES {
            return;
        }
        self.sequence.push(byte);
        if next != State::Ground {
            return;
        }
        match (&self.sequence[..], &mut self.pasted) {
            (BEGIN_PASTE, pasted) => *pasted = Some(0),
            (END_PASTE, pasted) => *pasted = None,
            (sequence, None) => {
                let decoded = event::interpret(sequence);
                if let Some(&TerminalEvent::Key { kind, .. }) = decoded.first() {
                    // That Esc has opened another screen, which this key was not meant for.
                    if self.is_late && kind != KeyEventKind::Up {
                        return;
                    }
                    self.escape_at = None;
                }
                events.extend(decoded);
            }
            (sequence, Some(count)) => {
                let character = str::from_utf8(sequence).ok().and_then(|text| text.parse().ok());
                if *count < MAX_PASTE_CHARACTERS {
                    events.extend(character.map(TerminalEvent::Pasted));
                }
                *count += 1;
            }
        }
    }
}
