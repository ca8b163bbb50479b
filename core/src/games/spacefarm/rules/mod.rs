//! The rules. [`State::tick`] advances them, and returns [`Event`]s.

mod event;
pub mod field;
mod ship;
mod state;
#[cfg(test)]
pub mod tests;

pub use event::Event;
pub use state::{
    FULL_LOAD, MAX_MULTIPLIER, POINTS_PER_SECOND_LEFT, SECONDS_PER_FIELD, SECONDS_PER_PLANT,
    START_SECONDS, STREAK_SECONDS, State, Timing, WARNING_SECONDS,
};
