//! A terminal session played in virtual time, over a link.

use std::time::Duration;

use dotcade::{Colors, Look, Session, Size};
use dotcade_core::geometry::Vec2;
use dotcade_core::shell::{Effect, Launch, Shell};

use crate::arcade::ball_in;
use crate::emulator::Emulator;
use crate::wire::{Line, Wire};

const STEP: Duration = Duration::from_millis(1);

/// A session, a link and a terminal. The session is woken only when it asks to be, or bytes arrive.
pub struct FarTerminal {
    /// The program's end.
    pub session: Session,
    /// The player's end.
    pub terminal: Emulator,
    /// What lies between.
    pub line: Line,
    /// The virtual time.
    pub now: Duration,
    /// All that the shell has asked of its host.
    pub effects: Vec<Effect>,
    /// How often the session has been woken.
    pub wakes: usize,
    down: Wire,
    up: Wire,
    wake: Option<Duration>,
}

impl FarTerminal {
    /// Starts `launch` at 80x24, in the 256 colours that are usual over SSH.
    pub fn new(launch: Launch, line: Line) -> Self {
        Self::with(launch, line, Size::USUAL, Look { colors: Colors::Palette, ..Look::BEST })
    }

    /// Starts `launch` on any terminal.
    pub fn with(launch: Launch, line: Line, size: Size, look: Look) -> Self {
        Self {
            session: Session::new(Shell::new(launch), size, look),
            terminal: Emulator::new(size),
            line,
            now: Duration::ZERO,
            effects: Vec::new(),
            wakes: 0,
            down: Wire::default(),
            up: Wire::default(),
            wake: Some(Duration::ZERO),
        }
    }

    /// Sends bytes from the terminal.
    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.up.send(self.line, self.now, bytes.as_bytes());
        self
    }

    /// Changes the terminal's size.
    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.terminal.resize(size);
        self.session.resize(self.now, size);
        self.wake = Some(self.now);
        self
    }

    /// Lets time pass.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now += STEP;
            let arrived = self.up.arrivals(self.line, self.now);
            if !arrived.is_empty() || self.wake.is_some_and(|wake| wake <= self.now) {
                self.wake_session(&arrived);
            }
            let replies = self.terminal.take(&self.down.arrivals(self.line, self.now));
            self.up.send(self.line, self.now, &replies);
        }
        self
    }

    /// How long it will be until the terminal has all that was sent.
    pub fn backlog(&self) -> Duration {
        self.down.clear_at().unwrap_or_default().saturating_sub(self.now)
    }

    /// Where Breakout's ball really is.
    pub fn ball(&mut self) -> Option<Vec2> {
        ball_in(&self.session.shell().scene())
    }

    /// Fails unless the terminal says `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.terminal.shows(words), "no {words:?} in\n{}", self.terminal.text());
        self
    }

    fn wake_session(&mut self, arrived: &[u8]) {
        self.wakes += 1;
        self.session.receive(self.now, arrived);
        self.effects.extend(self.session.shell().take_effects());
        loop {
            self.session.draw(self.now);
            self.down.send(self.line, self.now, &std::mem::take(self.session.output()));
            if !self.session.owes_frame() {
                break;
            }
        }
        self.wake = self.session.next_wake(self.now);
    }
}
