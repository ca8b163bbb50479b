//! Watching a replay, and the list of those that are kept.

mod controls;
mod list;
mod screen;

pub use list::ReplaysScreen;
pub use screen::{ReplayScreen, watch};
