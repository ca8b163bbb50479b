//! The pages of help.

use super::pieces::{self, GOLD, PLATFORM, TRIGGER};
use super::{hud, preview};
use crate::game::GuidePage;
use crate::games::tumbler::rules::board::Side::{Left, Right};
use crate::games::tumbler::rules::table::{self, Payout};
use crate::games::tumbler::rules::{layout, lever};
use crate::geometry::{Vec2, vec2};
use crate::scene::{Align, Line, Scene, Text, line_y, palette};

pub const GUIDE: &[GuidePage] = &[
    GuidePage { heading: "THE LEVERS", draw: levers },
    GuidePage { heading: "SCORING", draw: scoring },
    GuidePage { heading: "PLANNING", draw: planning },
];

const BEFORE_X: f32 = 108.0;
const ARROW_X: f32 = 190.0;
const AFTER_X: f32 = 292.0;
const CAPTION_COLUMN: usize = 37;
const LINES_PER_CASE: usize = 4;
const FIRST_CASE_LINE: usize = 4;

/// The three things that a ball can do to a lever, each before and after.
fn levers(scene: &mut Scene) {
    let (above, below) = (vec2(0.0, -18.0), vec2(0.0, 34.0));
    let (on_platform, on_trigger) = (lever::parked_position(Left), lever::on_beam(Right, 1.0));

    let [before, after] = case(0, ["An empty platform", "parks the ball.", ""], scene);
    pieces::resting_lever(before, Left, false, scene);
    pieces::ball_in_play(before + on_platform + above, scene);
    pieces::resting_lever(after, Left, true, scene);
    scene.label(before + vec2(-46.0, 31.0), "platform", PLATFORM);
    scene.label(before + vec2(52.0, 31.0), "trigger", TRIGGER);

    let caption = ["A trigger lets it by", "and tips the lever:", "the two ends swap."];
    let [before, after] = case(1, caption, scene);
    pieces::resting_lever(before, Left, false, scene);
    pieces::ball_in_play(before + on_trigger, scene);
    pieces::resting_lever(after, Right, false, scene);
    pieces::ball_in_play(after + below.with_x(on_trigger.x), scene);

    let caption = ["A loaded lever tips", "from either side, and", "both balls fall."];
    let [before, after] = case(2, caption, scene);
    pieces::resting_lever(before, Left, true, scene);
    pieces::ball_in_play(before + lever::stacked_position(Left), scene);
    pieces::resting_lever(after, Right, false, scene);
    pieces::ball_in_play(after + below.with_x(on_trigger.x), scene);
    pieces::gold_ball(after + below.with_x(on_platform.x), scene);

    scene
        .centred_text(16, Line::new("The skill: load the board, then spill it all at once.", GOLD));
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

fn scoring(scene: &mut Scene) {
    /// The column of each bin, its worth and the balls in it.
    const EXAMPLE: [(usize, u32, usize); 4] = [(1, 10, 1), (2, 0, 0), (3, 50, 2), (4, 20, 1)];
    let raise = vec2(0.0, layout::BIN_Y - line_y(4) + 6.0);
    for (column, points, balls) in EXAMPLE {
        let seat = |nth| layout::bin_position(column, nth) - raise;
        pieces::bin_value(seat(0), points, 0.0, scene);
        pieces::bin_walls(seat(0), pieces::bin_color(points), scene);
        for nth in 0..balls {
            pieces::gold_ball(seat(nth), scene);
        }
    }
    let payout = EXAMPLE.iter().flat_map(|&(_, points, balls)| vec![points; balls]);
    scene.centred_text(7, hud::payout_line(&Payout(payout.collect())));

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

fn planning(scene: &mut Scene) {
    let (waiting, pivot) = (vec2(120.0, line_y(3) + 6.0), vec2(270.0, line_y(8) + 4.0));
    let platform = pivot + lever::parked_position(Left);
    let slope = [waiting + vec2(-26.0, 52.0), waiting + vec2(76.0, 72.0)];
    let over_edge = vec2(platform.x, slope[1].y - 8.0);
    pieces::ball_in_play(waiting, scene);
    preview::dotted_way(&[waiting, waiting + vec2(0.0, 42.0), over_edge, platform], scene);
    pieces::ramp(slope, scene);
    pieces::resting_lever(pivot, Left, false, scene);

    let bin = vec2(470.0, line_y(7) + 4.0);
    pieces::bin_value(bin, 50, 0.0, scene);
    pieces::bin_walls(bin, pieces::bin_color(50), scene);
    preview::ghost(bin, GOLD, scene);
    let topics = [
        ("Dots", "The way that the waiting ball would go."),
        ("Rings", "Where it would stop, and each ball it frees."),
        ("", "Drop preview, in SETTINGS, turns them off."),
        ("Ramps", "They send a ball into the next column."),
        ("Boards", "Each level brings another, seven in all."),
    ];
    scene.topics(11, &topics);
}
