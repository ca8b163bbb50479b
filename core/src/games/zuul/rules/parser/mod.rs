//! Turns what the player types into commands.

mod command;
mod conversation;
mod grammar;
mod idioms;
mod inference;
mod movement;
mod nouns;
mod phrasing;
mod places;
mod vocabulary;

pub use command::{Command, FollowUp};
pub use grammar::Parser;
pub use phrasing::simplify;
pub use vocabulary::{completions, sentences};
