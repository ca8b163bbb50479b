//! A real program in a terminal emulator.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use dotcade::Size;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::termios::{self, LocalModes};

use crate::emulator::Emulator;
use crate::programs::{Child, TIMEOUT};

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// A program, and the terminal that controls it.
pub struct Pty {
    /// The program.
    pub child: Child,
    /// The terminal.
    pub terminal: Emulator,
    master: pty_process::blocking::Pty,
    /// Kept open, so that the terminal outlives the program as it would under a shell.
    _slave: pty_process::blocking::Pts,
}

impl Pty {
    /// Starts `command` at 80x24.
    pub fn spawn(command: &Command) -> Self {
        Self::sized(command, Size::DEFAULT)
    }

    /// Starts `command`, with only the variables that were set on it.
    pub fn sized(command: &Command, size: Size) -> Self {
        let (master, slave) = pty_process::blocking::open().unwrap();
        master.resize(pty_process::Size::new(size.lines, size.columns)).unwrap();
        let child = pty_process::blocking::Command::new(command.get_program())
            .args(command.get_args())
            .env_clear()
            .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))))
            .current_dir(command.get_current_dir().unwrap())
            .spawn_borrowed(&slave)
            .unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program()));
        Self { child: Child(child), terminal: Emulator::new(size), master, _slave: slave }
    }

    /// Sends bytes from the terminal.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        std::io::Write::write_all(&mut self.master, bytes.as_ref()).unwrap();
        self
    }

    /// Clicks on `label`, once it is there.
    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let reports = self.expect(label).terminal.click_on(label);
        self.send(reports)
    }

    /// Changes the terminal's size.
    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.terminal.resize(size);
        self.master.resize(pty_process::Size::new(size.lines, size.columns)).unwrap();
        self
    }

    /// Processes what the program writes within `timeout`, and returns the number of bytes.
    pub fn pump(&mut self, timeout: Duration) -> usize {
        if Self::with_output(std::slice::from_ref(self), timeout).is_empty() {
            return 0;
        }
        let mut bytes = [0; 16 * 1024];
        let count = rustix::io::read(&self.master, &mut bytes).unwrap_or(0);
        let replies = self.terminal.take(&bytes[..count]);
        self.send(replies);
        count
    }

    /// The indices of the programs that have written something, waiting up to `timeout` for one.
    pub fn with_output(all: &[Self], timeout: Duration) -> Vec<usize> {
        let mut watched: Vec<PollFd> =
            all.iter().map(|pty| PollFd::new(&pty.master, PollFlags::IN)).collect();
        let _ = rustix::event::poll(&mut watched, Some(&Timespec::try_from(timeout).unwrap()));
        (0..all.len()).filter(|&index| !watched[index].revents().is_empty()).collect()
    }

    /// Processes output for `time`, and returns the number of bytes.
    pub fn watch(&mut self, time: Duration) -> usize {
        let (end, mut bytes) = (Instant::now() + time, 0);
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            bytes += self.pump(left);
        }
        bytes
    }

    /// Waits until `probe` finds something on the terminal.
    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut probe: impl FnMut(&Emulator) -> Option<T>) -> T {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            if let Some(found) = probe(&self.terminal) {
                return found;
            }
            assert!(Instant::now() < deadline, "no {what} in\n{}", self.terminal.text());
            self.pump(POLL_INTERVAL);
        }
    }

    /// Waits until the terminal says `words`.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.until(words, |terminal| terminal.shows(words).then_some(()));
        self
    }

    /// Waits for the program to end by itself, and takes the last of its output.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            if let Some(status) = self.child.0.try_wait().unwrap() {
                while self.pump(POLL_INTERVAL) > 0 {}
                return status;
            }
            assert!(Instant::now() < deadline, "it never left\n{}", self.terminal.text());
            self.pump(POLL_INTERVAL);
        }
    }

    /// Whether the terminal echoes and edits lines, and is otherwise as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let cooked = LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
        self.terminal.is_restored()
            && termios::tcgetattr(&self.master).unwrap().local_modes.contains(cooked)
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Child {
        self.child
    }
}
