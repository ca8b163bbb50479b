//! Carries out commands, and says what came of them.

mod adventure;
mod chart;
mod describe;
mod handling;
mod people;
mod report;
mod saves;
mod state;
mod travel;
mod turn;

pub use adventure::Adventure;
pub use report::{Report, series};
pub use state::{Ending, State};
