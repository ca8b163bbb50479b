//! Pending explosions, and shots in flight.

use serde::{Deserialize, Serialize};

use super::layout::Cell;
use crate::geometry::Vec2;

pub const SHOTS_PER_GUN: u32 = 100;

/// A blast that is about to reach the cells around one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fuse {
    pub cell: Cell,
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    /// The tip of each shot in the air.
    pub shots: Vec<Vec2>,
    pub(super) stock: u32,
    pub(super) reload_ticks: u32,
}
