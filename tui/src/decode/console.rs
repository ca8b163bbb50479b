//! What an input record of the Windows console means, once crossterm has read it.

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use dotcade_core::input::{Key, KeyEventKind, PointerPhase};

use super::event::{TerminalEvent, pressed};
use super::key;

/// The meaning of `event`, if it has one here.
pub fn interpret(event: &Event) -> Option<TerminalEvent> {
    match *event {
        Event::Key(event) => interpret_key(event),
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
        Event::FocusGained => Some(TerminalEvent::Focus(true)),
        Event::FocusLost => Some(TerminalEvent::Focus(false)),
        _ => None,
    }
}

fn interpret_key(event: KeyEvent) -> Option<TerminalEvent> {
    let released = event.kind == event::KeyEventKind::Release;
    // AltGr, which types, is reported as Control with Alt.
    let control = !released && event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    let key = match event.code {
        KeyCode::Char(letter) if control => return Some(key::with_control(letter)),
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        named => Key::named(&named.to_string())?,
    };
    Some(TerminalEvent::key(key, if released { KeyEventKind::Up } else { KeyEventKind::Down }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(character: char, modifiers: KeyModifiers) -> Option<TerminalEvent> {
        interpret(&Event::Key(KeyEvent::new(KeyCode::Char(character), modifiers)))
    }

    #[test]
    fn ctrl_c_is_the_same_under_caps_lock_and_shift() {
        let ctrl_c = Some(TerminalEvent::key(Key::Ctrl('c'), KeyEventKind::Tap));
        for letter in ['c', 'C'] {
            assert_eq!(press(letter, KeyModifiers::CONTROL), ctrl_c);
            assert_eq!(press(letter, KeyModifiers::CONTROL | KeyModifiers::SHIFT), ctrl_c);
        }
    }

    #[test]
    fn alt_gr_types() {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(press('\\', alt_gr), Some(pressed(Key::Char('\\'))));
    }
}
