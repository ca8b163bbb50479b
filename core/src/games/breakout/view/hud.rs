//! The score, lives, running effects and hints.

use super::style;
use crate::games::breakout::controls;
use crate::games::breakout::rules::bonus::Bonus;
use crate::games::breakout::rules::tuning::Scoring;
use crate::games::breakout::rules::{Interlude, State};
use crate::geometry::{WORLD, vec2};
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::text;
use crate::time::TICKS_PER_SECOND;

/// Between Classic's bricks and its paddle.
const CLASSIC_HINT_LINE: usize = 12;
/// Under the last row of a level.
const LEVEL_HINT_LINE: usize = 16;
/// What the line above the bricks holds in the smallest terminal.
const HEADER_COLUMNS: usize = 54;

pub fn draw(game: &State, scene: &mut Scene) {
    let mut score = Line::score(game.score).and_multiplier(game.multiplier());
    if game.fast_forward {
        score = score.and_word(">>", palette::CYAN);
    }
    if game.tuning.scoring == Scoring::Streaks {
        if game.flights.is_empty() {
            scene.centred_text(CLASSIC_HINT_LINE, Line::new(first_hint(scene), palette::TEXT));
        }
        return scene.status(score, Line::new(text::clock_time(game.seconds()), palette::DIM));
    }

    let level = format!("{}/{}", game.level + 1, game.levels.len());
    scene.status(
        score.and_lives(game.lives),
        Line::default().and_field("LEVEL", level, palette::TEXT),
    );
    draw_header(game, scene);
    match game.interlude {
        Some(Interlude { points, .. }) => {
            let centre = vec2(WORLD.centre().x, 200.0);
            scene.title(centre, 60.0, "CLEAR", [palette::GREEN, palette::CYAN]);
            scene.centred_text(
                11,
                Line::new(format!("+{}", text::with_commas(points)), palette::YELLOW),
            );
        }
        None if game.flights.iter().all(|flight| flight.hold.is_some()) => {
            let hint = if game.ticks == 0 {
                first_hint(scene)
            } else {
                format!("Click, or press {}, to serve", scene.keymap.hint(controls::SERVE))
            };
            let hint = Text::centred(LEVEL_HINT_LINE, Line::new(hint, palette::TEXT));
            scene.texts.push(hint.behind());
        }
        None => {}
    }
}

fn first_hint(Scene { keymap, .. }: &Scene) -> String {
    let (serve, steer) = (keymap.hint(controls::SERVE), keymap.steering_hint(&[controls::MOVE]));
    format!("Press and drag to play, or {serve} and {steer}")
}

/// The running effects or else the level's name, and any offer to skip it.
fn draw_header(game: &State, scene: &mut Scene) {
    let skip_label = format!("{}: SKIP", scene.keymap.hint(controls::SKIP));
    let mut put = |column, align, line| {
        let mut text = Text::block(column, 0, align, vec![line]);
        text.anchor.y = game.wall.layout.ceiling() / 2.0;
        scene.texts.push(text);
    };
    let mut columns = HEADER_COLUMNS;
    let offers_skip = game.skippable && game.is_live();
    if offers_skip {
        let offer = Line::default().and_inverse(format!(" {skip_label} "), palette::YELLOW);
        columns -= offer.width();
        put(COLUMNS, Align::Right, offer);
    }
    let idle = game.timers.running().is_empty();
    put(0, Align::Left, if idle { credits(game, columns) } else { effects(game, columns) });
    if offers_skip {
        controls::skip_button(&skip_label).draw(scene);
    }
}

fn credits(game: &State, columns: usize) -> Line {
    let level = &game.levels[game.level];
    let title = text::truncate(&level.title, columns);
    let author = if level.author.is_empty() { "" } else { "  by " }.to_owned() + &level.author;
    let fits = text::width(title) + text::width(&author) < columns;
    Line::new(title, palette::TEXT).and(if fits { &author } else { "" }, palette::FAINT)
}

/// Each effect with its seconds left. Names shorten, and then the oldest go, until the line fits.
fn effects(game: &State, columns: usize) -> Line {
    let running = game.timers.running();
    let line = |oldest: usize, letters: usize, gap: &str| {
        running[oldest..].iter().fold(Line::default(), |line, &(effect, ticks)| {
            let bonus = Bonus::Timed(effect);
            let (name, seconds) = (style::name(bonus), ticks.div_ceil(TICKS_PER_SECOND));
            let (name, sign) =
                (text::truncate(&name, letters), if bonus.is_harmful() { "!" } else { "" });
            line.and(format!("{sign}{name}{gap}{seconds}{gap} "), style::bonus_color(bonus))
        })
    };
    let shortened =
        [(4, " "), (4, ""), (3, "")].into_iter().map(|(letters, gap)| line(0, letters, gap));
    let mut lines = shortened.chain((0..running.len()).map(|oldest| line(oldest, 2, "")));
    lines.find(|line| line.width() <= columns).unwrap_or_default()
}
