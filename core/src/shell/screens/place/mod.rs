//! The other players of a server: who is on, the news, and watching them.

pub mod challenge;
mod greeting;
mod players;
mod watch;

pub use greeting::greeting;
pub use players::PlayersScreen;
pub use watch::{FRAME_INTERVAL, WatchScreen, draw_frame};
