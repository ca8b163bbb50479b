//! A replay as it is watched: at any rate, and from any moment.

use std::fmt;
use std::sync::Arc;

use super::cursor::Cursor;
use super::header::{self, Credit, Format, Header};
use super::timeline::{Keyframe, Timeline};
use super::tokens::{self, LinePosition, cut_short};
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Game, Setup, Signal};

/// How fast a replay is watched, in quarters of its own speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rate(u32);

impl Rate {
    /// The speed that it was played at.
    pub const NORMAL: Self = Self(4);
    const SLOWEST: Self = Self(1);
    const FASTEST: Self = Self(64);
    /// Any faster, and its sounds would be only noise.
    const FASTEST_HEARD: Self = Self(8);

    /// Twice this, if that is offered.
    pub fn faster(self) -> Option<Self> {
        (self < Self::FASTEST).then_some(Self(self.0 * 2))
    }

    /// Half of this, if that is offered.
    pub fn slower(self) -> Option<Self> {
        (self > Self::SLOWEST).then_some(Self(self.0 / 2))
    }

    /// The next faster rate, or after the fastest the slowest.
    pub fn cycled(self) -> Self {
        self.faster().unwrap_or(Self::SLOWEST)
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NORMAL.0 / self.0 {
            0 | 1 => write!(out, "{}x", self.0 / Self::NORMAL.0),
            fraction => write!(out, "1/{fraction}x"),
        }
    }
}

/// A replay that is being played. It reads its text as it goes, so it needs little more memory
/// than that.
#[derive(Clone)]
pub struct Playback {
    /// How fast it goes.
    pub rate: Rate,
    text: Arc<str>,
    setup: Setup,
    credit: Credit,
    timeline: Timeline,
    cursor: Cursor,
    /// The quarters of a tick that are due and have not been played.
    quarters_due: u32,
}

impl Playback {
    /// Reads a replay and plays it through once, so that any damage or desync is found now.
    pub fn open(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Diagnostic> {
        let header = header::read(Format::Replay, &mut tokens::lines(text).peekable(), cabinets)?;
        let Header { setup, credit, .. } = header.ok_or_else(|| cut_short(text))?;
        let first_entry = LinePosition::of_first_entry(text).ok_or_else(|| cut_short(text))?;
        let game = setup.start().map_err(|diagnostics| {
            let causes: Vec<String> = diagnostics.iter().map(Diagnostic::to_string).collect();
            let causes = causes.join("; ");
            Diagnostic::new(1, format!("the game in this replay is damaged ({causes})"))
        })?;
        let cursor = Cursor::new(first_entry, setup.cabinet);
        let timeline = Timeline::scan(text, Keyframe { cursor: cursor.clone(), game })?;
        let (rate, text) = (Rate::NORMAL, text.into());
        Ok(Self { rate, text, setup, credit, timeline, cursor, quarters_due: 0 })
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who played it, and when.
    pub fn credit(&self) -> &Credit {
        &self.credit
    }

    /// The replay, as it was read.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many of its ticks have been watched. The waits of a turn-based game count too.
    pub fn position(&self) -> u32 {
        self.cursor.position
    }

    /// The [position](Self::position) of its end.
    pub fn length(&self) -> u32 {
        self.timeline.length_ticks
    }

    /// The position at which each level after the first begins.
    pub fn level_starts(&self) -> &[u32] {
        &self.timeline.level_starts
    }

    /// The score as each second of the game's own clock began, and last the final score.
    pub fn scores_by_second(&self) -> &[u32] {
        &self.timeline.scores
    }

    /// Plays what one tick of time holds at its rate. Returns false at the end.
    pub fn advance(&mut self, game: &mut (dyn Game + 'static), signals: &mut Vec<Signal>) -> bool {
        self.quarters_due += self.rate.0;
        let mut goes_on = true;
        while self.quarters_due >= Rate::NORMAL.0 {
            self.quarters_due -= Rate::NORMAL.0;
            goes_on = self.step(game, signals);
        }
        if self.rate > Rate::FASTEST_HEARD {
            signals.retain(|signal| !matches!(signal, Signal::Sound(_)));
        }
        goes_on
    }

    /// Moves to `position`, or to the end if that is sooner, and returns the game as it is there.
    pub fn seek(&mut self, position: u32) -> Box<dyn Game> {
        let Keyframe { cursor, mut game } = self.timeline.keyframe_before(position).clone();
        self.cursor = cursor;
        let mut signals = Vec::new();
        while self.position() < position && self.step(&mut *game, &mut signals) {
            signals.clear();
        }
        game
    }

    fn step(&mut self, game: &mut (dyn Game + 'static), signals: &mut Vec<Signal>) -> bool {
        // `open` has found that the whole replay plays.
        self.cursor.step(&self.text, game, signals).unwrap_or(false)
    }
}

impl fmt::Debug for Playback {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Playback").field("credit", &self.credit).finish_non_exhaustive()
    }
}
