//! Queues key events from minifb's callback, since polling would miss a quick tap.

use std::cell::RefCell;
use std::rc::Rc;

use dotcade_core::input::{Event, Key, KeyEventKind};
use dotcade_core::text;
use minifb::Key as MinifbKey;

/// The key events that have not been taken yet.
#[derive(Clone, Debug, Default)]
pub struct KeyQueue(Rc<RefCell<Queue>>);

#[derive(Debug, Default)]
struct Queue {
    events: Vec<Event>,
    control: bool,
}

impl KeyQueue {
    pub fn take(&self) -> Vec<Event> {
        std::mem::take(&mut self.0.borrow_mut().events)
    }

    /// Forgets that Control is down, for when its release will go to another window.
    pub fn release_modifiers(&self) {
        self.0.borrow_mut().control = false;
    }
}

impl minifb::InputCallback for KeyQueue {
    /// A character comes just after the key that typed it, if that key is one that is known.
    fn add_char(&mut self, code: u32) {
        let Some(character) = char::from_u32(code).filter(|&typed| text::is_printable(typed))
        else {
            return;
        };
        let events = &mut self.0.borrow_mut().events;
        match events.last_mut() {
            Some(Event::Key { key: Key::Char(_), kind: KeyEventKind::Down, text: text @ None })
                if character != '?' =>
            {
                *text = Some(character);
            }
            _ => events.push(Event::key(Key::Char(character), KeyEventKind::Tap)),
        }
    }

    fn set_key_state(&mut self, minifb_key: MinifbKey, down: bool) {
        let queue = &mut *self.0.borrow_mut();
        if matches!(minifb_key, MinifbKey::LeftCtrl | MinifbKey::RightCtrl) {
            queue.control = down;
        }
        let (key, kind) = match (key(minifb_key), down) {
            (None, _) => return,
            (Some(Key::Char(letter)), true) if queue.control => {
                (Key::Ctrl(letter), KeyEventKind::Tap)
            }
            (Some(key), true) => (key, KeyEventKind::Down),
            (Some(key), false) => (key, KeyEventKind::Up),
        };
        queue.events.push(Event::Key { key, kind, text: None });
    }
}

fn key(minifb_key: MinifbKey) -> Option<Key> {
    Some(match minifb_key {
        MinifbKey::Space => Key::Char(' '),
        MinifbKey::Enter | MinifbKey::NumPadEnter => Key::Enter,
        MinifbKey::Escape => Key::Escape,
        MinifbKey::Backspace => Key::Backspace,
        MinifbKey::Delete => Key::Delete,
        MinifbKey::Tab => Key::Tab,
        MinifbKey::Left => Key::Left,
        MinifbKey::Right => Key::Right,
        MinifbKey::Up => Key::Up,
        MinifbKey::Down => Key::Down,
        MinifbKey::Home => Key::Home,
        MinifbKey::End => Key::End,
        MinifbKey::PageUp => Key::PageUp,
        MinifbKey::PageDown => Key::PageDown,
        // minifb numbers the ten digits and then the alphabet from zero.
        _ => Key::Char(char::from_digit(minifb_key as u32, 36)?),
    })
}

#[cfg(test)]
mod tests {
    use minifb::InputCallback;

    use super::*;

    #[test]
    fn a_key_and_its_character_are_one_event() {
        let mut keys = KeyQueue::default();
        keys.set_key_state(MinifbKey::Z, true);
        keys.add_char('Z'.into());
        keys.set_key_state(MinifbKey::Enter, true);
        keys.add_char('\r'.into());
        keys.add_char('é'.into());
        let kinds = [
            (Key::Char('Z'), KeyEventKind::Down),
            (Key::Enter, KeyEventKind::Down),
            (Key::Char('é'), KeyEventKind::Tap),
        ];
        assert_eq!(keys.take(), kinds.map(|(key, kind)| Event::key(key, kind)));
    }
}
