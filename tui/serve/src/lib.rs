//! The terminal front end behind an SSH server.
//!
//! Each connection has a task for the SSH protocol, and one for each [`Session`](dotcade::Session) or
//! command. Files are written on the blocking pool. All that connections share is in `state`.
//!
//! The owner's commands, in `admin`, run in a process of their own and change only files, which
//! `moderation` follows.

mod address;
mod admin;
mod algorithms;
mod authorized_keys;
mod bans;
mod cli;
mod commands;
mod connection;
mod disconnect;
mod events;
mod handler;
mod host_keys;
mod host_task;
mod identity;
mod keepalive;
mod keys;
mod launch;
mod limiter;
mod logging;
mod moderation;
mod name_tracker;
mod names;
mod options;
#[cfg(unix)]
mod ownership;
mod player_folders;
mod rate_limit;
mod removals;
mod server;
mod session;
mod state;
mod sync;
mod text_file;
mod welcome;

pub use cli::{main, run};
