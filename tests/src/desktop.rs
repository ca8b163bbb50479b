//! A private X display.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::programs::{Child, Home, RunResult, wait_until};
use crate::snapshot::Picture;

/// An Xvfb server, worked through xdotool and photographed with ImageMagick.
pub struct Desktop {
    /// The server.
    pub server: Child,
    /// The value of `DISPLAY`.
    pub display: String,
    /// The window manager, with its home.
    manager: Option<(Child, Home)>,
}

impl Desktop {
    /// Starts a display of this size.
    pub fn start(width: u32, height: u32) -> Self {
        Self::with_depth(width, height, 24)
    }

    /// The same, with `depth` bits to a colour.
    pub fn with_depth(width: u32, height: u32, depth: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{width}x{height}x{depth}")).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut server, mut number) = (Child::spawn(&mut xvfb), String::new());
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let desktop = Self { server, display: format!(":{}", number.trim()), manager: None };
        // From the middle, it would choose any button that a moving window brought under it.
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    /// This display, under Openbox.
    pub fn with_window_manager(mut self) -> Self {
        let home = Home::default();
        let mut openbox = home.command("openbox");
        // It needs the system's theme.
        openbox.env_remove("XDG_DATA_DIRS");
        // Openbox runs this once it is ready for windows.
        openbox.args(["--startup", "touch ready"]).env("DISPLAY", &self.display);
        let openbox = Child::spawn(openbox.stdout(Stdio::null()).stderr(Stdio::null()));
        wait_until("Openbox", || home.path("ready").exists().then_some(()));
        self.manager = Some((openbox, home));
        self
    }

    /// Starts `command`, and waits until its window has the focus. With no window manager, the
    /// window is moved to the corner.
    pub fn open(&self, command: &mut Command) -> (Child, String) {
        let child = Child::spawn(command.env("DISPLAY", &self.display));
        if self.manager.is_some() {
            let id = format!("{}\n", child.0.id());
            let window = wait_until("an active window", || {
                let window = self.xdotool("getactivewindow").trim().to_owned();
                (self.xdotool(&format!("getwindowpid {window}")) == id).then_some(window)
            });
            return (child, window);
        }
        let window = wait_until("a window", || {
            let found = self.xdotool("search --onlyvisible --maxdepth 1 --name .+");
            found.lines().last().map(str::to_owned)
        });
        self.xdotool(&format!("windowmove {window} 0 0 windowfocus {window}"));
        (child, window)
    }

    /// Runs a chain of xdotool commands, and returns its output.
    pub fn xdotool(&self, steps: &str) -> String {
        self.run("xdotool", steps).out
    }

    /// Runs an X client to its end, with the words of `arguments`.
    pub fn run(&self, program: &str, arguments: &str) -> RunResult {
        let mut command = Command::new(program);
        RunResult::of(command.args(arguments.split(' ')).env("DISPLAY", &self.display), "")
    }

    /// The width and height of `window`.
    pub fn size(&self, window: &str) -> (usize, usize) {
        let geometry = self.xdotool(&format!("getwindowgeometry --shell {window}"));
        let field = |name| geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok());
        (field("WIDTH=").unwrap(), field("HEIGHT=").unwrap())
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
