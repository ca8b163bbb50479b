//! Plays by typing the world's walkthrough, a character at a time.

use super::rules::Adventure;
use crate::input::{Input, Key, Press};
use crate::time::ticks;

/// How long it leaves the ending on the screen.
const READING_TICKS: u32 = ticks(8.0);
const ENTER: Press = Press::Edit(Key::Enter);

#[derive(Clone, Copy, Debug, Default)]
pub struct Autopilot {
    ticks_since_ending: u32,
}

impl Autopilot {
    /// The next key, given how many lines have been entered and what has been `typed` of this one.
    pub fn input(&mut self, adventure: &Adventure, lines_entered: usize, typed: &str) -> Input {
        if adventure.state.vitals.ending.is_some() {
            self.ticks_since_ending += 1;
            let has_read = self.ticks_since_ending > READING_TICKS;
            return if has_read { Input::default().pressing(ENTER) } else { Input::default() };
        }
        let next = planned_line(adventure, lines_entered).chars().nth(typed.chars().count());
        Input::default().pressing(next.map_or(ENTER, Press::Typed))
    }
}

/// The next line of the world's walkthrough or, past its end, a direction to explore.
fn planned_line(Adventure { world, state, .. }: &Adventure, lines_entered: usize) -> String {
    world.walkthrough.get(lines_entered).cloned().unwrap_or_else(|| {
        let exits = &world[state.room()].exits;
        let unexplored = exits.iter().find(|exit| state.chart.spot(exit.to).is_none());
        let any = exits.iter().cycle().nth(lines_entered % (exits.len() + 1));
        let exit = unexplored.filter(|exit| exit.door.is_none()).or(any);
        exit.map_or("back".to_owned(), |exit| format!("go {}", world[exit.way]))
    })
}
