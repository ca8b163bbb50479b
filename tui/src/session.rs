//! One player at one terminal, with no I/O: bytes go in, and bytes come out.

use std::time::Duration;

use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Event, Key, PointerPhase};
use dotcade_core::shell::{Mark, Shell};

use crate::abilities::Abilities;
use crate::decode::{Decoder, Report};
use crate::encode::Pen;
use crate::frame_rate::FrameRate;
use crate::link::Link;
use crate::look::{Glyphs, Look};
use crate::modes;
use crate::render::Screen;
use crate::size::Size;

/// A smaller frame arrives in one piece, so it cannot tear and need not be synchronized.
const SYNCHRONIZED_FRAME_BYTES: usize = 400;
/// How long to wait on leaving for a terminal that has never answered, and for one that has.
const FAREWELL_IF_SILENT: Duration = Duration::from_millis(50);
const FAREWELL_BEYOND_ROUND_TRIP: Duration = Duration::from_millis(800);

/// One player at one terminal.
///
/// Its driver passes on what [arrives](Self::receive), has the host serve the
/// [shell](Self::shell), calls [`draw`](Self::draw), writes the [output](Self::output), and sleeps
/// until more arrives or it is time to [wake](Self::next_wake).
pub struct Session {
    shell: Shell,
    screen: Screen,
    pen: Pen,
    decoder: Decoder,
    link: Link,
    abilities: Abilities,
    frame_rate: FrameRate,
    output: Vec<u8>,
    /// Whether the terminal lacks the latest picture.
    stale: bool,
    held_back: bool,
    last_heard: Duration,
    first_frame: bool,
    stalled: bool,
    all_motion: bool,
    suspend_requested: bool,
    left: bool,
}

impl Session {
    /// Takes over a terminal.
    pub fn new(shell: Shell, size: Size, look: Look) -> Self {
        let mut session = Self {
            shell,
            screen: Screen::new(size, look),
            pen: Pen::new(look.glyphs),
            decoder: Decoder::default(),
            link: Link::default(),
            abilities: Abilities::default(),
            frame_rate: FrameRate::default(),
            output: Vec::new(),
            stale: true,
            held_back: false,
            last_heard: Duration::ZERO,
            first_frame: true,
            stalled: false,
            all_motion: false,
            suspend_requested: false,
            left: true,
        };
        session.enter(Duration::ZERO, size);
        session
    }

    /// The shell, for its host.
    pub fn shell(&mut self) -> &mut Shell {
        &mut self.shell
    }

    /// The bytes that wait to be written. No frame is drawn until they have been drained.
    pub fn output(&mut self) -> &mut Vec<u8> {
        &mut self.output
    }

    /// Whether the player has pressed Ctrl-Z since this was last asked.
    pub fn take_suspend_request(&mut self) -> bool {
        std::mem::take(&mut self.suspend_requested)
    }

    /// Takes over the terminal, which may since have been used by others.
    pub fn enter(&mut self, now: Duration, size: Size) {
        self.send(now, modes::ENTER);
        if self.has_extras() {
            self.send(now, modes::EXTRAS);
        }
        self.abilities = Abilities::default();
        (self.left, self.all_motion, self.first_frame) = (false, false, true);
        self.probe(now, None);
        self.resize(now, size);
    }

    /// Hands the terminal back. Go on passing what arrives until the moment given, or until
    /// [`has_left`](Self::has_left), so that no late report spills onto the player's prompt.
    pub fn leave(&mut self, now: Duration) -> Duration {
        self.send(now, modes::QUIET);
        if self.has_extras() {
            self.send(now, modes::NO_EXTRAS);
        }
        self.send(now, modes::LEAVE);
        if self.link.answers() {
            self.probe(now, None);
        }
        self.left = true;
        self.farewell_ends(now)
    }

    /// When to stop waiting for a terminal that was last heard at `now`.
    pub fn farewell_ends(&self, now: Duration) -> Duration {
        now + self
            .link
            .round_trip()
            .map_or(FAREWELL_IF_SILENT, |usual| usual + FAREWELL_BEYOND_ROUND_TRIP)
    }

    /// Whether the terminal has confirmed that it is the player's again.
    pub fn has_left(&self) -> bool {
        self.left && self.output.is_empty() && self.link.is_idle()
    }

    /// Ends the visit of a player who is gone, at the last moment that they saw.
    pub fn hang_up(&mut self) {
        if self.link.answers() {
            self.shell.fall_back();
        }
        self.shell.quit();
    }

    /// Repaints at a new size. Below the least that can be played on, the game pauses.
    pub fn resize(&mut self, now: Duration, size: Size) {
        self.screen = Screen::new(size, self.screen.look());
        self.pen = Pen::new(self.screen.look().glyphs);
        self.stale = true;
        if self.abilities.cell_pixels.is_some() {
            self.send(now, modes::ASK_CELL_SIZE);
        }
    }

    /// Takes the bytes that arrived at `now`, which may be none, and lets the game catch up.
    pub fn receive(&mut self, now: Duration, bytes: &[u8]) {
        for report in self.decoder.decode(now, bytes) {
            self.report(now, report);
        }
        self.stalled = self.link.stalls_at().is_some_and(|stall| now >= stall);
        if self.stalled {
            self.shell.fall_back();
        } else if self.link.is_behind(now) {
            self.shell.hold_countdown();
        }
        if !self.screen.size().holds(Size::MIN) {
            self.shell.pause();
        }
        self.shell.advance(now);
    }

