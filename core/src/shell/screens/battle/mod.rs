//! A battle, from its gathering to its standings.

mod field;
mod results;
mod rivals;
mod room;

pub use rivals::draw_rivals;
pub use room::RoomScreen;

use crate::lobby::{BattleView, Engagement};
use crate::shell::context::Context;

fn view(context: &Context) -> Option<&BattleView> {
    if let Engagement::Battle(battle) = &context.lobby.engagement { Some(battle) } else { None }
}

/// A place in words: `2nd`.
fn ordinal(place: usize) -> String {
    let suffix = ["st", "nd", "rd"].get(place.wrapping_sub(1)).unwrap_or(&"th");
    format!("{place}{suffix}")
}
