//! SpaceFarming3D: fly through a field of plants in space, and fill a truck with them.
//!
//! Space is measured in metres, with y up. A camera looks along its own negative z.

mod autopilot;
mod cabinet;
mod controls;
mod rules;
mod sounds;
mod view;

pub use cabinet::CABINET;
