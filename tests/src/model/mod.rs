//! A seeded model of a person playing Breakout, for figures that the autopilot is too good to give.
//!
//! It sees only the [`Scene`](dotcade_core::scene::Scene), a quarter of a second late. It misjudges
//! where to stand, and its hand has a limited speed.

mod aim;
mod hands;
mod player;
mod remote;
mod sight;

pub use hands::Hands;
pub use player::{Catch, ModelPlayer, Skill};
pub use remote::RemotePlayer;
