//! The hints and the status line.

use super::effects::Effects;
use crate::games::asteroids::controls::{AUTO_FIRE, BRAKE, FIRE, JUMP, THRUST, TURN};
use crate::games::asteroids::rules::State;
use crate::input::Action;
use crate::scene::{Align, COLUMNS, Line, Scene, Text, palette};

const HINT_LINE: usize = 13;
const EXTRA_LIFE_LINE: usize = 0;

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    if !game.has_begun() {
        hints(scene);
    }
    if effects.extra_life_ticks > 0 {
        let message = Line::new("EXTRA LIFE", palette::GREEN);
        scene.texts.push(Text::centred(EXTRA_LIFE_LINE, message).behind());
    }
    status(game, scene);
}

fn hints(scene: &mut Scene) {
    let hint = |pairs: [(Action, &str); 3]| {
        pairs.into_iter().zip([17, 17, 0]).fold(Line::default(), |line, ((action, name), width)| {
            let key = scene.keymap.hint(action);
            let room = usize::saturating_sub(width, key.len());
            line.and(key, palette::CYAN).and(format!(" {name:<room$}"), palette::TEXT)
        })
    };
    let lines = vec![
        hint([(TURN, "turn"), (THRUST, "thrust"), (FIRE, "fire")]),
        hint([(AUTO_FIRE, "auto-fire"), (JUMP, "hyperspace"), (BRAKE, "brake")]),
    ];
    scene.texts.push(Text::block(COLUMNS / 2, HINT_LINE, Align::Centre, lines));
    scene.centred_text(
        HINT_LINE + 3,
        Line::new("Press one to begin, or click to aim and fire", palette::YELLOW),
    );
}

fn status(game: &State, scene: &mut Scene) {
    let left = Line::score(game.score).and_lives(game.lives);
    let right = Line::new(if game.auto_fire { "AUTO" } else { "" }, palette::GREEN).and_field(
        "LEVEL",
        game.level,
        palette::TEXT,
    );
    scene.status(left, right);
}
