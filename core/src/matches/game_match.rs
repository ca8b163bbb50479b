//! A game together with its pacing, checkpoints and recording.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::checkpoints::{Checkpoint, CheckpointId, Checkpoints};
use super::compensation::Compensation;
use super::driver::Driver;
use super::journalling::Journalled;
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Outcome, Setup, Signal};
use crate::input::{Controller, Input};
use crate::replay::journal::{GameId, Restored, SavePoint};
use crate::replay::{self, Playback, Rate, Recorder};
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

/// What is written down of a match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recording {
    /// Whether it produces the pieces of a journal, if the player drives it.
    pub journal: bool,
    /// Whether its result includes a replay.
    pub replay: bool,
}

/// One game from start to end.
///
/// It knows no screen or connection. While it is paused it holds no reading of any clock either,
/// so it can be moved to another thread and resumed on that one's clock.
pub struct Match {
    pub(super) id: GameId,
    pub(super) setup: Arc<Setup>,
    /// The settled game, which is behind the one that is shown while lag is compensated.
    pub(super) game: Box<dyn Game>,
    driver: Driver,
    pub(super) phase: Phase,
    countdown_ticks: u32,
    /// Ticks to skip before the driver's next input.
    delay_ticks: u32,
    /// `None` while nothing moves.
    pacer: Option<Pacer>,
    /// When it last advanced. `None` while the clock is stopped.
    advanced_at: Option<Duration>,
    play_time: Duration,
    pub(super) checkpoints: Checkpoints,
    pub(super) recording: Recording,
    pub(super) recorder: Recorder,
    pub(super) journalled: Journalled,
    pub(super) finished: bool,
    pub(super) signals: Vec<Signal>,
    pub(super) compensation: Compensation,
}

impl Match {
    /// Starts a game.
    pub fn start(
        id: GameId,
        setup: Setup,
        driver: Driver,
        recording: Recording,
    ) -> Result<Self, Vec<Diagnostic>> {
        let start = Restored { game: setup.start()?, recorder: Recorder::default() };
        let journal = recording.journal && matches!(driver, Driver::Player);
        Ok(Self::new(id, setup, start, driver, Recording { journal, ..recording }, Duration::ZERO))
    }

    /// Starts watching a replay.
    pub fn replaying(mut playback: Playback) -> Self {
        let start = Restored { game: playback.seek(0), recorder: Recorder::default() };
        let (setup, driver) = (playback.setup().clone(), Driver::Replay(Box::new(playback)));
        Self::new(GameId::default(), setup, start, driver, Recording::default(), Duration::ZERO)
    }

    /// Continues a game that was restored from its journal up to `point`. It starts paused.
    pub fn restore(
        id: GameId,
        setup: Setup,
        restored: Restored,
        point: SavePoint,
        replay: bool,
    ) -> Self {
        let recording = Recording { journal: true, replay };
        let position = restored.recorder.position().clone();
        let play_time = point.play_time;
        Self {
            phase: Phase::Paused,
            journalled: Journalled { position, point: Some(point) },
            ..Self::new(id, setup, restored, Driver::Player, recording, play_time)
        }
    }

    fn new(
        id: GameId,
        setup: Setup,
        Restored { game, recorder }: Restored,
        driver: Driver,
        recording: Recording,
        play_time: Duration,
    ) -> Self {
        let start =
            Checkpoint { game: game.clone(), play_time, recording: recorder.position().clone() };
        Self {
            id,
            setup: Arc::new(setup),
            game,
            driver,
            phase: Phase::Running,
            countdown_ticks: 0,
            delay_ticks: 0,
            pacer: None,
            advanced_at: None,
            play_time,
            checkpoints: Checkpoints::new(start),
            recording,
            recorder,
            journalled: Journalled::default(),
            finished: false,
            signals: Vec::new(),
            compensation: Compensation::default(),
        }
    }

    /// The id of its journal and its score.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game as the player is to see it. On a lagging link, input that is on its way may still
    /// change it: see [`settled_game`](Self::settled_game).
    pub fn game(&self) -> &(dyn Game + 'static) {
        self.compensation.forecast().unwrap_or(&*self.game)
    }

    /// The source of its input.
    pub fn driver(&self) -> &Driver {
        &self.driver
    }

    /// The replay that drives it, if one does.
    pub fn playback(&self) -> Option<&Playback> {
        if let Driver::Replay(playback) = &self.driver { Some(playback) } else { None }
    }