    /// Adds the latest picture to the output, unless that would only join a queue.
    pub fn draw(&mut self, now: Duration) {
        self.stale |= self.shell.take_changed();
        let ready =
            self.output.is_empty() && self.link.ready_at(now).is_some_and(|ready| ready <= now);
        self.held_back = !self.output.is_empty() && !self.first_frame;
        if self.left || !(ready || self.first_frame) {
            return;
        }
        if self.all_motion != self.shell.follows_pointer() {
            self.all_motion = !self.all_motion;
            self.send(now, if self.all_motion { modes::ALL_MOTION } else { modes::DRAGS_ONLY });
        }
        if std::mem::take(&mut self.stale) {
            self.paint(now);
            self.frame_rate.drew(now, self.shell.next_wake().is_some());
        }
        let due = now >= self.link.next_probe()
            || self.shell.next_wake().is_none()
            || !self.shell.is_playing();
        if self.link.answers() && due && self.shell.needs_mark() {
            let mark = self.shell.mark();
            self.probe(now, Some(mark));
        }
    }

    /// Takes the place of [`draw`](Self::draw) while earlier output is still being written.
    pub fn hold_back(&mut self) {
        self.held_back = true;
    }

    /// Whether a picture was held back only because earlier output was still being written.
    pub fn owes_frame(&self) -> bool {
        self.held_back
    }

    /// How many of the sixty frames a second were drawn, once play has lasted long enough to say.
    pub fn frames_per_second(&self) -> Option<f32> {
        self.frame_rate.per_second()
    }

    /// When the player last did anything.
    pub fn last_heard(&self) -> Duration {
        self.last_heard
    }

    /// When to call [`receive`](Self::receive) even if nothing arrives.
    pub fn next_wake(&self, now: Duration) -> Option<Duration> {
        let owed = self.stale || (self.link.answers() && self.shell.needs_mark());
        let ready = self.link.ready_at(now).filter(|&ready| owed && ready > now);
        let stall = self.link.stalls_at().filter(|_| !self.stalled);
        [self.shell.next_wake(), self.decoder.next_wake(), ready, stall].into_iter().flatten().min()
    }

    fn paint(&mut self, now: Duration) {
        let Self { screen, pen, link, output, .. } = self;
        let (start, columns) = (output.len(), screen.size().columns);
        let probing = std::mem::take(&mut self.first_frame) || link.answers();
        screen.draw(&self.shell.scene(), |column, line, cell| {
            let before = output.len();
            if before == 0 {
                link.begin_packet(now);
            }
            pen.draw(column, line, cell, columns, output);
            link.sent(now, output.len() - before);
            if probing && link.is_long_since_probe() {
                output.extend(modes::PROBE.as_bytes());
                link.sent(now, modes::PROBE.len());
                link.probed(now, None);
            }
        });
        if self.output.len() - start > SYNCHRONIZED_FRAME_BYTES {
            if self.abilities.synchronized {
                self.output.splice(start..start, modes::BEGIN_FRAME.bytes());
                self.send(now, modes::END_FRAME);
            }
            if probing {
                self.probe(now, None);
            }
        }
    }

    /// The Linux console prints parts of the sequences that it does not know.
    fn has_extras(&self) -> bool {
        self.screen.look().glyphs != Glyphs::Halves
    }

    fn send(&mut self, now: Duration, sequence: &str) {
        self.output.extend(sequence.as_bytes());
        self.link.sent(now, sequence.len());
    }

    fn probe(&mut self, now: Duration, mark: Option<Mark>) {
        self.send(now, modes::PROBE);
        self.link.probed(now, mark);
    }

    pub(crate) fn report(&mut self, now: Duration, report: Report) {
        match report {
            Report::Answer => {
                let mark = self.link.answered(now);
                self.shell.set_witnessed(self.link.answers());
                mark.into_iter().for_each(|mark| self.shell.confirm(mark));
            }
            _ if self.left => {}
            Report::Key { key: Key::Ctrl('c' | '4' | '\\'), .. } => self.shell.quit(),
            Report::Key { key: Key::Ctrl('z'), .. } => {
                self.shell.pause();
                self.suspend_requested = true;
            }
            Report::Key { key: Key::Ctrl('l'), .. } => self.resize(now, self.screen.size()),
            Report::Key { key, released } => {
                self.tell(now, Event::key(key, self.abilities.stroke(key, released)))
            }
            Report::Pasted(character) => self.tell(now, Event::Pasted(character)),
            Report::Pointer { phase, x, y } => {
                let place = self.locate(phase, vec2(x.into(), y.into()));
                self.tell(now, Event::Pointer(phase, place));
            }
            Report::Focus(true) => self.tell(now, Event::FocusGained),
            Report::Focus(false) => self.tell(now, Event::FocusLost),
            Report::Ability(ability) => {
                if let Some(request) = self.abilities.learn(ability) {
                    self.send(now, request);
                }
            }
        }
    }

    fn tell(&mut self, now: Duration, event: Event) {
        self.last_heard = now;
        if self.link.heard_player(now) {
            self.shell.set_witnessed(false);
            self.probe(now, None);
        }
        self.shell.handle(now, event);
    }

    /// The place in the world that a mouse report means. On a button it is always a cell's centre,
    /// so that every part of a cell that is drawn as a button works.
    fn locate(&self, phase: PointerPhase, reported: Vec2) -> Vec2 {
        let pixels = self.abilities.mouse_units_per_cell();
        let cells = (reported + 0.5) / pixels.unwrap_or(Vec2::ONE);
        let centre = self.screen.to_world(cells.floor() + 0.5);
        let steering = phase == PointerPhase::Move && self.shell.is_playing();
        if pixels.is_some() && (steering || self.shell.scene().button_at(centre).is_none()) {
            self.screen.to_world(cells)
        } else {
            centre
        }
    }
}
