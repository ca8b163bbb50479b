//! Rush: the wall hangs from the ceiling, and new rows push it down. Whatever is cut loose falls.

mod cuts;
mod descent;
mod rows;
#[cfg(test)]
mod tests;
pub mod versus;

pub use cuts::fall_points;
pub use descent::{DANGER_ROW, REFILL_POINTS, Rush};
