//! A real `dotcade-serve` on loopback.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::openssh::ssh;
use crate::programs::{Child, Home, RunResult, wait_until};
use crate::pty::Pty;

/// A server on a port of its own.
pub struct Server {
    /// The program.
    pub process: Child,
    /// Its port on loopback.
    pub port: u16,
    log: PathBuf,
}

impl Server {
    /// Starts `dotcade-serve`, with its data in `home`.
    pub fn start(home: &Home, arguments: &[&str]) -> Self {
        Self::run(home, home.dotcade("dotcade-serve", arguments).args(["--listen", "127.0.0.1:0"]))
    }

    /// Starts a command that serves, and waits for it to say where.
    pub fn run(home: &Home, command: &mut Command) -> Self {
        let log = home.path("log");
        let file = File::create(&log).unwrap();
        let process = Child::spawn(command.stdout(file.try_clone().unwrap()).stderr(file));
        let port = wait_until("the command to connect with", || {
            let printed = fs::read_to_string(&log).unwrap();
            printed.split_once("ssh -p ")?.1.split_once(" 127.0.0.1\n")?.0.parse().ok()
        });
        Self { process, port, log }
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The fingerprints of its host keys, as it printed them.
    pub fn fingerprints(&self) -> Vec<String> {
        let log = self.log();
        let keys = log.lines().filter_map(|line| line.strip_prefix("Host key ")?.split_once(' '));
        keys.map(|(fingerprint, _)| fingerprint.to_owned()).collect()
    }

    /// Waits until it has printed `words`.
    #[track_caller]
    pub fn expect(&self, words: &str) {
        wait_until(words, || self.log().contains(words).then_some(()));
    }

    /// Runs `ssh HOST COMMAND` to its end, with no terminal.
    pub fn ask(&self, home: &Home, key: Option<&Path>, command: &str) -> RunResult {
        RunResult::of(ssh(home, self.port, key).arg(command), "")
    }

    /// Connects OpenSSH's client as `login`, and waits for the menu.
    #[track_caller]
    pub fn join(&self, home: &Home, login: &str, key: Option<&Path>) -> Pty {
        let mut player = Pty::spawn(ssh(home, self.port, key).args(["-l", login]));
        player.expect("HIGH SCORES");
        player
    }
}
