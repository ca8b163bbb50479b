//! The pages of instructions, and the poster.

use super::board::Side::{Left, Right};
use super::captions;
use super::layout::{self, BALL_RADIUS};
use super::lever;
use super::pieces::{self, GOLD, PLATFORM, TRIGGER};
use super::table::{self, Haul};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Align, Line, Scene, Text, line_y, palette};

const BEFORE_X: f32 = 108.0;
const ARROW_X: f32 = 190.0;
const AFTER_X: f32 = 292.0;
const CAPTION_COLUMN: usize = 37;
const LINES_PER_CASE: usize = 4;
const FIRST_CASE_LINE: usize = 4;

/// The three things that a ball can do to a lever, each before and after.
pub fn levers(scene: &mut Scene) {
    let (above, below) = (vec2(0.0, -18.0), vec2(0.0, 34.0));
    let (on_platform, on_trigger) = (lever::seat(Left), lever::on_beam(Right, 1.0));

    let [before, after] = case(0, ["An empty platform", "parks the ball.", ""], scene);
    pieces::resting_lever(before, Left, false, scene);
    pieces::ball(before + on_platform + above, palette::WHITE, scene);
    pieces::resting_lever(after, Left, true, scene);
    scene.label(before + vec2(-46.0, 31.0), "platform", PLATFORM);
    scene.label(before + vec2(52.0, 31.0), "trigger", TRIGGER);

    let caption = ["A trigger lets it by", "and tips the lever:", "the two ends swap."];
    let [before, after] = case(1, caption, scene);
    pieces::resting_lever(before, Left, false, scene);
    pieces::ball(before + on_trigger, palette::WHITE, scene);
    pieces::resting_lever(after, Right, false, scene);
    pieces::ball(after + below.with_x(on_trigger.x), palette::WHITE, scene);

    let caption = ["A loaded lever tips", "from either side, and", "both balls fall."];
    let [before, after] = case(2, caption, scene);
    pieces::resting_lever(before, Left, true, scene);
    pieces::ball(before + lever::perch(Left), palette::WHITE, scene);
    pieces::resting_lever(after, Right, false, scene);
    pieces::ball(after + below.with_x(on_trigger.x), palette::WHITE, scene);
    pieces::ball(after + below.with_x(on_platform.x), GOLD, scene);

    scene.say(16, Line::new("The skill: load the board, then spill it all at once.", GOLD));
}

/// Writes the caption of one case, and gives the pivots of its two pictures.
fn case(index: usize, caption: [&str; 3], scene: &mut Scene) -> [Vec2; 2] {
    let line = FIRST_CASE_LINE + index * LINES_PER_CASE;
    let lines = caption.map(|words| Line::new(words, palette::TEXT)).to_vec();
    scene.texts.push(Text::block(CAPTION_COLUMN, line, Align::Left, lines));
    let y = line_y(line + 1) - 4.0;
    scene.label(vec2(ARROW_X, y), "->", palette::DIM);
    [vec2(BEFORE_X, y), vec2(AFTER_X, y)]
}

pub fn scoring(scene: &mut Scene) {
    /// The column of each bin, its worth and the balls in it.
    const EXAMPLE: [(usize, u32, usize); 4] = [(1, 10, 1), (2, 0, 0), (3, 50, 2), (4, 20, 1)];
    let raise = vec2(0.0, layout::BIN_Y - line_y(4) + 6.0);
    for (column, points, balls) in EXAMPLE {
        let seat = |nth| layout::bin_seat(column, nth) - raise;
        pieces::bin_worth(seat(0), points, 0.0, scene);
        pieces::bin_walls(seat(0), pieces::bin_color(points), scene);
        (0..balls).for_each(|nth| pieces::ball(seat(nth), GOLD, scene));
    }
    let haul = EXAMPLE.iter().flat_map(|&(_, points, balls)| vec![points; balls]);
    scene.say(7, captions::reckoning(&Haul(haul.collect())));

    let (first, more) = (table::FIRST_TARGET_POINTS, table::TARGET_POINTS_PER_LEVEL);
    let (dealt, most) = (table::BALLS_PER_LEVEL, table::MAX_HAND);
    let topics: &[(&str, &str)] = &[
        ("Round", "The bins hit, times the balls that hit them."),
        ("Bins", "They move one place right after every drop."),
        ("Balls", &format!("A drop costs one. {} in the bins win one back.", table::SPILL_BALLS)),
        ("Target", &format!("{first} points in level 1, {more} more in each next.")),
        ("", &format!("Meet it, and each ball in hand pays {}.", table::POINTS_PER_SPARE_BALL)),
        ("", &format!("You keep them and get {dealt} more, up to {most}.")),
        ("End", "Run out of balls, and the game is over."),
    ];
    scene.topics(9, topics);
}

pub fn poster(frame: Rect, scene: &mut Scene) {
    let (top, low) = (frame.at(0.5, 0.33), frame.at(0.5, 0.72));
    pieces::resting_lever(top, Left, true, scene);
    pieces::resting_lever(low - vec2(86.0, 0.0), Right, true, scene);
    pieces::resting_lever(low + vec2(70.0, 0.0), Right, true, scene);
    let ball = top + lever::on_beam(Right, 1.0);
    for step in 1..5 {
        let (back, left) = (step as f32, 1.0 - step as f32 / 5.0);
        let at = ball + vec2(-13.0 * back, 3.4 * back);
        scene.disc(at, BALL_RADIUS * left, palette::CYAN).faded(0.4 * left).decorative();
    }
    pieces::ball(ball, palette::WHITE, scene);
    for (across, points) in [(0.1, 10), (0.37, 50), (0.63, 0), (0.9, 20)] {
        scene.label(frame.at(across, 0.96), &points.to_string(), pieces::bin_color(points));
    }
}
