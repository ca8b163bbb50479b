//! What a game must provide: a [`Cabinet`] that describes it, and a [`Game`] that plays it.

mod cabinet;
mod checksum;
mod content;
mod play;
mod save;

pub use cabinet::{Cabinet, Difficulty, GuidePage, Leaving, Mode, Setup, Started};
pub use checksum::Checksum;
pub use content::{Content, ContentKind, Library, Listing};
pub use play::{Game, Outcome, Signal};
pub use save::{Refusal, read_save};
