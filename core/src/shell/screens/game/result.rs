//! Turns the result of a match into requests to store it.

use crate::matches::{Match, MatchResult, Progress};
use crate::profile::ProfileChange;
use crate::scores::{Score, TableId};
use crate::shell::context::Context;
use crate::shell::request::Request;
use crate::sound::cues;

/// What was stored of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stored {
    Nothing,
    Score,
    SavedGame,
}

/// Finishes `game_match` and stores its result. Calling this again stores nothing.
pub fn finish(game_match: &mut Match, context: &mut Context) -> Stored {
    let Some(MatchResult { replay, progress, replaces }) = game_match.finish() else {
        return Stored::Nothing;
    };
    if let (Some(text), Some(path)) = (replay, &context.config.record) {
        context.requests.push(Request::SaveReplay { path: path.clone(), text });
    }
    if let Some(outdated) = replaces {
        context.update_profile(ProfileChange::DeleteGame(outdated));
    }
    match progress {
        Progress::None => Stored::Nothing,
        Progress::Unchanged => Stored::SavedGame,
        Progress::Saved(saved) => {
            context.update_profile(ProfileChange::SaveGame(saved));
            Stored::SavedGame
        }
        Progress::Score => {
            save_score(game_match, context);
            Stored::Score
        }
    }
}

fn save_score(game_match: &Match, context: &mut Context) {
    let score = Score {
        table: TableId::of(game_match.setup()),
        rules: game_match.setup().rules,
        name: context.player_name(),
        score: game_match.game().score(),
        seconds: game_match.seconds(),
        id: format!("{:016x}", context.entropy.bits()),
        // The host fills these in.
        date: String::new(),
        guest: false,
    };
    let best = context.scores.ranked(&score.table).next().map_or(0, |best| best.score);
    if score.score > best {
        context.play_cue(cues::RECORD);
    }
    context.latest_score = Some(score.clone());
    context.requests.push(Request::SaveScore(score));
}
