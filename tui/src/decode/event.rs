//! What one whole sequence means.

use dotcade_core::input::{Event, Key, KeyEventKind, PointerPhase};
use termina::Parser;
use termina::event::{MouseButton, MouseEvent, MouseEventKind};

use super::key;

/// The flags of the kitty keyboard protocol that turn releases on, and extend them to every key.
const REPORT_EVENT_TYPES: u32 = 2;
const REPORT_ALL_KEYS: u32 = 8;

/// One decoded piece of terminal input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    /// A key. It is [`KeyEventKind::Down`] if a terminal that reports releases will report its.
    Key {
        key: Key,
        kind: KeyEventKind,
        text: Option<char>,
    },
    Pasted(char),
    /// The pointer, in cells or pixels from zero.
    Pointer {
        phase: PointerPhase,
        x: u16,
        y: u16,
    },
    /// Whether the terminal has the focus.
    Focus(bool),
    /// A cursor-position report, with its column from zero.
    CursorReport {
        column: u32,
    },
    Capability(Capability),
}

impl TerminalEvent {
    /// An event for `key`, with the key's own character as its text.
    pub(super) fn key(key: Key, kind: KeyEventKind) -> Self {
        match Event::key(key, kind) {
            Event::Key { key, kind, text } => Self::Key { key, kind, text },
            _ => Self::Key { key, kind, text: None },
        }
    }
}

/// A terminal's reply to a capability query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    /// Whether releases will be reported, and whether for Enter, Tab and Backspace too.
    Keyboard { releases: bool, all_keys: bool },
    /// A mode that the terminal has, and whether it is on.
    Mode { number: u32, on: bool },
    /// The size of a cell in pixels.
    CellPixels { width: u32, height: u32 },
    /// The size of the text area in pixels.
    AreaPixels { width: u32, height: u32 },
    /// The size of the text area in cells.
    AreaCells { width: u32, height: u32 },
}

/// The events of one character or escape sequence. Only a key that types several characters has more
/// than one.
pub(super) fn interpret(sequence: &[u8]) -> Vec<TerminalEvent> {
    if let [0x1b, b'O', last] = *sequence
        && let Some(event) = key::keypad(last)
    {
        return vec![event];
    }
    let Some((&last, body)) = sequence.strip_prefix(b"\x1b[").and_then(<[u8]>::split_last) else {
        return parse(sequence);
    };
    // termina drops these replies, and mouse reports from left of or above the window.
    let numbers = || -> Vec<u32> {
        let digits =
            |field: &[u8]| String::from_utf8_lossy(field).trim_matches(['?', '$', '<']).parse();
        body.split(|&byte| byte == b';').map(|field| digits(field).unwrap_or(0)).collect()
    };
    let capability = match (body.first(), last) {
        (Some(b'0'..=b'9'), b'R') => {
            let column = numbers().get(1).map_or(0, |column| column.saturating_sub(1));
            return vec![TerminalEvent::CursorReport { column }];
        }
        (Some(b'?'), b'u') => Some(Capability::Keyboard {
            releases: numbers()[0] & REPORT_EVENT_TYPES != 0,
            all_keys: numbers()[0] & REPORT_ALL_KEYS != 0,
        }),
        (Some(b'?'), b'y') => match numbers()[..] {
            [number, setting @ 1..=3] => Some(Capability::Mode { number, on: setting != 2 }),
            _ => None,
        },
        (Some(b'0'..=b'9'), b't') => match numbers()[..] {
            [4, height @ (1..), width @ (1..)] => Some(Capability::AreaPixels { width, height }),
            [6, height @ 1..1000, width @ 1..1000] => {
                Some(Capability::CellPixels { width, height })
            }
            [8, height @ (1..), width @ (1..)] => Some(Capability::AreaCells { width, height }),
            _ => None,
        },
        (Some(b'<'), b'M' | b'm') if body.contains(&b'-') => match numbers()[..] {
            [button, x, y] => {
                return parse(format!("\x1b[<{button};{x};{y}{}", char::from(last)).as_bytes());
            }
            _ => None,
        },
        (Some(b'?' | b'>' | b'='), _) => None,
        // With parameters these letters are replies or keys; a key's first parameter is always 1.
        (Some(b'0'..=b'9'), b'A'..=b'D' | b'F' | b'H') if numbers()[0] != 1 => None,
        _ => return parse(sequence),
    };
    Vec::from_iter(capability.map(TerminalEvent::Capability))
}

fn parse(sequence: &[u8]) -> Vec<TerminalEvent> {
    let mut parser = Parser::default();
    parser.parse(sequence, false);
    match parser.pop() {
        Some(termina::Event::Key(event)) => key::interpret(sequence, event),
        Some(termina::Event::Mouse(mouse)) => Vec::from_iter(pointer(mouse)),
        Some(termina::Event::FocusIn) => vec![TerminalEvent::Focus(true)],
        Some(termina::Event::FocusOut) => vec![TerminalEvent::Focus(false)],
        _ => Vec::new(),
    }
}

fn pointer(mouse: MouseEvent) -> Option<TerminalEvent> {
    let phase = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => PointerPhase::Press,
        MouseEventKind::Up(MouseButton::Left) => PointerPhase::Release,
        MouseEventKind::Drag(_) | MouseEventKind::Moved => PointerPhase::Move,
        MouseEventKind::ScrollUp => return Some(pressed(Key::WheelUp)),
        MouseEventKind::ScrollDown => return Some(pressed(Key::WheelDown)),
        _ => return None,
    };
    Some(TerminalEvent::Pointer { phase, x: mouse.column, y: mouse.row })
}

pub(super) fn pressed(key: Key) -> TerminalEvent {
    TerminalEvent::key(key, KeyEventKind::Down)
}
