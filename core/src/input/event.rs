//! What a front end reports.

use std::fmt;

use crate::geometry::Vec2;

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key was pressed, repeated or released.
    Key {
        /// The key.
        key: Key,
        /// What it did.
        kind: KeyEventKind,
        /// The character that it types, with case and layout applied.
        text: Option<char>,
    },
    /// A pasted character. It can be typed, but never acts as a key.
    Pasted(char),
    /// The pointer or its button moved, at this place in the world.
    Pointer(PointerPhase, Vec2),
    /// A part of a gamepad is now pushed this many percent of the way.
    Pad(Pad, u8),
    /// The window or terminal lost the focus.
    FocusLost,
    /// The window or terminal gained the focus.
    FocusGained,
}

impl Event {
    /// An event for `key`, with the key's own character as its text.
    pub fn key(key: Key, kind: KeyEventKind) -> Self {
        match key {
            Key::Char(typed) => Self::Key {
                key: Key::Char(typed.to_ascii_lowercase()),
                kind,
                text: (kind != KeyEventKind::Up).then_some(typed),
            },
            _ => Self::Key { key, kind, text: None },
        }
    }
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEventKind {
    /// It went down or repeated, and its release will be reported.
    Down,
    /// It was released.
    Up,
    /// It went down or repeated, and no release will be reported.
    Tap,
}

/// What the pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    /// Its button went down.
    Press,
    /// It moved, with or without its button down.
    Move,
    /// Its button came up.
    Release,
}

/// Anything that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "keys are named by their caps")]
pub enum Key {
    /// A key that types, with letters in lower case.
    Char(char),
    /// A letter with Control held.
    Ctrl(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
    Pad(Pad),
}

/// A button of a gamepad, or one direction of a stick. The direction pad counts as the left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "parts are named by where they are")]
pub enum Pad {
    MoveLeft,
    MoveRight,
    MoveUp,
    MoveDown,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
    LeftShoulder,
    RightShoulder,
    South,
    East,
    West,
    North,
    Start,
}

const NAMES: [(Key, &str); 16] = [
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::Tab, "Tab"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::WheelUp, "WheelUp"),
    (Key::WheelDown, "WheelDown"),
];

impl Key {
    /// The keyboard key that is displayed as `name`, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let single = |text: &str| text.parse::<char>().ok();
        (NAMES.iter().find(|(_, known)| known.eq_ignore_ascii_case(&name)).map(|&(key, _)| key))
            .or_else(|| name.strip_prefix("ctrl-").and_then(single).map(Self::Ctrl))
            .or_else(|| single(&name).map(Self::Char))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, NAMES.iter().find(|(key, _)| key == self)) {
            (_, Some((_, name))) => formatter.write_str(name),
            (Self::Char(letter), _) => write!(formatter, "{}", letter.to_ascii_uppercase()),
            (Self::Ctrl(letter), _) => write!(formatter, "Ctrl-{}", letter.to_ascii_uppercase()),
            (Self::Pad(pad), _) => formatter.write_str(pad.name()),
            (other, _) => write!(formatter, "{other:?}"),
        }
    }
}

impl Pad {
    /// The key that this stands for in menus.
    pub fn menu_key(self) -> Option<Key> {
        match self {
            Self::MoveLeft => Some(Key::Left),
            Self::MoveRight => Some(Key::Right),
            Self::MoveUp => Some(Key::Up),
            Self::MoveDown => Some(Key::Down),
            Self::South | Self::Start => Some(Key::Enter),
            Self::East => Some(Key::Escape),
            Self::LeftShoulder => Some(Key::PageUp),
            Self::RightShoulder => Some(Key::PageDown),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::MoveLeft | Self::MoveRight | Self::MoveUp | Self::MoveDown => "L stick",
            Self::LookLeft | Self::LookRight | Self::LookUp | Self::LookDown => "R stick",
            Self::LeftShoulder => "LB",
            Self::RightShoulder => "RB",
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::Start => "Start",
        }
    }
}
