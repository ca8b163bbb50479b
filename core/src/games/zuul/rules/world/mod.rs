//! A world as its file describes it. Nothing here changes during play.

mod compass;
mod layout;
mod model;
mod read;
mod reader;
mod script;
mod source;
mod story;
mod verbs;
mod weight;

pub use compass::{MapCell, offset, spelled_out};
pub use model::{
    Action, Condition, DirectionId, Effect, Exit, Fact, Kind, Person, Place, RoomId, RuleId,
    Target, ThingId, World,
};
pub use read::read;
pub use verbs::{Arguments, Verb};
pub use weight::Weight;

/// The world that is played when the player gives none.
pub const BUILT_IN: &str = include_str!("dawn.world");
