//! The player's best in the table that is being played for, and the moment of passing it.

use std::time::Duration;

use crate::geometry::{WORLD, vec2};
use crate::matches::Match;
use crate::replay::journal::GameId;
use crate::rng::Rng;
use crate::scene::{Best, Line, Scene, Subject, Text, palette};
use crate::scores::TableId;
use crate::shell::context::Context;
use crate::sound::cues;

const CHEER_SECONDS: f32 = 2.0;
const BANNER_LINE: usize = 14;
const CONFETTI: usize = 36;
/// In units a second squared.
const CONFETTI_GRAVITY: f32 = 150.0;

#[derive(Clone, Copy, Debug)]
pub struct PersonalBest {
    /// The best of the player's other games.
    pub score: u32,
    /// That game, if it could have a replay.
    pub id: Option<GameId>,
    is_passed: bool,
    passed_at: Option<Duration>,
}

impl PersonalBest {
    /// The score to beat, if there is one and `game_match` could count against it.
    pub fn of(game_match: &Match, context: &Context) -> Option<Self> {
        if !game_match.is_interactive() || !game_match.setup().start.is_full_run() {
            return None;
        }
        let (table, id) = (TableId::of(game_match.setup()), game_match.id().to_string());
        let best = context.own_scores(&table).find(|score| score.id != id)?;
        let score = best.score;
        (score > 0).then(|| Self {
            score,
            id: best.game_id(),
            is_passed: game_match.game().shown_score() > score,
            passed_at: None,
        })
    }

    pub fn update(&mut self, game_match: &Match, context: &mut Context) {
        let is_passed = game_match.settled_game().shown_score() > self.score;
        if !std::mem::replace(&mut self.is_passed, is_passed) && is_passed {
            self.passed_at = Some(context.now);
            context.play_cue(cues::NEW_BEST);
        }
    }

    pub fn for_status(self) -> Best {
        Best { score: self.score, is_passed: self.is_passed }
    }

    /// Draws the cheer, if it is going on. Play passes over all of it.
    pub fn draw_cheer(self, game_match: &Match, context: &Context, scene: &mut Scene) {
        let Some(passed_at) = self.passed_at else { return };
        let seconds = context.now.saturating_sub(passed_at).as_secs_f32();
        // No frame would come to take it away from a game at rest.
        if seconds > CHEER_SECONDS || game_match.game().at_rest() {
            return;
        }
        let banner = Line::default().and_inverse("  NEW BEST!  ", palette::GREEN);
        scene.texts.push(Text::centred(BANNER_LINE, banner).behind());
        if scene.less_motion {
            return;
        }
        let mut rng = Rng::for_cosmetics(self.score.into());
        let colors = [palette::GREEN, palette::YELLOW, palette::PINK, palette::CYAN];
        for color in colors.into_iter().cycle().take(CONFETTI) {
            let velocity = vec2(rng.between(-130.0..130.0), rng.between(-170.0..-50.0));
            let fall = vec2(0.0, CONFETTI_GRAVITY * seconds * seconds / 2.0);
            let at = WORLD.at(0.5, 0.72) + velocity * seconds + fall;
            let opacity = (2.0 * (1.0 - seconds / CHEER_SECONDS)).min(1.0);
            scene.disc(at, 2.5, color).faded(opacity).depicting(Subject::Particle).as_detail();
        }
    }
}
