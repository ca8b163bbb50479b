//! From what a player does ([`Event`]) to what a game is given each tick ([`Input`]).

mod binding;
mod controller;
mod event;
mod keyboard;
mod keymap;
mod tick;

pub use binding::{Action, Control, Tap, TriggerMode};
pub use controller::Controller;
pub use event::{Event, Key, KeyEventKind, Pad, PointerPhase};
pub use keyboard::PressKind;
pub use keymap::{CustomKeys, Keymap, Slot};
pub use tick::{FULL_STRENGTH, Input, Point, Pointer, Press};
