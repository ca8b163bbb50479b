//! What is learnt by playing a replay through: its length, its levels, and places to seek from.

use super::cursor::Cursor;
use crate::diagnostic::Diagnostic;
use crate::game::Game;
use crate::time::ticks;

/// However long a replay is, it has no more keyframes than this.
const MAX_KEYFRAMES: usize = 128;
const FIRST_KEYFRAME_INTERVAL_TICKS: u32 = ticks(4.0);

/// The whole state of a replay at one moment.
#[derive(Clone)]
pub struct Keyframe {
    pub cursor: Cursor,
    pub game: Box<dyn Game>,
}

#[derive(Clone)]
pub struct Timeline {
    pub length_ticks: u32,
    /// The position at which each level after the first begins.
    pub level_starts: Vec<u32>,
    /// The score as each second of the game's own clock began, and last the final score.
    pub scores: Vec<u32>,
    /// Evenly spaced, from position zero.
    keyframes: Vec<Keyframe>,
}

impl Timeline {
    /// Plays `text` from `start` to its end, which finds any damage or desync.
    pub fn scan(text: &str, start: Keyframe) -> Result<Self, Diagnostic> {
        let (mut keyframes, mut interval) = (vec![start.clone()], FIRST_KEYFRAME_INTERVAL_TICKS);
        let (mut level_starts, mut scores, mut signals) = (Vec::new(), Vec::new(), Vec::new());
        let (mut level, mut now) = (start.game.level(), start);
        while now.cursor.step(text, &mut *now.game, &mut signals)? {
            signals.clear();
            if std::mem::replace(&mut level, now.game.level()) != level {
                level_starts.push(now.cursor.position);
            }
            // A game that went on from a snapshot has no scores for its first seconds.
            if now.game.seconds() == Some(scores.len() as u32) {
                scores.push(now.game.score());
            }
            if now.cursor.position == interval.saturating_mul(keyframes.len() as u32) {
                if keyframes.len() == MAX_KEYFRAMES {
                    keyframes = keyframes.into_iter().step_by(2).collect();
                    interval *= 2;
                }
                keyframes.push(now.clone());
            }
        }
        now.cursor.finish(text)?;
        scores.push(now.game.score());
        Ok(Self { length_ticks: now.cursor.position, level_starts, scores, keyframes })
    }

    /// The last keyframe that is not after `position`.
    pub fn keyframe_before(&self, position: u32) -> &Keyframe {
        let count = self.keyframes.partition_point(|it| it.cursor.position <= position);
        &self.keyframes[count - 1]
    }
}
