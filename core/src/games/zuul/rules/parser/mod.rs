//! Turns what the player types into commands.

mod grammar;
mod idioms;
mod inference;
mod nouns;
mod phrasing;
mod places;
mod vocabulary;

pub use grammar::{Command, FollowUp, Parser};
pub use phrasing::simplify;
pub use vocabulary::{completions, sentences};
