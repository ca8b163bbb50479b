//! The score, lives, running effects and hints.

use super::{boss, rush, style};
use crate::game::star;
use crate::games::breakout::levels::campaign::LEVELS_PER_WORLD;
use crate::games::breakout::rules::bonus::Bonus;
use crate::games::breakout::rules::rush::Rush;
use crate::games::breakout::rules::tuning::Scoring;
use crate::games::breakout::rules::{Interlude, State};
use crate::games::breakout::{controls, level_map, worlds};
use crate::geometry::{WORLD, vec2};
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};
use crate::text;
use crate::time::TICKS_PER_SECOND;

/// Between Classic's bricks and its paddle.
const CLASSIC_HINT_LINE: usize = 12;
/// Under the last row of a level.
const LEVEL_HINT_LINE: usize = 16;
const BANNER_Y: f32 = 300.0;
const POINTS_LINE: usize = 11;
const STARS_LINE: usize = 13;
/// What the line above the bricks holds in the smallest terminal.
const HEADER_COLUMNS: usize = 54;
const RUSH_EFFECT_COLUMNS: usize = 32;

pub fn draw(game: &State, scene: &mut Scene) {
    let mut score = Line::score(game.score).and_multiplier(game.multiplier());
    if game.fast_forward {
        score = score.and_word(">>", palette::CYAN);
    }
    let clock = Line::new(text::clock_time(game.seconds()), palette::DIM);
    if game.tuning.scoring == Scoring::Streaks {
        if game.flights.is_empty() {
            scene.centred_text(CLASSIC_HINT_LINE, Line::new(first_hint(scene), palette::TEXT));
        }
        scene.status(score, clock);
    } else if let Some(rush) = &game.rush {
        draw_rush(game, rush, scene);
        scene.status(score, clock);
    } else {
        let mut level = worlds::level_number(&game.levels, game.level);
        if game.level_info().world.is_none() {
            level += &format!("/{}", game.levels.len());
        }
        let level = Line::default().and_field("LEVEL", level, palette::TEXT);
        scene.status(score.and_lives(game.lives), level);
        draw_header(game, scene);
        match game.interlude {
            Some(interlude) => draw_interlude(game, interlude, scene),
            None if game.flights.iter().all(|it| it.hold.is_some()) => draw_waiting(game, scene),
            None => {}
        }
    }
}

fn draw_rush(game: &State, rush: &Rush, scene: &mut Scene) {
    rush::draw_countdown(rush, scene);
    let announcement = rush::announcement(rush);
    put_in_header(game, COLUMNS - 18, Align::Right, announcement, scene);
    let left = game.versus().and_then(rush::attack_warning);
    put_in_header(
        game,
        0,
        Align::Left,
        left.unwrap_or_else(|| effects(game, RUSH_EFFECT_COLUMNS)),
        scene,
    );
    if game.flights.is_empty() {
        let aim = "Cut the yellow necks, and all below them falls";
        scene.centred_text(CLASSIC_HINT_LINE - 1, Line::new(aim, palette::YELLOW));
        scene.centred_text(CLASSIC_HINT_LINE + 1, Line::new(first_hint(scene), palette::TEXT));
    }
}

fn draw_interlude(game: &State, Interlude { points, .. }: Interlude, scene: &mut Scene) {
    let title = if game.level_info().boss.is_some() { "BEATEN" } else { "CLEAR" };
    scene.title(vec2(WORLD.centre().x, 200.0), 60.0, title, [palette::GREEN, palette::CYAN]);
    let points = Line::new(format!("+{}", text::with_commas(points)), palette::YELLOW);
    scene.centred_text(POINTS_LINE, points);
    if game.tuning.finale && game.level_info().is_playable() {
        let goals = level_map::goals(game.level_info(), &game.tuning).into_iter();
        let stars =
            goals.zip(game.level_record().stars).fold(Line::default(), |line, (goal, is_met)| {
                let color = if is_met { palette::YELLOW } else { palette::DIM };
                line.and_word(&format!(" {} {goal}", star(is_met)), color)
            });
        scene.centred_text(STARS_LINE, stars);
    }
}

/// How to serve, and before the first serve what lies ahead.
fn draw_waiting(game: &State, scene: &mut Scene) {
    let hint = if game.ticks == 0 {
        first_hint(scene)
    } else {
        format!("Click, or press {}, to serve", scene.keymap.hint(controls::SERVE))
    };
    scene.texts.push(Text::centred(LEVEL_HINT_LINE, Line::new(hint, palette::TEXT)).behind());
    let introduction = match (&game.boss, worlds::of(game)) {
        (Some(boss), _) if game.flights.is_empty() => {
            if game.wall.clock == 0 {
                let (centre, name) =
                    (vec2(WORLD.centre().x, BANNER_Y), boss.kind.name().to_uppercase());
                scene.title(centre, 36.0, &name, [palette::RED, palette::ORANGE]);
            }
            Line::new(boss::advice(boss.kind), palette::YELLOW)
        }
        (None, Some(world))
            if game.wall.clock == 0 && game.level.is_multiple_of(LEVELS_PER_WORLD) =>
        {
            let number = game.level / LEVELS_PER_WORLD + 1;
            Line::default().and_inverse(
                format!(" WORLD {number}: {} ", world.name.to_uppercase()),
                world.color,
            )
        }
        _ => return,
    };
    scene.centred_text(LEVEL_HINT_LINE - 2, introduction);
}

fn first_hint(Scene { keymap, .. }: &Scene) -> String {
    let (serve, steer) = (keymap.hint(controls::SERVE), keymap.steering_hint(&[controls::MOVE]));
    format!("Press and drag to play, or {serve} and {steer}")
}

fn put_in_header(game: &State, column: usize, align: Align, line: Line, scene: &mut Scene) {
    let mut text = Text::block(column, 0, align, vec![line]);
    text.anchor.y = game.wall.layout.ceiling() / 2.0;
    scene.texts.push(text);
}

/// The running effects or else the level's name, and a boss's health or any offer to skip.
fn draw_header(game: &State, scene: &mut Scene) {
    let right = if let Some(boss) = &game.boss {
        boss::health_bar(boss)
    } else if game.skippable && game.is_live() {
        let label = format!("{}: SKIP", scene.keymap.hint(controls::SKIP));
        controls::skip_button(&label).draw(scene);
        Line::default().and_inverse(format!(" {label} "), palette::YELLOW)
    } else {
        Line::default()
    };
    let columns = HEADER_COLUMNS - right.width();
    let left = if !game.timers.running().is_empty() {
        effects(game, columns)
    } else if game.laser.is_some() && game.is_live() {
        Line::new("LASER: slide under a brick to burn it", palette::PINK)
    } else {
        credits(game, columns)
    };
    if right.width() > 0 {
        put_in_header(game, COLUMNS, Align::Right, right, scene);
    }
    put_in_header(game, 0, Align::Left, left, scene);
}

fn credits(game: &State, columns: usize) -> Line {
    let level = game.level_info();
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
