//! Queues key events from minifb's callback, since polling would miss a quick tap.
//!
//! minifb reports a key, and then the character that it typed. On macOS and Windows the key is a
//! place on the keyboard, whatever the layout. On X11 it follows the layout, and is left out if it
//! is not one that a US keyboard has. So a key that types is named by its character.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use dotcade_core::input::{Event, Key, KeyEventKind};
use dotcade_core::text;
use minifb::Key as MinifbKey;

use super::key_names;

/// macOS passes arrows and function keys as these characters.
const FUNCTION_KEY_CHARACTERS: RangeInclusive<char> = '\u{f700}'..='\u{f8ff}';
/// Control with the letters from A to Z types these.
const CONTROL_LETTERS: RangeInclusive<char> = '\u{1}'..='\u{1a}';

/// What the keyboard asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyInput {
    Game(Event),
    ToggleFullscreen,
    Close,
}

/// A key that minifb does not report.
#[derive(Clone, Copy, Debug)]
pub struct NativeKey {
    pub code: u8,
    /// What it types on a US keyboard.
    pub base: Option<char>,
}

/// What a platform knows of the keyboard, and minifb does not.
pub trait NativeKeyboard {
    /// Whether Alt is down, on a platform where minifb does not report that key.
    fn is_alt_down(&self) -> bool {
        false
    }

    /// The key that types `typed` in the present layout.
    fn find_key(&self, _typed: char) -> Option<NativeKey> {
        None
    }

    /// Whether a key from [`find_key`](Self::find_key) is down now.
    fn is_key_down(&self, _code: u8) -> bool {
        false
    }
}

/// The input that has not been taken yet.
#[derive(Clone)]
pub struct KeyQueue(Rc<RefCell<Queue>>);

struct Queue {
    native: Rc<dyn NativeKeyboard>,
    inputs: Vec<KeyInput>,
    /// A key that has just gone down, and whose character may be still to come.
    pending: Option<MinifbKey>,
    /// The keys that are down, each with the key that the game was told of.
    held: Vec<(Source, Option<Key>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Minifb(MinifbKey),
    Native(u8),
}

impl KeyQueue {
    pub fn new(native: Rc<dyn NativeKeyboard>) -> Self {
        let queue = Queue { native, inputs: Vec::new(), pending: None, held: Vec::new() };
        Self(Rc::new(RefCell::new(queue)))
    }

    pub fn take(&self) -> Vec<KeyInput> {
        let queue = &mut *self.0.borrow_mut();
        queue.settle_pending();
        let native = Rc::clone(&queue.native);
        queue.release(|source| matches!(source, Source::Native(code) if !native.is_key_down(code)));
        std::mem::take(&mut queue.inputs)
    }

    /// Lets go of every key, for when their releases will go to another window.
    pub fn release_all(&self) {
        self.0.borrow_mut().release(|_| true);
    }
}

impl minifb::InputCallback for KeyQueue {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code) {
            self.0.borrow_mut().type_character(typed);
        }
    }

    fn set_key_state(&mut self, key: MinifbKey, down: bool) {
        let queue = &mut *self.0.borrow_mut();
        queue.settle_pending();
        if down {
            queue.key_down(key);
        } else {
            queue.release(|source| source == Source::Minifb(key));
        }
    }
}

impl Queue {
    fn key_down(&mut self, key: MinifbKey) {
        use MinifbKey::{Enter, F4, F11, LeftAlt, LeftCtrl, NumPadEnter, RightAlt, RightCtrl};

        let source = Source::Minifb(key);
        let shortcut = match key {
            F11 => Some(KeyInput::ToggleFullscreen),
            Enter | NumPadEnter if self.is_alt_down() => Some(KeyInput::ToggleFullscreen),
            F4 if self.is_alt_down() => Some(KeyInput::Close),
            _ => None,
        };
        if self.held.contains(&(source, None)) {
            // The repeat of a shortcut or a modifier does nothing.
        } else if shortcut.is_some() || matches!(key, LeftAlt | RightAlt | LeftCtrl | RightCtrl) {
            self.release(|held| held == source);
            self.held.push((source, None));
            self.inputs.extend(shortcut);
        } else if let Some(named) = key_names::named(key) {
            self.press(source, named, None);
        } else {
            self.pending = Some(key);
        }
    }

