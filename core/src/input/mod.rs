//! From what a player does ([`Event`]) to what a game is given each tick ([`Input`]).

mod control;
mod controller;
mod event;
mod keyboard;
mod tick;

pub use control::{Action, Control, Feel};
pub use controller::Controller;
pub use event::{Event, Key, Pad, PointerPhase, Stroke};
pub use keyboard::Strike;
pub use tick::{FULL_STRENGTH, Input, Point, Pointer, Press};
