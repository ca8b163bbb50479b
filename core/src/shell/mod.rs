//! All that games share: menu, help, pause, end screens, names and score tables.
//!
//! A front end passes each event to [`Shell::handle`], calls [`Shell::advance`] after events and
//! at [`Shell::next_wake`], renders [`Shell::scene`], and has its host carry out
//! [`Shell::take_effects`].

mod command;
mod effect;
mod ending;
mod events;
mod launch;
mod navigate;
mod obey;
mod picker;
mod playing;
mod round;
mod starting;
mod state;
mod view;
mod witness;

pub use effect::Effect;
pub use launch::{Launch, Opening};
pub use round::Mark;
pub use state::Shell;
