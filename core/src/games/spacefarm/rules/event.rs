//! What the rules report to the view and the sounds.

use super::field::Crop;

/// Something that has just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A plant has gone from the field into the truck.
    Collected { crop: Crop, multiplier: u32 },
    /// A field was cleared, and the next has been sown.
    FieldPlanted,
    /// Cruise has been switched on or off.
    Cruise(bool),
    /// Cruise has found a plant.
    Locked,
    /// One of the last seconds has begun.
    Warning,
}
