//! The real `dotcade` in real terminals, with keys held as a finger holds them.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Duration;

use dotcade::Size;
use dotcade_tests::{Child, Desktop, Emulator, Home, RunResult, binary, wait_until};
use x11rb::protocol::xproto::{AutoRepeatMode, ChangeKeyboardControlAux, ConnectionExt};

/// A shell session: each `read` is a prompt at which Enter starts the next game. foot fills Weston's
/// screen, so the size is set here.
const THREE_GAMES: &str = r#"for game in breakout breakout zuul; do
    echo "start $game $((n += 1))"; read -r line; echo "typed <$line>"
    stty columns 80 rows 24; "$DOTCADE" $game
done; echo finished; read -r line"#;
/// X11 key codes, which name a key whatever the layout.
const KEY_A: &str = "38";
const KEY_C: &str = "54";
const KEY_LEFT_CONTROL: &str = "37";

const MAX_ATTEMPTS: usize = 5;
const RETRY_DELAY: Duration = Duration::from_secs(1);

/// A busy machine kept the terminal waiting for so long that the game paused itself.
struct Stalled;

/// Plays `scenario` in a new terminal, and again if that stalls. Any other failure is final.
fn play(terminal: &str, session: &str, scenario: fn(&mut RealTerminal) -> Result<(), Stalled>) {
    for _ in 0..MAX_ATTEMPTS {
        if scenario(&mut RealTerminal::open(terminal, session)).is_ok() {
            return;
        }
        std::thread::sleep(RETRY_DELAY);
    }
    panic!("the terminal stalled {MAX_ATTEMPTS} times");
}

/// A terminal on a private display. `script` copies what is sent to it into an emulator, to be read.
struct RealTerminal {
    _programs: Vec<Child>,
    desktop: Desktop,
    window: String,
    copy: Emulator,
    log: File,
    home: Home,
}

impl RealTerminal {
    /// Runs the shell commands `session` in the 80x24 terminal that the command line `terminal` opens.
    fn open(terminal: &str, session: &str) -> Self {
        let (home, desktop) = (Home::default(), Desktop::start(1280, 800));
        // A busy machine can hold a key for any length of time, so nothing may repeat.
        let (x11, _) = x11rb::connect(Some(&desktop.display)).unwrap();
        // xdotool's keyboard must be the active one, or its first key would bring its own settings.
        desktop.xdotool("key Shift_L");
        let no_repeat = ChangeKeyboardControlAux::new().auto_repeat_mode(AutoRepeatMode::OFF);
        x11.change_keyboard_control(&no_repeat).unwrap().check().unwrap();
        std::fs::write(home.path("weston.ini"), "[keyboard]\nrepeat-rate=0\n").unwrap();
        // `script` starts the copy with a heading that the terminal never saw.
        std::fs::write(home.path("session"), format!("echo; {session}")).unwrap();
        for log in ["output", "input"] {
            std::fs::write(home.path(log), "").unwrap();
        }

        let command = |line: &str| {
            let mut words = line.split(' ');
            let mut command = home.command(words.next().unwrap());
            command.args(words).stdout(Stdio::null()).stderr(Stdio::null());
            command.env("XDG_RUNTIME_DIR", home.path("")).env("XDG_CONFIG_HOME", home.path(""));
            command.env("XDG_DATA_DIRS", "/usr/share").env("DOTCADE", binary("dotcade"));
            command.envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("SHELL", "/bin/sh")]);
            command.envs([("DBUS_SESSION_BUS_ADDRESS", "disabled:"), ("NO_AT_BRIDGE", "1")]);
            command
        };
        let mut in_terminal = command(terminal);
        in_terminal.args(["script", "--quiet", "--flush", "--append", "-c", "sh session"]);
        in_terminal.args(["--log-out", "output", "--log-in", "input"]);
        let (programs, window) = if terminal.starts_with("foot") {
            let weston =
                "weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --socket=wl";
            let weston = Child::spawn(command(weston).env("DISPLAY", &desktop.display));
            let window = wait_until("Weston's window", || {
                let found = desktop.xdotool("search --onlyvisible --class weston");
                found.lines().last().map(str::to_owned)
            });
            desktop.xdotool(&format!("windowfocus {window}"));
            wait_until("Weston's socket", || home.path("wl").exists().then_some(()));
            (vec![Child::spawn(in_terminal.env("WAYLAND_DISPLAY", "wl")), weston], window)
        } else {
            let (program, window) = desktop.open(&mut in_terminal);
            (vec![program], window)
        };
        let (copy, log) = (Emulator::new(Size::DEFAULT), File::open(home.path("output")).unwrap());
        Self { _programs: programs, desktop, window, copy, log, home }
    }

    fn catch_up(&mut self) -> &Emulator {
        let mut bytes = Vec::new();
        self.log.read_to_end(&mut bytes).unwrap();
        self.copy.take(&bytes);
        &self.copy
    }

    fn has_stalled(&self) -> bool {
        self.copy.shows("The connection stalled")
    }

    #[track_caller]
    fn until(
        &mut self,
        what: &str,
        condition: impl Fn(&Emulator) -> bool,
    ) -> Result<&mut Self, Stalled> {
        wait_until(what, || (condition(self.catch_up()) || self.has_stalled()).then_some(()));
        if self.has_stalled() { Err(Stalled) } else { Ok(self) }
    }

    /// Waits until the terminal has drawn `words`, since keys meant for an unseen screen may be
    /// discarded.
    #[track_caller]
    fn expect(&mut self, words: &str) -> Result<&mut Self, Stalled> {
        self.until(words, |copy| copy.shows(words))?;
        let queries = self.copy.received.windows(4).filter(|bytes| bytes == b"\x1b[6n").count();
        wait_until("the cursor reports", || {
            let input = std::fs::read(self.home.path("input")).unwrap();
            let reports = input.windows(2).filter(|pair| matches!(pair, [b'0'..=b'9', b'R']));
            (reports.count() >= queries).then_some(())
        });
        Ok(self)
    }

    fn xdotool(&mut self, steps: &str) -> &mut Self {
        self.desktop.xdotool(steps);
        self
    }

    /// Holds each of `keys` in turn for a tenth of a second.
    fn press(&mut self, keys: &str) -> &mut Self {
        let hold = |key| format!("keydown {key} sleep 0.1 keyup {key}");
        self.xdotool(&keys.split(' ').map(hold).collect::<Vec<_>>().join(" "))
    }

    /// Waits until keys reach the terminal. Those pressed before it has the focus are lost.
    fn await_focus(&mut self) -> &mut Self {
        wait_until("the focus", || self.press("period").catch_up().shows("\n.").then_some(()));
        self
    }

    fn click(&mut self, label: &str) -> &mut Self {
        let text = self.copy.text();
        let found = text
            .lines()
            .enumerate()
            .find_map(|(line, text)| Some([text[..text.find(label)?].chars().count(), line]));
        let [column, line] = found.unwrap();
        let picture = self.desktop.screenshot(&self.window);
        let x = (2 * column + 1) * picture.width / (2 * 80);
        let y = (2 * line + 1) * (picture.pixels.len() / picture.width) / (2 * 24);
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 sleep 0.1 mouseup 1"))
    }
}