    fn type_character(&mut self, typed: char) {
        if CONTROL_LETTERS.contains(&typed) && self.is_control_down() {
            if self.pending.take().is_some() {
                self.tap(Key::Ctrl(char::from(b'a' - 1 + typed as u8)));
            }
            return;
        }
        if !text::is_printable(typed) || FUNCTION_KEY_CHARACTERS.contains(&typed) {
            return;
        }
        let (source, base) = if let Some(key) = self.pending.take() {
            (Source::Minifb(key), key_names::base_character(key))
        } else if let Some(NativeKey { code, base }) = self.native.find_key(typed) {
            (Source::Native(code), base)
        } else {
            return self.tap(Key::Char(typed));
        };
        let name = key_names::shortcut_character(typed, base);
        if self.is_control_down() {
            self.tap(Key::Ctrl(name));
        } else {
            self.press(source, Key::Char(name), Some(typed));
        }
    }

    /// Reports a key that turned out to type nothing. A dead key is not reported.
    fn settle_pending(&mut self) {
        let Some(key) = self.pending.take() else { return };
        if let Some(named) = key_names::keypad(key) {
            self.press(Source::Minifb(key), named, None);
        } else if let Some(base) = key_names::base_character(key)
            && self.is_control_down()
        {
            self.tap(Key::Ctrl(base));
        }
    }

    fn press(&mut self, source: Source, key: Key, text: Option<char>) {
        if !self.held.contains(&(source, Some(key))) {
            // Shift can change what a repeating key is.
            self.release(|held| held == source);
            self.held.push((source, Some(key)));
        }
        self.inputs.push(KeyInput::Game(Event::Key { key, kind: KeyEventKind::Down, text }));
    }

    fn tap(&mut self, key: Key) {
        self.inputs.push(KeyInput::Game(Event::key(key, KeyEventKind::Tap)));
    }

    fn release(&mut self, is_up: impl Fn(Source) -> bool) {
        let keys =
            self.held.extract_if(.., |(source, _)| is_up(*source)).filter_map(|(_, key)| key);
        self.inputs.extend(keys.map(|key| KeyInput::Game(Event::key(key, KeyEventKind::Up))));
    }

    fn is_alt_down(&self) -> bool {
        self.is_either_down([MinifbKey::LeftAlt, MinifbKey::RightAlt]) || self.native.is_alt_down()
    }

    /// Windows reports AltGr as Control with Alt, and that types.
    fn is_control_down(&self) -> bool {
        self.is_either_down([MinifbKey::LeftCtrl, MinifbKey::RightCtrl]) && !self.is_alt_down()
    }

