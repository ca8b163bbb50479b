//! The terminal front end behind an SSH server.
//!
//! Each connection is one task, which runs the SSH protocol and the player's
//! [`Session`](dotcade::Session) side by side. All that they share is the score book and the
//! register of names.

mod admission;
mod arcade;
mod cli;
mod connection;
mod keys;
mod metered;
mod options;
mod protocol;
mod register;
mod server;
mod visit;

pub use cli::{main, run};
