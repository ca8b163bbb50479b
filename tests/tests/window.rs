//! The real `dotcade-gui` under Xvfb, with and without its X11 accelerator.
#![cfg(target_os = "linux")]

use std::process::Command;

use dotcade_core::scene::palette;
use dotcade_tests::{Arcade, Desktop, Home, Picture, Pty, wait_until};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    Accelerated,
    Portable,
}

impl Backend {
    const BOTH: [Self; 2] = [Self::Accelerated, Self::Portable];

    fn command(self, home: &Home, arguments: &[&str]) -> Command {
        let mut command = home.dotcade("dotcade-gui", arguments);
        if self == Self::Portable {
            command.env("DOTCADE_PORTABLE_WINDOW", "1");
        }
        command
    }

    /// The accelerator must catch an instant click. Polling can only catch a finger's.
    fn click(self) -> &'static str {
        match self {
            Self::Accelerated => "click 1",
            Self::Portable => "sleep 0.2 mousedown 1 sleep 0.2 mouseup 1 sleep 0.2",
        }
    }
}

fn wait_for_picture(
    desktop: &Desktop,
    window: &str,
    what: &str,
    is_right: impl Fn(&Picture) -> bool,
) {
    wait_until(what, || is_right(&desktop.screenshot(window)).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_shows_the_snapshot_and_its_game_ends_the_same_in_the_terminal() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1024, 768));
        home.run("dotcade-gui", &["--snapshot", "menu.png"]).output();
        let menu = Picture::decode(&std::fs::read(home.path("menu.png")).unwrap());
        let (mut game, window) =
            desktop.open(&mut backend.command(&home, &["--seed", "1", "--record", "game"]));
        wait_for_picture(&desktop, &window, "the menu", |picture| *picture == menu);
        assert_eq!(desktop.xdotool(&format!("getwindowname {window}")), "Dotcade: Breakout\n");
        let has_input_pane = desktop.xdotool("search --maxdepth 2 --name ^$").lines().count() > 1;
        assert_eq!(has_input_pane, backend == Backend::Accelerated);

        let (play, click) = (Arcade::menu("breakout").button("PLAY"), backend.click());
        desktop
            .xdotool(&format!("mousemove {} {} {click} mousemove 200 400 {click}", play.x, play.y));
        desktop.xdotool(&format!("mousemove 630 400 {click}"));
        wait_until("a score", || home.scores().pop());
        desktop.xdotool("key --delay 0 n shift+b o Return q");
        assert!(game.exit().success());
        let score = &home.scores()[0];
        assert_eq!(score["name"], "Bo");
        assert!(std::fs::read_to_string(home.path("game")).unwrap().contains("click 200 400"));

        let mut terminal = Pty::spawn(&home.dotcade("dotcade", &["--replay", "game"]));
        terminal.expect(&format!("SCORE {}   TIME", score["score"]));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn it_opens_to_suit_the_screen_and_the_pointer_stays_exact_in_a_letterbox() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1920, 1080));
        let (mut game, window) = desktop.open(&mut backend.command(&home, &[]));
        assert_eq!(desktop.screenshot(&window).width, 1280);

        desktop.xdotool(&format!("windowsize --sync {window} 1480 1000 key Return"));
        let paddle_at = |picture: &Picture, x: usize| {
            let blue = |x: usize| picture.at(100 + x, 20 + 2 * 440) == palette::BLUE.to_hex();
            picture.width == 1480
                && blue(2 * (x - 48))
                && !blue(2 * (x - 48) - 1)
                && picture.at(99, 500) == 0
        };
        wait_for_picture(&desktop, &window, "the field", |picture| paddle_at(picture, 320));
        desktop.xdotool("mousemove 502 800 mousedown 1");
        wait_for_picture(&desktop, &window, "the paddle at 201", |picture| paddle_at(picture, 201));
        game.signal(rustix::process::Signal::TERM);
        assert!(game.exit().success());
    }
}
