//! Finds the keys that minifb leaves out on X11, such as every letter of a Russian layout.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::Keysym;

use super::x11::X11;
use crate::window::keys::{NativeKey, NativeKeyboard};

/// The rows of a US keyboard, each with its first key's code. All of today's servers use these.
const US_ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];

impl NativeKeyboard for X11 {
    /// The layout is asked for each time, since it can change at any moment.
    fn find_key(&self, typed: char) -> Option<NativeKey> {
        let connection = self.connection();
        let codes = connection.setup().min_keycode..=connection.setup().max_keycode;
        let request = connection.get_keyboard_mapping(*codes.start(), codes.len() as u8);
        let layout = request.ok()?.reply().ok()?;
        let symbols = layout.keysyms.chunks(usize::from(layout.keysyms_per_keycode).max(1));
        let types_it = |&symbol: &u32| Keysym::new(symbol).key_char() == Some(typed);
        let keys = codes.zip(symbols).filter(|(_, symbols)| symbols.iter().any(types_it));
        // Of several keys with this character, it was the one that is down.
        let code = keys.map(|(code, _)| code).min_by_key(|&code| !self.is_key_down(code))?;
        Some(NativeKey { code, base: base_character(code) })
    }

    fn is_key_down(&self, code: u8) -> bool {
        let keymap = self.connection().query_keymap().ok().and_then(|cookie| cookie.reply().ok());
        keymap.is_some_and(|keymap| keymap.keys[usize::from(code / 8)] & (1 << (code % 8)) != 0)
    }
}

fn base_character(code: u8) -> Option<char> {
    US_ROWS.iter().find_map(|&(first, row)| row.chars().nth(code.checked_sub(first)?.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn key_codes_have_their_us_characters() {
        let characters = [Some('q'), Some('a'), Some('c'), Some('/'), None, None];
        assert_eq!([24, 38, 54, 61, 36, 9].map(base_character), characters);
    }
}
