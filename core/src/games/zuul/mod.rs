//! Zuul: a text adventure, and the engine that plays any other from a file.
//!
//! A typed line passes from the `screen` to the `parser`, and is carried out in `play` by
//! the rules of a `world`.

mod art;
mod cabinet;
mod chart;
mod parser;
mod play;
mod screen;
mod session;
mod sounds;
mod state;
#[cfg(test)]
mod trials;
mod world;

pub use cabinet::CABINET;