    fn is_either_down(&self, keys: [MinifbKey; 2]) -> bool {
        keys.iter().any(|&key| self.held.contains(&(Source::Minifb(key), None)))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use minifb::InputCallback;

    use super::*;

    /// A platform that knows where the Russian layout has one letter.
    #[derive(Default)]
    struct Native {
        alt: Cell<bool>,
        ef: Cell<bool>,
    }

    impl NativeKeyboard for Native {
        fn is_alt_down(&self) -> bool {
            self.alt.get()
        }

        fn find_key(&self, typed: char) -> Option<NativeKey> {
            (typed == 'ф').then_some(NativeKey { code: 38, base: Some('a') })
        }

        fn is_key_down(&self, _code: u8) -> bool {
            self.ef.get()
        }
    }

    fn keyboard() -> (KeyQueue, Rc<Native>) {
        let native = Rc::new(Native::default());
        (KeyQueue::new(native.clone()), native)
    }

    /// What comes of pressing and releasing `key`, if it types `text`.
    fn stroke(keys: &mut KeyQueue, key: MinifbKey, text: &str) -> Vec<KeyInput> {
        keys.set_key_state(key, true);
        text.chars().for_each(|typed| keys.add_char(typed.into()));
        keys.set_key_state(key, false);
        keys.take()
    }

    fn down_and_up(key: Key, text: Option<char>) -> [KeyInput; 2] {
        [Event::Key { key, kind: KeyEventKind::Down, text }, Event::key(key, KeyEventKind::Up)]
            .map(KeyInput::Game)
    }

    fn tap(key: Key) -> [KeyInput; 1] {
        [KeyInput::Game(Event::key(key, KeyEventKind::Tap))]
    }

    #[test]
    fn a_key_is_named_by_its_latin_letter_or_else_by_its_place() {
        let strokes = [
            ("US", MinifbKey::Z, 'Z', 'z'),
            ("US", MinifbKey::Slash, '?', '?'),
            ("US", MinifbKey::Space, ' ', ' '),
            ("Num Lock", MinifbKey::NumPad4, '4', '4'),
            ("AZERTY", MinifbKey::Q, 'a', 'a'),
            ("AZERTY", MinifbKey::Semicolon, 'm', 'm'),
            ("AZERTY", MinifbKey::M, ',', ','),
            ("AZERTY", MinifbKey::Key2, 'é', '2'),
            ("German", MinifbKey::Semicolon, 'Ö', 'ö'),
            ("Russian", MinifbKey::A, 'ф', 'a'),
        ];
        for (layout, key, typed, name) in strokes {
            let inputs = stroke(&mut keyboard().0, key, &typed.to_string());
            assert_eq!(inputs, down_and_up(Key::Char(name), Some(typed)), "{layout}");
        }
    }

    #[test]
    fn keys_that_do_not_type_have_no_text() {
        let mut keys = keyboard().0;
        assert_eq!(stroke(&mut keys, MinifbKey::Enter, "\r"), down_and_up(Key::Enter, None));
        assert_eq!(stroke(&mut keys, MinifbKey::NumPad4, ""), down_and_up(Key::Left, None));
        assert_eq!(stroke(&mut keys, MinifbKey::Down, "\u{f701}"), down_and_up(Key::Down, None));
        assert_eq!(stroke(&mut keys, MinifbKey::F1, "\u{f704}"), []);
        assert_eq!(stroke(&mut keys, MinifbKey::Q, ""), [], "a dead key");
    }

    #[test]
    fn a_key_that_minifb_leaves_out_is_held_until_the_platform_says_it_is_up() {
        let (mut keys, native) = keyboard();
        let [down, up] = down_and_up(Key::Char('a'), Some('ф'));
        native.ef.set(true);
        keys.add_char('ф'.into());
        assert_eq!([keys.take(), keys.take()], [vec![down], vec![]]);
        native.ef.set(false);
        assert_eq!(keys.take(), [up]);
        keys.add_char('é'.into());
        assert_eq!(keys.take(), tap(Key::Char('é')), "a composed character has no key");
    }

    #[test]
    fn control_follows_the_letter_and_altgr_types() {
        let (mut keys, native) = keyboard();
        keys.set_key_state(MinifbKey::LeftCtrl, true);
        assert_eq!(stroke(&mut keys, MinifbKey::Q, "\u{1}"), tap(Key::Ctrl('a')));
        assert_eq!(stroke(&mut keys, MinifbKey::C, ""), tap(Key::Ctrl('c')));
        keys.add_char('ф'.into());
        assert_eq!(keys.take(), tap(Key::Ctrl('a')));
        native.alt.set(true);
        assert_eq!(stroke(&mut keys, MinifbKey::Q, "@"), down_and_up(Key::Char('@'), Some('@')));
    }

    #[test]
    fn the_windows_shortcuts_act_once_and_never_reach_the_game() {
        let (mut keys, native) = keyboard();
        keys.set_key_state(MinifbKey::F11, true);
        assert_eq!(stroke(&mut keys, MinifbKey::F11, ""), [KeyInput::ToggleFullscreen]);
        assert_eq!(stroke(&mut keys, MinifbKey::F4, ""), []);

        keys.set_key_state(MinifbKey::LeftAlt, true);
        keys.set_key_state(MinifbKey::Enter, true);
        keys.set_key_state(MinifbKey::LeftAlt, false);
        assert_eq!(stroke(&mut keys, MinifbKey::Enter, "\r"), [KeyInput::ToggleFullscreen]);

        native.alt.set(true);
        assert_eq!(stroke(&mut keys, MinifbKey::F4, ""), [KeyInput::Close]);
    }

    #[test]
    fn alt_tab_leaves_no_key_down() {
        let mut keys = keyboard().0;
        keys.set_key_state(MinifbKey::Left, true);
        keys.set_key_state(MinifbKey::LeftAlt, true);
        keys.release_all();
        assert_eq!(keys.take(), down_and_up(Key::Left, None));
        assert_eq!(stroke(&mut keys, MinifbKey::Enter, "\r"), down_and_up(Key::Enter, None));
    }
}
