//! One game from start to end: who plays it, its recording, and the moments to fall back to.

use std::collections::VecDeque;
use std::time::Duration;

use crate::game::{Game, Setup, Signal};
use crate::input::{Input, Key, Press};
use crate::profile::Suspended;
use crate::replay::{Bookmark, Playback, Recorder};
use crate::time::ticks;
use crate::words::Problem;

/// A watcher needs time to follow a game that would otherwise wait for its player.
const TYPING_PAUSE_TICKS: u32 = ticks(0.07);
const READING_PAUSE_TICKS: u32 = ticks(1.5);
const THINKING_PAUSE_TICKS: u32 = ticks(0.25);
/// Enough for a round trip of several seconds.
const MAX_UNCONFIRMED_MOMENTS: usize = 64;

/// Who gives the input.
#[derive(Clone, Debug)]
pub(super) enum Driver {
    Player,
    Autopilot,
    Replay(Playback),
}

/// Names a moment of play that was shown to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(u64);

impl Mark {
    pub(super) fn next(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

struct Moment {
    game: Box<dyn Game>,
    ticks: u64,
    recording: Option<Bookmark>,
}

pub(super) struct Round {
    pub setup: Setup,
    pub game: Box<dyn Game>,
    /// The driver as it was at the start.
    pub driver: Driver,
    /// The stored game that it went on from.
    pub origin: Option<Suspended>,
    /// Time spent playing, pauses aside.
    pub elapsed: Duration,
    /// Whether its score and replay have been handed to the host.
    pub concluded: bool,
    playback: Option<Playback>,
    replay_over: bool,
    waiting_ticks: u32,
    ticks: u64,
    recorder: Option<Recorder>,
    seen: Moment,
    unconfirmed: VecDeque<(Mark, Moment)>,
}

impl Round {
    pub fn start(setup: Setup, driver: Driver, record: bool) -> Result<Self, Vec<Problem>> {
        let game = setup.start()?;
        let recorder = record.then(|| Recorder::new(&setup));
        let recording = recorder.as_ref().map(Recorder::bookmark);
        Ok(Self {
            seen: Moment { game: game.clone(), ticks: 0, recording },
            playback: if let Driver::Replay(playback) = &driver {
                Some(playback.clone())
            } else {
                None
            },
            setup,
            game,
            driver,
            origin: None,
            elapsed: Duration::ZERO,
            concluded: false,
            replay_over: false,
            waiting_ticks: 0,
            ticks: 0,
            recorder,
            unconfirmed: VecDeque::new(),
        })
    }

    pub fn is_players(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    pub fn has_begun(&self) -> bool {
        self.ticks > 0
    }

    pub fn is_over(&self) -> bool {
        self.replay_over || self.game.outcome().is_some()
    }

    pub fn seconds(&self) -> u32 {
        self.game.seconds().unwrap_or(self.elapsed.as_secs() as u32)
    }

    /// Runs one tick. The player's input counts only in the player's own game.
    pub fn tick(&mut self, players_input: Input, signals: &mut Vec<Signal>) {
        if self.waiting_ticks > 0 {
            self.waiting_ticks -= 1;
            return;
        }
        let input = match (&self.driver, &mut self.playback) {
            (_, Some(playback)) => playback.next_input(&*self.game).ok().flatten(),
            (Driver::Autopilot, _) => Some(self.game.autopilot()),
            _ => Some(players_input),
        };
        let Some(input) = input else {
            self.replay_over = true;
            return;
        };
        self.game.step(&input, signals);
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&input, &*self.game);
        }
        if !self.is_players() && self.game.at_rest() {
            self.waiting_ticks = match input.presses.last() {
                None => 0,
                Some(Press::Edit(Key::Enter)) => READING_PAUSE_TICKS,
                Some(Press::Typed(_) | Press::Edit(_)) => TYPING_PAUSE_TICKS,
                Some(_) => THINKING_PAUSE_TICKS,
            };
        }
    }

    pub fn replay(&self) -> Option<String> {
        self.recorder.as_ref().map(|recorder| recorder.finish(&*self.game))
    }

    /// Whether the game has moved since the last mark.
    pub fn is_unmarked(&self) -> bool {
        let marked = self.unconfirmed.back().map_or(&self.seen, |(_, moment)| moment);
        marked.ticks != self.ticks
    }

    /// Whether the player is known to have seen the game as it is.
    pub fn is_seen(&self) -> bool {
        self.seen.ticks == self.ticks
    }

    pub fn mark(&mut self, mark: Mark) {
        if self.unconfirmed.len() == MAX_UNCONFIRMED_MOMENTS {
            self.unconfirmed.pop_back();
        }
        let recording = self.recorder.as_ref().map(Recorder::bookmark);
        let moment = Moment { game: self.game.clone(), ticks: self.ticks, recording };
        self.unconfirmed.push_back((mark, moment));
    }

    pub fn confirm(&mut self, mark: Mark) {
        let confirmed = self.unconfirmed.partition_point(|(earlier, _)| *earlier <= mark);
        if let Some((_, moment)) = self.unconfirmed.drain(..confirmed).next_back() {
            self.seen = moment;
        }
    }

    /// Goes back to the last moment that was confirmed.
    pub fn fall_back(&mut self) {
        self.unconfirmed.clear();
        self.game = self.seen.game.clone();
        self.ticks = self.seen.ticks;
        if let (Some(recorder), Some(bookmark)) = (&mut self.recorder, &self.seen.recording) {
            recorder.rewind(bookmark);
        }
    }
}
