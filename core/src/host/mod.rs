//! All that touches the machine: options, files, the speaker, gamepads and the clock.

mod background;
mod clock;
mod docs;
mod edited_file;
mod error;
mod files;
mod gamepad;
mod handler;
mod identity;
mod journals;
mod json_file;
mod library;
mod local;
mod options;
mod outputs;
mod score_store;
mod speaker;
mod storage;
mod store;
mod subcommands;

pub use clock::{Calendar, Clock, entropy};
pub use docs::DocsOptions;
pub use error::{Error, exit_code, parse_arguments};
pub use files::{data_directory, read_text, write_file};
pub use gamepad::Gamepads;
pub use handler::{Host, HostParts};
pub use identity::{Identity, LocalUser, NameRefusal};
pub use journals::{ContentStore, Journals, Quota};
pub use json_file::{JsonFile, StoreError};
pub use library::Libraries;
pub use local::{open_local, snapshot};
pub use options::{DEFAULT_SNAPSHOT_TIME, Options};
pub use score_store::ScoreStore;
pub use speaker::{AudioOutput, Silence};
pub use storage::{DiskStorage, LockedFile, MEBIBYTE, MemoryStorage, Storage};
pub use subcommands::PrintCommand;
