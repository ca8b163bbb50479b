//! The shapes of things, each built of convex solids.

mod bsp;
mod plants;
mod solid;
pub mod truck;

pub use plants::{color_of, model_of};
pub use solid::{Solid, SolidRole};
