//! Tumbler: park balls on levers, then spill them all at once.
//!
//! A round is settled in full by `board` and `table` the moment that its ball is dropped. Only then
//! does `show` give it times and places, so the speed of the animation cannot change a result.

mod autopilot;
mod board;
mod cabinet;
mod captions;
mod controls;
mod draw;
mod effects;
mod fanfare;
mod guide;
mod layout;
mod lever;
mod path;
mod pieces;
mod play;
mod save;
mod show;
mod sounds;
mod speed;
mod table;
#[cfg(test)]
mod trials;

pub use cabinet::CABINET;