impl Drop for RealTerminal {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.copy.text());
        }
    }
}

fn three_games(terminal: &mut RealTerminal) -> Result<(), Stalled> {
    // Q leaves only from the menu, so the release of Enter has not pressed PLAY.
    terminal.expect("start breakout 1")?.await_focus().xdotool("keydown Return");
    terminal.expect("HIGH SCORES")?.xdotool("keyup Return").press("q");

    terminal.expect("start breakout 2")?.press("Return").expect("HIGH SCORES")?.press("Return");
    terminal.expect("Press and drag")?.until("a paddle", |copy| copy.paddle().is_some())?;
    let start = terminal.copy.paddle();
    terminal.xdotool("keydown Left");
    terminal
        .until("the paddle to move", |copy| copy.paddle().is_some_and(|at| Some(at + 2) < start))?;
    // Q leaves only from the pause, so the release of Backspace has not ended that.
    terminal.xdotool("keyup Left").press("space BackSpace").expect("CONTINUE")?.press("q");

    terminal.expect("start zuul 3")?.press("Return").expect("HIGH SCORES")?.press("Return");
    terminal.expect("MOVES LEFT")?.press("shift+x y question z BackSpace w");
    terminal.expect("Xy?w")?.press("ctrl+c");
    // Nothing has spilled from one game onto the next prompt.
    terminal.expect("start zuul 3\n\ntyped <>\nfinished")?;
    assert!(terminal.copy.is_restored());
    Ok(())
}

const KITTY: &str = "kitty --config NONE -o remember_window_size=no -o initial_window_width=80c \
                     -o initial_window_height=24c";

#[test]
#[ignore = "needs kitty, Mesa, Xvfb and xdotool"]
fn kitty() {
    play(KITTY, THREE_GAMES, three_games);
}

#[test]
#[ignore = "needs foot, Weston, Xvfb and xdotool"]
fn foot() {
    play("foot", THREE_GAMES, three_games);
}

#[test]
#[ignore = "needs xfce4-terminal, Xvfb and xdotool"]
fn vte() {
    play("xfce4-terminal --disable-server --geometry=80x24 -x", THREE_GAMES, three_games);
}

#[test]
#[ignore = "needs kitty, Mesa, Xvfb, xdotool, setxkbmap and ImageMagick"]
fn kitty_with_the_mouse_and_a_russian_layout() {
    play(KITTY, "\"$DOTCADE\"; echo finished; read -r line", |terminal| {
        terminal.until("pixel positions", |copy| copy.was_sent("\x1b[?1016h"))?;
        terminal.expect("PLAY")?.click("PLAY").expect("Press and drag")?;
        let layout = ["-display", &terminal.desktop.display, "ru"];
        RunResult::of(Command::new("setxkbmap").args(layout), "").output();
        terminal.xdotool(&format!("keydown {KEY_A}"));
        terminal.until("the paddle at the wall", |copy| copy.paddle().is_some_and(|at| at < 10))?;
        terminal.xdotool(&format!("keyup {KEY_A} keydown {KEY_LEFT_CONTROL}")).press(KEY_C);
        assert!(terminal.expect("finished")?.copy.is_restored());
        let input = std::fs::read(terminal.home.path("input")).unwrap();
        assert!(String::from_utf8_lossy(&input).contains("[1089::99;5u"), "the layout is Russian");
        Ok(())
    });
}

#[test]
#[ignore = "needs xterm, Xvfb and xdotool"]
fn xterm_in_the_c_locale() {
    play("env LC_ALL=C xterm -e", "\"$DOTCADE\"; echo \"status $?\"; read -r line", |terminal| {
        terminal.until("the exit", |copy| copy.shows("status 1"))?;
        assert!(terminal.copy.shows("not set to UTF-8") && terminal.copy.is_restored());
        Ok(())
    });
}
