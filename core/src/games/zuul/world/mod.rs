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

pub use compass::{Spot, offset, spelled_out};
pub use model::{
    Condition, Effect, Exit, Fact, Kind, Order, Person, Place, RoomId, RuleId, Target, ThingId,
    Way, World,
};
pub use read::read;
pub use verbs::{Needs, Verb};
pub use weight::Weight;

/// The world that is played when the player gives none.
pub const BUILT_IN: &str = include_str!("dawn.world");
