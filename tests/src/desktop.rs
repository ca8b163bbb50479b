//! A private X display.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::programs::{Child, RunResult, wait_until};
use crate::snapshot::Picture;

/// An Xvfb server, worked through xdotool and photographed with ImageMagick.
pub struct Desktop {
    /// The server.
    pub server: Child,
    /// The value of `DISPLAY`.
    pub display: String,
}

impl Desktop {
    /// Starts a display of this size.
    pub fn start(width: u32, height: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{width}x{height}x24")).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut server, mut number) = (Child::spawn(&mut xvfb), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, display: format!(":{}", number.trim()) }
    }

    /// Starts `command`, and moves its window to the corner and gives it the focus.
    pub fn open(&self, command: &mut Command) -> (Child, String) {
        let child = Child::spawn(command.env("DISPLAY", &self.display));
        let window = wait_until("a window", || {
            let found = self.xdotool("search --onlyvisible --maxdepth 1 --name .+");
            found.lines().last().map(str::to_owned)
        });
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus {window}"));
        (child, window)
    }

    /// Runs a chain of xdotool commands, and returns its output.
    pub fn xdotool(&self, steps: &str) -> String {
        RunResult::of(
            Command::new("xdotool").args(steps.split(' ')).env("DISPLAY", &self.display),
            "",
        )
        .out
    }

    /// What `window` shows now.
    pub fn screenshot(&self, window: &str) -> Picture {
        let mut import = Command::new("import");
        import
            .args(["-silent", "-screen", "-window", window, "png24:-"])
            .env("DISPLAY", &self.display);
        Picture::decode(&import.output().expect("ImageMagick").stdout)
    }
}

impl Drop for Desktop {
    /// Asked to stop, Xvfb removes its socket.
    fn drop(&mut self) {
        self.server.signal(rustix::process::Signal::TERM);
        let _ = self.server.0.wait();
    }
}
