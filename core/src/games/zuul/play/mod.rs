//! Carries out commands, and says what came of them.

mod adventure;
mod describe;
mod handling;
mod people;
mod report;
mod saves;
mod travel;
mod turn;

pub use adventure::Adventure;
pub use report::Report;
