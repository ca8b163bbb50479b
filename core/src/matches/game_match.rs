//! A game together with its pacing, checkpoints and recording.

use std::time::Duration;

use super::checkpoints::{Checkpoint, CheckpointId, Checkpoints};
use super::driver::Driver;
use super::result::{MatchResult, Progress};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, OnLeave, Outcome, Setup, Signal};
use crate::input::{Controller, Input};
use crate::profile::SavedGame;
use crate::replay::Recorder;
use crate::sound::cues;
use crate::time::{Pacer, ticks};

const TICKS_PER_COUNT: u32 = ticks(0.4);
const COUNTDOWN_TICKS: u32 = 3 * TICKS_PER_COUNT;

/// What a match is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Being played, or counting down to it.
    Running,
    /// Waiting for [`Match::resume`].
    Paused,
    /// The game has an outcome, or the replay has run out. Only visual effects still move.
    Over,
}

/// One game from start to end.
///
/// It knows no screen or connection. While it is paused it holds no reading of any clock either,
/// so it can be moved to another thread and resumed on that one's clock.
pub struct Match {
    setup: Setup,
    game: Box<dyn Game>,
    driver: Driver,
    phase: Phase,
    ticks: u64,
    countdown_ticks: u32,
    /// Ticks to skip before the driver's next input.
    delay_ticks: u32,
    /// `None` while nothing moves.
    pacer: Option<Pacer>,
    /// When it last advanced. `None` while the clock is stopped.
    advanced_at: Option<Duration>,
    play_time: Duration,
    checkpoints: Checkpoints,
    recorder: Option<Recorder>,
    resumed_from: Option<SavedGame>,
    finished: bool,
    signals: Vec<Signal>,
}

impl Match {
    /// Starts a game. With `record`, its result includes a replay.
    pub fn start(setup: Setup, driver: Driver, record: bool) -> Result<Self, Vec<Diagnostic>> {
        let game = setup.start()?;
        let recorder = record.then(|| Recorder::new(&setup));
        let (play_time, recording) = (Duration::ZERO, recorder.as_ref().map(Recorder::position));
        let start = Checkpoint { game: game.clone(), ticks: 0, play_time, recording };
        Ok(Self {
            setup,
            game,
            driver,
            phase: Phase::Running,
            ticks: 0,
            countdown_ticks: 0,
            delay_ticks: 0,
            pacer: None,
            advanced_at: None,
            play_time,
            checkpoints: Checkpoints::new(start),
            recorder,
            resumed_from: None,
            finished: false,
            signals: Vec::new(),
        })
    }

