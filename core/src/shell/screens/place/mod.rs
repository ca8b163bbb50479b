//! The other players of a server: who is on, the news, and watching them.

mod greeting;
mod players;
mod watch;

pub use greeting::{challenge_text, greeting};
pub use players::PlayersScreen;
pub use watch::{FRAME_INTERVAL, WatchScreen, draw_frame};
