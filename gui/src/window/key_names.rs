//! What each of minifb's keys is to a game.

use dotcade_core::input::Key;
use minifb::Key as MinifbKey;

/// The end of Unicode's Latin blocks.
const LAST_LATIN: char = '\u{24f}';

/// The key, if it is one that never types.
pub fn named(key: MinifbKey) -> Option<Key> {
    Some(match key {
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
        _ => return None,
    })
}

/// What a key of the keypad is when it types nothing, as with Num Lock off.
pub fn keypad(key: MinifbKey) -> Option<Key> {
    Some(match key {
        MinifbKey::NumPad1 => Key::End,
        MinifbKey::NumPad2 => Key::Down,
        MinifbKey::NumPad3 => Key::PageDown,
        MinifbKey::NumPad4 => Key::Left,
        MinifbKey::NumPad6 => Key::Right,
        MinifbKey::NumPad7 => Key::Home,
        MinifbKey::NumPad8 => Key::Up,
        MinifbKey::NumPad9 => Key::PageUp,
        MinifbKey::NumPadDot => Key::Delete,
        _ => return None,
    })
}

/// What the key types on a US keyboard.
pub fn base_character(key: MinifbKey) -> Option<char> {
    Some(match key {
        MinifbKey::Space => ' ',
        MinifbKey::Apostrophe => '\'',
        MinifbKey::Backquote => '`',
        MinifbKey::Backslash => '\\',
        MinifbKey::Comma => ',',
        MinifbKey::Equal => '=',
        MinifbKey::LeftBracket => '[',
        MinifbKey::Minus => '-',
        MinifbKey::Period => '.',
        MinifbKey::RightBracket => ']',
        MinifbKey::Semicolon => ';',
        MinifbKey::Slash => '/',
        // minifb numbers the ten digits and then the alphabet from zero.
        _ => char::from_digit(key as u32, 36)?,
    })
}

/// The character that names a key which typed `typed`, and types `base` on a US keyboard.
///
/// A Latin layout goes by what is on the caps. Other alphabets go by the place, as does the row of
/// digits, which needs Shift on AZERTY.
pub fn shortcut_character(typed: char, base: Option<char>) -> char {
    match base {
        Some(base) if typed > LAST_LATIN => base,
        Some(digit @ '0'..='9') if typed != '?' && !typed.is_ascii_alphabetic() => digit,
        _ => typed.to_lowercase().next().unwrap_or(typed),
    }
}
