//! Turns what the player types into commands.

mod grammar;
mod nouns;
mod vocabulary;

pub use grammar::{Command, FollowUp, Parser};
pub use vocabulary::{completions, sentences};
