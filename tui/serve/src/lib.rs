//! The terminal front end behind an SSH server.
//!
//! Each connection is one task, which runs the SSH protocol and the player's
//! [`Session`](dotcade::Session) side by side. Its files are written on the blocking
//! pool. All that connections share is in `state`.

mod algorithms;
mod authorized_keys;
mod cli;
mod connection;
mod events;
mod handler;
mod host_keys;
mod host_task;
mod identity;
mod keepalive;
mod keys;
mod limiter;
mod names;
mod options;
mod player_folders;
mod rate_limit;
mod server;
mod session;
mod state;

pub use cli::{main, run};
