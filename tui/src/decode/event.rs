//! What one whole sequence means.

use dotcade_core::input::{Key, PointerPhase};
use termina::event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};
use termina::{Event, Parser};

/// The flag of the kitty keyboard protocol that turns releases on.
const REPORT_EVENT_TYPES: u32 = 2;

/// One decoded piece of terminal input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    /// A key, with letters in the case that they were typed in.
    Key {
        key: Key,
        released: bool,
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
    /// A cursor-position report.
    CursorReport,
    Capability(Capability),
}

/// A terminal's reply to a capability query.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    /// Whether releases will be reported.
    Releases(bool),
    /// A mode that the terminal has, and whether it is on.
    Mode { number: u32, on: bool },
    /// The size of a cell in pixels.
    CellSize { width: u16, height: u16 },
}

/// The meaning of one character or escape sequence, if it has one here.
pub(super) fn interpret(sequence: &[u8]) -> Option<TerminalEvent> {
    let Some((&last, body)) = sequence.strip_prefix(b"\x1b[").and_then(<[u8]>::split_last) else {
        return parse(sequence);
    };
    // termina drops these replies, and mouse reports from left of or above the window.
    let numbers = || -> Vec<u32> {
        let digits =
            |field: &[u8]| String::from_utf8_lossy(field).trim_matches(['?', '$', '<']).parse();
        body.split(|&byte| byte == b';').map(|field| digits(field).unwrap_or(0)).collect()
    };
    match (body.first(), last) {
        (Some(b'0'..=b'9'), b'R') => Some(TerminalEvent::CursorReport),
        (Some(b'?'), b'u') => Some(TerminalEvent::Capability(Capability::Releases(
            numbers()[0] & REPORT_EVENT_TYPES != 0,
        ))),
        (Some(b'?'), b'y') => match numbers()[..] {
            [number, setting @ 1..=3] => {
                Some(TerminalEvent::Capability(Capability::Mode { number, on: setting != 2 }))
            }
            _ => None,
        },
        (Some(b'6'), b't') => match numbers()[..] {
            [6, height @ 1..1000, width @ 1..1000] => {
                Some(TerminalEvent::Capability(Capability::CellSize {
                    width: width as u16,
                    height: height as u16,
                }))
            }
            _ => None,
        },
        (Some(b'<'), b'M' | b'm') if body.contains(&b'-') => match numbers()[..] {
            [button, x, y] => {
                parse(format!("\x1b[<{button};{x};{y}{}", char::from(last)).as_bytes())
            }
            _ => None,
        },
        (Some(b'?' | b'>' | b'='), _) => None,
        // With parameters these letters are replies or keys; a key's first parameter is always 1.
        (Some(b'0'..=b'9'), b'A'..=b'D' | b'F' | b'H') if numbers()[0] != 1 => None,
        _ => parse(sequence),
    }
}

fn parse(sequence: &[u8]) -> Option<TerminalEvent> {
    let mut parser = Parser::default();
    parser.parse(sequence, false);
    match parser.pop()? {
        Event::Key(event) => Some(TerminalEvent::Key {
            key: key(event)?,
            released: event.kind == KeyEventKind::Release,
        }),
        Event::Mouse(mouse) => {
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
        Event::FocusIn => Some(TerminalEvent::Focus(true)),
        Event::FocusOut => Some(TerminalEvent::Focus(false)),
        _ => None,
    }
}

pub(super) fn pressed(key: Key) -> TerminalEvent {
    TerminalEvent::Key { key, released: false }
}

fn key(event: KeyEvent) -> Option<Key> {
    let down = event.kind != KeyEventKind::Release;
    if down && event.modifiers.intersects(Modifiers::ALT | Modifiers::SUPER | Modifiers::META) {
        return None;
    }
    let control = down && event.modifiers.contains(Modifiers::CONTROL);
    Some(match event.code {
        KeyCode::Char('h') if control => Key::Backspace,
        KeyCode::Char('j') if control => Key::Enter,
        KeyCode::Char(letter) if control => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
