//! What a game must provide: a [`Cabinet`] that describes it, and a [`Game`] that plays it.

mod cabinet;
mod checksum;
mod content;
mod interface;
mod level_map;
mod rally;
mod rules_table;
mod save;
mod versus;

pub use cabinet::{Cabinet, Difficulty, GuidePage, Mode, Setup, StartResult};
pub use checksum::Checksum;
pub use content::{Content, ContentKind, Fingerprint, Library, LibraryEntry, Origin};
pub use interface::{Game, Offer, Outcome, Signal};
pub use level_map::{LevelMap, LevelRecord, MAX_STARS, MapLevel, Preview, Start, star};
pub use rally::{Rally, RallyStage};
pub use rules_table::{FIRST_RULES, RulesTable};
pub(crate) use rules_table::{first_rules, is_first_rules};
pub use save::{LoadError, read_save};
pub use versus::{BotSkill, Field};
