//! Plays a game on typed lines and printed paragraphs, for scripts and screen readers.

use std::io::{BufRead, Read, Write};

use super::clock::Clock;
use super::error::Error;
use super::services::Host;
use crate::shell::{Launch, Opening, Shell};
use crate::words;

const MAX_LINE_BYTES: u64 = 4096;

impl Host {
    /// Plays until the game or `input` ends. With `prompt`, it asks for each line.
    pub fn converse(
        &mut self,
        launch: Launch,
        mut input: impl BufRead,
        out: &mut impl Write,
        prompt: bool,
    ) -> Result<(), Error> {
        self.silence();
        let watching = !matches!(launch.opening, Opening::Menu | Opening::Play);
        let opening = if watching { launch.opening.clone() } else { Opening::Play };
        let (clock, mut shell) = (Clock::start(), Shell::new(Launch { opening, ..launch }));
        if watching {
            shell.run_until(super::options::DEFAULT_SNAPSHOT_TIME);
        } else {
            shell.enter_line(clock.now(), None);
        }
        let mut play = || {
            for number in 1.. {
                self.print(&mut shell, out)?;
                if watching || !shell.is_playing() {
                    break;
                }
                write!(out, "{}", if prompt { "> " } else { "" })?;
                out.flush()?;
                let Some(line) = read_line(&mut input, number)? else {
                    write!(out, "{}", if prompt { "\n" } else { "" })?;
                    break;
                };
                shell.enter_line(clock.now(), Some(&line));
            }
            Ok(out.flush()?)
        };
        let played = play();
        shell.quit();
        self.serve(&mut shell);
        played
    }

    fn print(&mut self, shell: &mut Shell, out: &mut impl Write) -> std::io::Result<()> {
        self.serve(shell);
        let paragraphs = self.take_printed();
        for paragraph in &paragraphs {
            writeln!(out, "{}", words::printable(paragraph))?;
        }
        write!(out, "{}", if paragraphs.is_empty() { "" } else { "\n" })
    }
}

fn read_line(input: &mut impl BufRead, number: usize) -> Result<Option<String>, Error> {
    let mut bytes = Vec::new();
    match input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        1..=MAX_LINE_BYTES => Ok(Some(words::from_file(&bytes).replace('\t', " "))),
        _ => Err(Error::Refused(format!(
            "input line {number} is longer than {MAX_LINE_BYTES} bytes"
        ))),
    }
}
