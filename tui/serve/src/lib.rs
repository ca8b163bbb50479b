//! The terminal front end behind an SSH server.
//!
//! Each connection is one task, which runs the SSH protocol and the player's
//! [`Session`](dotcade::Session) side by side. All that they share is the score store and the
//! name registry.

mod cli;
mod connection;
mod handler;
mod identity;
mod keys;
mod limiter;
mod names;
mod options;
mod rate_limit;
mod server;
mod session;
mod state;

pub use cli::{main, run};
