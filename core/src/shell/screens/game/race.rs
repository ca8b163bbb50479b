//! How far ahead of their best run the player is, at the same time on the game's clock.

use std::sync::Arc;

use crate::game::Game;
use crate::scene::{Align, Line, Scene, Text, palette};
use crate::text;

/// Just above the paddle, where the player is looking.
const LINE: usize = 17;

pub struct Race {
    /// The best run's score as each second began, and last its final score.
    rival_scores: Arc<[u32]>,
    /// The second that was last compared, and the player's lead as it began.
    standing: Option<(u32, i64)>,
}

impl Race {
    pub fn new(rival_scores: Arc<[u32]>) -> Self {
        Self { rival_scores, standing: None }
    }

    pub fn update(&mut self, game: &dyn Game) {
        let Some(second) = game.seconds().filter(|&second| second > 0) else { return };
        if self.standing.is_none_or(|(compared, _)| compared != second)
            && let Some(&rival) =
                self.rival_scores.get(second as usize).or(self.rival_scores.last())
        {
            self.standing = Some((second, i64::from(game.score()) - i64::from(rival)));
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Some((_, lead)) = self.standing else { return };
        let gap = text::with_commas(lead.unsigned_abs() as u32);
        let line = match lead {
            0 => Line::new("EVEN", palette::DIM),
            1.. => Line::new(format!("{gap} AHEAD"), palette::GREEN),
            _ => Line::new(format!("{gap} BEHIND"), palette::DIM),
        };
        scene.texts.push(Text::block(0, LINE, Align::Left, vec![line]).behind());
    }
}