    /// Moves a replay to this [position](Playback::position). One that was over plays again.
    pub fn seek(&mut self, position: u32) {
        if let Driver::Replay(playback) = &mut self.driver {
            self.game = playback.seek(position);

            if self.phase == Phase::Over {
                self.enter(Phase::Running);
            }
        }
    }

    /// Sets how fast a replay goes.
    pub fn set_rate(&mut self, rate: Rate) {
        if let Driver::Replay(playback) = &mut self.driver {
            playback.rate = rate;
        }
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
        let watched = self.playback().map(|it| self.setup.speed.span(it.position().into()));
        self.game.seconds().unwrap_or(watched.unwrap_or(self.play_time).as_secs() as u32)
    }

    /// The signals that the game has emitted since this was last called.
    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.signals)
    }

    /// Tells the game what came of its [`Signal::Remember`].
    pub fn on_remembered(&mut self, problem: Option<&str>) {
        self.game.on_remembered(problem, &mut self.signals);
    }

    /// Runs the ticks that are due by `now`, and returns whether there were any.
    ///
    /// With `eager`, new input runs its tick early, so that it can be drawn at once.
    pub fn advance(&mut self, now: Duration, controller: &mut Controller, eager: bool) -> bool {
        if let Some(before) = self.advanced_at
            && self.ticks() > 0
        {
            self.play_time += now.saturating_sub(before);
        }
        self.advanced_at = (self.phase == Phase::Running).then_some(now);
        let mut ticked = false;
        while self.is_moving(now, controller) {
            let eager = eager && self.has_new_input(controller);
            let pacer = self.pacer.get_or_insert(Pacer::starting(now, self.setup.speed));
            let Some(tick_start) = pacer.next_tick(now, eager) else { return ticked };
            // An early tick must see the keys that were pressed after it began.
            let sampled_at = if eager { now } else { tick_start };
            self.step(controller.next_input(sampled_at));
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
        self.settle();
        self.enter(if self.phase == Phase::Over { Phase::Over } else { Phase::Paused });
    }

    /// Continues play, after a countdown if the player needs time to get ready.
    pub fn resume(&mut self) {
        self.settle();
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
        self.can_roll_back() && self.checkpoints.latest().recording.ticks != self.ticks()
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
        self.checkpoints.confirmed().recording.ticks == self.ticks()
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
        let Checkpoint { game, play_time, recording } = self.checkpoints.roll_back();
        (self.game, self.play_time) = (game, play_time);
        self.recorder.rewind(&recording);
        self.compensation.reset();
        self.enter(Phase::Paused);
        true
    }

    pub(super) fn ticks(&self) -> u32 {
        self.recorder.position().ticks
    }

    fn play_tick(&mut self, mut player_input: Input) {
        player_input.presses.retain(|&press| Recorder::can_record(press));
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
        let input = match &mut self.driver {
            Driver::Player => return self.play_input(player_input),
            Driver::Autopilot => self.game.autopilot(),
            Driver::Replay(playback) => {
                // The replay of a game that was left and resumed plays on past its outcome.
                if !playback.advance(&mut *self.game, &mut self.signals)
                    || self.game.outcome().is_some_and(Outcome::is_decided)
                {
                    self.enter(Phase::Over);
                }
                return self.recorder.skip_tick();
            }
        };
        self.commit(&input);
    }

    /// Runs one tick of the settled game, and records it.
    pub(super) fn commit(&mut self, input: &Input) {
        if self.is_interactive() {
            self.game.step(input, &mut self.signals);
        } else {
            replay::step_unattended(&mut *self.game, input, &mut self.signals);
        }
        if self.is_interactive() || self.recording.replay {
            self.recorder.record(input, &*self.game);
        } else {
            self.recorder.skip_tick();
        }
        if self.game.outcome().is_some() {
            self.enter(Phase::Over);
        } else if self.game.at_rest() && !self.is_interactive() {
            self.delay_ticks = replay::delay_after(input);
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
                    || !self.compensation.is_settled()
                    || controller.has_new_input()
                    || controller.is_holding(now)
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

    pub(super) fn snapshot(&self) -> Checkpoint {
        Checkpoint {
            game: self.game.clone(),
            play_time: self.play_time,
            recording: self.recorder.position().clone(),
        }
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Match").field("id", &self.id).finish_non_exhaustive()
    }
}
