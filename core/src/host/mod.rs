//! All that touches the machine: options, files, the speaker, gamepads and the clock.

mod clock;
mod error;
mod files;
mod gamepad;
mod library;
mod lines;
mod manual;
mod options;
mod reports;
mod score_book;
mod services;
mod speaker;
mod store;
mod visitor;

pub use clock::Clock;
pub use error::{Error, exit_code};
pub use files::{data_directory, read_text, write_file};
pub use library::Libraries;
pub use manual::Manual;
pub use options::Options;
pub use reports::Report;
pub use score_book::ScoreBook;
pub use services::Host;
pub use store::{Document, StoreError};
pub use visitor::{Claim, Visitor};