    /// This match as the continuation of `saved`, which its setup came from.
    pub fn continuing(mut self, saved: SavedGame) -> Self {
        self.play_time = Duration::from_secs(saved.seconds.into());
        self.checkpoints = Checkpoints::new(self.snapshot());
        self.resumed_from = Some(saved);
        self.resume();
        self
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game in its current state.
    pub fn game(&self) -> &(dyn Game + 'static) {
        &*self.game
    }

    /// The source of its input.
    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    /// Whether the player drives it, as opposed to the autopilot or a replay.
    pub fn is_interactive(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// What it is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The number that the countdown after a pause has reached: 3, 2 or 1.
    pub fn countdown(&self) -> Option<u32> {
        (self.countdown_ticks > 0).then(|| self.countdown_ticks.div_ceil(TICKS_PER_COUNT))
    }

    /// The time on the game's own clock, or else the time spent playing.
    pub fn seconds(&self) -> u32 {
        self.game.seconds().unwrap_or(self.play_time.as_secs() as u32)
    }

    /// The signals that the game has emitted since this was last called.
    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    /// Runs the ticks that are due by `now`, and returns whether there were any.
    ///
    /// With `eager`, new input runs its tick early, so that it can be drawn at once.
    pub fn advance(&mut self, now: Duration, controller: &mut Controller, eager: bool) -> bool {
        if let Some(before) = self.advanced_at
            && self.ticks > 0
        {
            self.play_time += now.saturating_sub(before);
        }
        self.advanced_at = (self.phase == Phase::Running).then_some(now);
        let mut ticked = false;
        while self.is_moving(now, controller) {
            let eager = eager && self.has_new_input(controller);
            let pacer = self.pacer.get_or_insert(Pacer::starting(now));
            let Some(tick_start) = pacer.next_tick(now, eager) else { return ticked };
            // An early tick must see the keys that were pressed after it began.
            let sampled_at = if eager { now } else { tick_start };
            self.step(controller.next_input(sampled_at, self.setup.cabinet.controls));
            ticked = true;
        }
        self.pacer = None;
        ticked
    }

    /// When to advance next, or `None` if nothing will move until the player acts.
    pub fn next_wake(&self, controller: &Controller) -> Option<Duration> {
        self.pacer.map(|pacer| pacer.next_wake(self.has_new_input(controller)))
    }

    /// Runs one tick, whatever the time. Only an interactive match uses `player_input`.
    pub fn step(&mut self, player_input: Input) {
        match self.phase {
            Phase::Running => self.play_tick(player_input),
            Phase::Paused => {}
            Phase::Over => self.game.tick(&Input::default(), &mut Vec::new()),
        }
    }

    /// Stops the clock. A match that is over stays over, and its effects freeze.
    pub fn pause(&mut self) {
        self.enter(if self.phase == Phase::Over { Phase::Over } else { Phase::Paused });
    }

    /// Continues play, after a countdown if the player needs time to get ready.
    pub fn resume(&mut self) {
        if self.phase != Phase::Over {
            self.enter(Phase::Running);
            if self.is_interactive() && !self.game.at_rest() {
                self.countdown_ticks = COUNTDOWN_TICKS;
            }
        }
    }

    /// Restarts the countdown, if one is running.
    pub fn restart_countdown(&mut self) {
        if self.countdown_ticks > 0 {
            // Starting one tick in does not repeat the first beep.
            self.countdown_ticks = COUNTDOWN_TICKS - 1;
        }
    }

    /// Whether it has moved since its last checkpoint.
    pub fn needs_checkpoint(&self) -> bool {
        self.can_roll_back() && self.checkpoints.latest().ticks != self.ticks
    }

    /// Saves the current state under `id`.
    pub fn checkpoint(&mut self, id: CheckpointId) {
        if self.can_roll_back() {
            self.checkpoints.push(id, self.snapshot());
        }
    }

    /// Records that the player has seen checkpoint `id`.
    pub fn confirm(&mut self, id: CheckpointId) {
        self.checkpoints.confirm(id);
    }

    /// Whether the player is known to have seen the current state.
    pub fn is_confirmed(&self) -> bool {
        self.checkpoints.confirmed().ticks == self.ticks
    }

    /// Returns to the last confirmed checkpoint and pauses there, if the player would otherwise
    /// miss anything. Returns whether it did.
    pub fn roll_back(&mut self) -> bool {
        // Typed text was meant whether or not its echo was seen.
        let has_unseen_play = !self.is_confirmed() && !self.game.takes_text();
        let in_motion = self.phase == Phase::Running && !self.game.at_rest();
        if !self.can_roll_back() || !(has_unseen_play || in_motion) {
            return false;
        }
        let Checkpoint { game, ticks, play_time, recording } = self.checkpoints.roll_back();
        (self.game, self.ticks, self.play_time) = (game, ticks, play_time);
        if let (Some(recorder), Some(position)) = (&mut self.recorder, &recording) {
            recorder.rewind(position);
        }
        self.enter(Phase::Paused);
        true
    }

    /// Whether [`finish`](Self::finish) has been called.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Ends the match, whether or not its game is over. Only the first call has a result.
    pub fn finish(&mut self) -> Option<MatchResult> {
        if std::mem::replace(&mut self.finished, true) {
            return None;
        }
        // A game that was only looked at must not replace one that was played.
        if self.ticks == 0 {
            let progress =
                if self.resumed_from.is_some() { Progress::Unchanged } else { Progress::None };
            return Some(MatchResult { replay: None, progress, replaces: None });
        }
        let progress = self.progress();
        let replaces = if progress == Progress::None { None } else { self.resumed_from.take() };
        let replay = self.recorder.as_ref().map(|recorder| recorder.finish(&*self.game));
        Some(MatchResult { replay, progress, replaces })
    }

    fn progress(&self) -> Progress {
        let score = self.game.score();
        let is_decided = matches!(self.game.outcome(), Some(Outcome::Won | Outcome::Lost))
            || self.game.is_decided();
        match self.setup.mode.on_leave {
            _ if !self.is_interactive() => Progress::None,
            _ if is_decided => Progress::Score,
            OnLeave::SaveScore if score > 0 => Progress::Score,
            OnLeave::SaveScore | OnLeave::Discard => Progress::None,
            OnLeave::SaveGame => self.game.save().map_or(Progress::None, |state| {
                Progress::Saved(SavedGame::new(&self.setup, state, score, self.seconds()))
            }),
        }
    }

    fn play_tick(&mut self, mut player_input: Input) {
        if self.countdown_ticks > 0 {
            if self.countdown_ticks.is_multiple_of(TICKS_PER_COUNT) {
                self.signals.push(Signal::Sound(cues::COUNT));
            }
            self.countdown_ticks -= 1;
            player_input = Input { counting_down: true, presses: Vec::new(), ..player_input };
        }
        if self.delay_ticks > 0 {
            self.delay_ticks -= 1;
            return;
        }
        let Some(input) = self.driver.next_input(&mut *self.game, player_input) else {
            return self.enter(Phase::Over);
        };
        self.game.step(&input, &mut self.signals);
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&input, &*self.game);
        }
        if self.game.outcome().is_some() {
            self.enter(Phase::Over);
        } else if self.game.at_rest() {
            self.delay_ticks = self.driver.delay_ticks(&input);
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.countdown_ticks = 0;
        self.pacer = None;
        self.advanced_at = None;
    }

    fn is_moving(&self, now: Duration, controller: &Controller) -> bool {
        match self.phase {
            Phase::Running => {
                !self.game.at_rest()
                    || !self.is_interactive()
                    || self.countdown_ticks > 0
                    || controller.has_new_input()
                    || controller.is_holding(now, self.setup.cabinet.controls)
            }
            Phase::Paused => false,
            Phase::Over => self.game.outcome().is_some() && !self.game.at_rest(),
        }
    }

    fn has_new_input(&self, controller: &Controller) -> bool {
        self.phase == Phase::Running && controller.has_new_input()
    }

    fn can_roll_back(&self) -> bool {
        self.is_interactive() && !self.finished
    }

    fn snapshot(&self) -> Checkpoint {
        Checkpoint {
            game: self.game.clone(),
            ticks: self.ticks,
            play_time: self.play_time,
            recording: self.recorder.as_ref().map(Recorder::position),
        }
    }
}
