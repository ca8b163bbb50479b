//! The Campaign's ending: the sun comes up over each world in turn.

use crate::games::breakout::rules::{ENDING_TICKS, State};
use crate::games::breakout::worlds::WORLDS;
use crate::geometry::{WORLD, vec2};
use crate::scene::{Backdrop, Line, Scene, palette};
use crate::text;
use crate::time::ticks;

const TICKS_PER_LINE: u32 = ticks(2.0);
const FIRST_LINE: usize = 7;
/// From the last world to the first.
const VERSES: [&str; WORLDS.len()] = [
    "The volcano cools.",
    "The dunes lie still.",
    "The boats come home to the harbour.",
    "And the city puts its neon out, sign by sign.",
];

pub fn draw(game: &State, scene: &mut Scene) {
    scene.backdrop = Backdrop::Dawn;
    let Some(interlude) = game.interlude else { return };
    let centre = vec2(WORLD.centre().x, 76.0);
    scene.title(centre, 50.0, "DAYBREAK", [palette::PINK, palette::YELLOW]);

    let mut lines = vec![(FIRST_LINE - 2, Line::new("The Eclipse is broken.", palette::TEXT))];
    let verses = VERSES.into_iter().zip(WORLDS.iter().rev());
    lines.extend((FIRST_LINE..).zip(verses.map(|(verse, world)| Line::new(verse, world.color))));
    let tally = format!(
        "{} points in {}. Thank you for playing.",
        text::with_commas(game.score),
        text::clock_time(game.seconds())
    );
    lines.push((FIRST_LINE + VERSES.len() + 1, Line::new(tally, palette::YELLOW)));
    let shown = 1 + (ENDING_TICKS - interlude.ticks) / TICKS_PER_LINE;
    for (line, text) in lines.into_iter().take(shown as usize) {
        scene.centred_text(line, text);
    }
}
