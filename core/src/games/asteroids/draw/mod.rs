//! Asteroids' pictures.
//!
//! Everything on the field is drawn twice. The [`neon`] picture is exact and lavish, and all of it
//! is decoration. The [`sketch`] stands in for it where every change costs bytes.

mod cast;
mod field;
mod neon;
mod pages;
mod sketch;

pub use field::field;
pub use pages::{flying_page, poster, targets_page};
