//! The field in play, with its hints and status line.

use super::cast::Cast;
use super::{neon, sketch};
use crate::games::asteroids::helm::Manoeuvre;
use crate::games::asteroids::state::Asteroids;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::{Align, Backdrop, COLUMNS, Form, Line, Scene, Text, palette};

const HINT_LINE: usize = 13;
const NEWS_LINE: usize = 0;
/// Above the shell's own headlines.
const BANNER_AT: Vec2 = vec2(WORLD.centre().x, 70.0);
const BANNER_HEIGHT: f32 = 48.0;
const TOW_MARK_RADIUS: f32 = 10.0;

pub fn field(game: &Asteroids, scene: &mut Scene) {
    scene.backdrop = Backdrop::Stars;
    neon::sky(game.level, game.ticks, scene);
    if game.rocks.is_empty() && game.lives > 0 {
        let banner = format!("LEVEL {}", game.level + 1);
        scene.title(BANNER_AT, BANNER_HEIGHT, &banner, [palette::PINK; 2]);
    }
    if let (Manoeuvre::Tow(centre), Some(_)) = (game.helm.manoeuvre, game.ship) {
        scene.add(Form::Ring { centre, radius: TOW_MARK_RADIUS }, palette::BLUE).glowing(4.0);
    }
    let Asteroids { ref rocks, ref shots, alien, ship, ticks, ref effects, .. } = *game;
    let cast = Cast { rocks, shots, alien, ship, ticks };
    neon::splinters(&effects.splinters, scene);
    sketch::splinters(&effects.splinters, ticks, scene);
    effects.sparks.draw(scene);
    neon::draw(cast, game.heartbeat.pulse(), scene);
    sketch::draw(Cast { ship: effects.glimpse.ship, ..cast }, effects.glimpse.whirling, scene);

    if !game.has_begun() {
        hints(scene);
    }
    if effects.news_ticks > 0 {
        let news = Line::new("EXTRA LIFE", palette::GREEN);
        scene.texts.push(Text::centred(NEWS_LINE, news).behind());
    }
    status(game, scene);
}

fn hints(scene: &mut Scene) {
    let hint = |pairs: [[&str; 2]; 3]| {
        pairs.into_iter().zip([17, 17, 0]).fold(Line::default(), |line, ([key, deed], width)| {
            let room = usize::saturating_sub(width, key.len());
            line.and(key, palette::CYAN).and(format!(" {deed:<room$}"), palette::TEXT)
        })
    };
    let lines = vec![
        hint([["Left/Right", "turn"], ["Up", "thrust"], ["Space", "fire"]]),
        hint([["F", "auto-fire"], ["Down", "hyperspace"], ["B", "brake"]]),
    ];
    scene.texts.push(Text::block(COLUMNS / 2, HINT_LINE, Align::Centre, lines));
    scene.say(
        HINT_LINE + 3,
        Line::new("Press one to begin, or click to aim and fire", palette::YELLOW),
    );
}

fn status(game: &Asteroids, scene: &mut Scene) {
    let left = Line::score(game.score).and_lives(game.lives);
    let right = Line::new(if game.auto_fire { "AUTO" } else { "" }, palette::GREEN).and_field(
        "LEVEL",
        game.level,
        palette::TEXT,
    );
    scene.status(left, right);
}
