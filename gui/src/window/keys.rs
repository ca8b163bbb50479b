//! Catches every key as it happens, where polling would miss a quick tap.

use std::cell::RefCell;
use std::rc::Rc;

use dotcade_core::input::{Event, Key, Stroke};
use dotcade_core::words;
use minifb::Key as Cap;

/// The key events that have not been taken yet.
#[derive(Clone, Debug, Default)]
pub struct Keys(Rc<RefCell<Queue>>);

#[derive(Debug, Default)]
struct Queue {
    events: Vec<Event>,
    control: bool,
}

impl Keys {
    pub fn take(&self) -> Vec<Event> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }

    /// Forgets that Control is down, for when its release will go to another window.
    pub fn release_modifiers(&self) {
        self.0.borrow_mut().control = false;
    }
}

impl minifb::InputCallback for Keys {
    /// A character comes just after the key that typed it, if that key is one that is known.
    fn add_char(&mut self, code: u32) {
        let Some(character) = char::from_u32(code).filter(|&typed| words::is_printable(typed))
        else {
            return;
        };
        let events = &mut self.0.borrow_mut().events;
        match events.last_mut() {
            Some(Event::Key { key: Key::Char(_), stroke: Stroke::Down, text: text @ None })
                if character != '?' =>
            {
                *text = Some(character);
            }
            _ => events.push(Event::key(Key::Char(character), Stroke::Tap)),
        }
    }

    fn set_key_state(&mut self, cap: Cap, down: bool) {
        let queue = &mut *self.0.borrow_mut();
        if matches!(cap, Cap::LeftCtrl | Cap::RightCtrl) {
            queue.control = down;
        }
        let (key, stroke) = match (key(cap), down) {
            (None, _) => return,
            (Some(Key::Char(letter)), true) if queue.control => (Key::Ctrl(letter), Stroke::Tap),
            (Some(key), true) => (key, Stroke::Down),
            (Some(key), false) => (key, Stroke::Up),
        };
        queue.events.push(Event::Key { key, stroke, text: None });
    }
}

fn key(cap: Cap) -> Option<Key> {
    Some(match cap {
        Cap::Space => Key::Char(' '),
        Cap::Enter | Cap::NumPadEnter => Key::Enter,
        Cap::Escape => Key::Escape,
        Cap::Backspace => Key::Backspace,
        Cap::Delete => Key::Delete,
        Cap::Tab => Key::Tab,
        Cap::Left => Key::Left,
        Cap::Right => Key::Right,
        Cap::Up => Key::Up,
        Cap::Down => Key::Down,
        Cap::Home => Key::Home,
        Cap::End => Key::End,
        Cap::PageUp => Key::PageUp,
        Cap::PageDown => Key::PageDown,
        // minifb numbers the ten digits and then the alphabet from zero.
        _ => Key::Char(char::from_digit(cap as u32, 36)?),
    })
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;

    use super::*;

    #[test]
    fn a_key_and_its_character_are_one_event() {
        let mut keys = Keys::default();
        keys.set_key_state(Cap::Z, true);
        keys.add_char('Z'.into());
        keys.set_key_state(Cap::Enter, true);
        keys.add_char('\r'.into());
        keys.add_char('é'.into());
        let strokes = [
            (Key::Char('Z'), Stroke::Down),
            (Key::Enter, Stroke::Down),
            (Key::Char('é'), Stroke::Tap),
        ];
        assert_eq!(keys.take(), strokes.map(|(key, stroke)| Event::key(key, stroke)));
    }
}
