//! The real `dotcade-gui` under Xvfb, with and without its X11 accelerator.
#![cfg(target_os = "linux")]

use std::io::IoSlice;
use std::process::Command;

use dotcade_core::scene::palette;
use dotcade_gui::{HEIGHT, WIDTH};
use dotcade_tests::{Arcade, Desktop, Home, Picture, Pty, wait_until};
use x11rb::connection::RequestConnection;
use x11rb::errors::ParseError;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};
use x11rb::x11_utils::TryParse;

const WHOLE_SCALES: &str = r#"{"version": 1, "data": {"whole_scales": true}}"#;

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

fn wait_for_size(desktop: &Desktop, window: &str, size: (usize, usize)) {
    wait_until(&format!("a size of {size:?}"), || (desktop.size(window) == size).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_shows_the_snapshot_and_its_game_ends_the_same_in_the_terminal() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1024, 768));
        home.run("dotcade-gui", &["--snapshot", "menu.png"]).output();
        let menu = Picture::decode(&std::fs::read(home.path("menu.png")).unwrap());
        let (mut game, window) = desktop.open(
            &mut backend.command(&home, &["--scale", "1", "--seed", "1", "--record", "game"]),
        );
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
fn whole_scales_are_exact_and_so_is_the_pointer_in_their_letterbox() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1920, 1080));
        std::fs::create_dir(home.path("data")).unwrap();
        std::fs::write(home.path("data/profile-settings.json"), WHOLE_SCALES).unwrap();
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

/// Where the paddle's middle is in the world, in a window that the picture fills from top to bottom.
fn paddle(picture: &Picture) -> Option<usize> {
    let scale = picture.height() as f32 / HEIGHT as f32;
    let margin = (picture.width as f32 - scale * WIDTH as f32) / 2.0;
    let at = |x: usize| {
        picture.at((margin + (x as f32 + 0.5) * scale) as usize, (440.5 * scale) as usize)
    };
    (0..WIDTH).find(|&x| at(x) == palette::BLUE.to_hex()).map(|left| left + 48)
}

/// Asks the XTEST extension whether `window` has a cursor of its own.
fn has_own_cursor(desktop: &Desktop, window: &str) -> bool {
    const COMPARE_CURSOR: u8 = 1;
    struct Same(bool);
    impl TryParse for Same {
        fn try_parse(reply: &[u8]) -> Result<(Self, &[u8]), ParseError> {
            Ok((Self(reply[1] != 0), &[]))
        }
    }
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let xtest = connection.extension_information("XTEST").unwrap().unwrap().major_opcode;
    let [low, high] = 3_u16.to_ne_bytes();
    let window: u32 = window.parse().unwrap();
    let words =
        [[xtest, COMPARE_CURSOR, low, high], window.to_ne_bytes(), x11rb::NONE.to_ne_bytes()];
    let request = [IoSlice::new(words.as_flattened())];
    !connection.send_request_with_reply::<Same>(&request, Vec::new()).unwrap().reply().unwrap().0
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn it_fills_any_size_and_the_pointer_is_exact_and_hidden_while_it_steers() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1440, 900));
        let (_game, window) = desktop.open(&mut backend.command(&home, &["--seed", "1"]));
        assert_eq!(desktop.size(&window), (960, 720));

        desktop.xdotool("key F11 Return");
        wait_for_picture(&desktop, &window, "the field", |picture| {
            picture.width == 1440
                && [119, 120, 1319, 1320].map(|x| picture.at(x, 450) == 0)
                    == [true, false, false, true]
                && paddle(picture) == Some(320)
        });
        assert!(!has_own_cursor(&desktop, &window));
        // The scale is 1.875, so this is 201.3 units from the picture's left.
        desktop.xdotool("mousemove 497 800 mousedown 1");
        wait_until("no pointer", || has_own_cursor(&desktop, &window).then_some(()));
        wait_for_picture(&desktop, &window, "the paddle at 201", |it| paddle(it) == Some(201));
        desktop.xdotool("mouseup 1 key Escape F11");
        wait_until("the pointer", || (!has_own_cursor(&desktop, &window)).then_some(()));
        wait_for_size(&desktop, &window, (960, 720));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and setxkbmap"]
fn the_keypad_and_the_letters_of_any_layout_move() {
    // The codes of the keypad's Left and Right, and of the keys where each layout has A and D.
    let keys = [("us", [83, 85]), ("ru", [38, 40]), ("fr", [24, 40])];
    for (backend, (layout, codes)) in
        Backend::BOTH.into_iter().flat_map(|it| keys.map(|keys| (it, keys)))
    {
        let (home, desktop) = (Home::default(), Desktop::start(640, 480));
        // The first synthetic key makes the server take up that keyboard's own layout.
        desktop.xdotool("key shift");
        desktop.run("setxkbmap", layout).output();
        let (_game, window) = desktop.open(&mut backend.command(&home, &[]));
        desktop.xdotool("key Return");
        wait_for_picture(&desktop, &window, "the field", |picture| paddle(picture) == Some(320));

        let [left, right] = codes;
        let wait_for_paddle = |is_there: fn(usize) -> bool| {
            let what = format!("the paddle to move in {layout}, {backend:?}");
            wait_for_picture(&desktop, &window, &what, |it| paddle(it).is_some_and(is_there));
        };
        desktop.xdotool(&format!("keydown {left}"));
        wait_for_paddle(|x| x < 100);
        desktop.xdotool(&format!("keydown {right}"));
        wait_for_paddle(|x| x > 540);
        // Left no longer repeats, so only a key that is known to be held can do this.
        desktop.xdotool(&format!("keyup {right}"));
        wait_for_paddle(|x| x < 100);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn colours_are_right_at_ten_bits_a_channel() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::with_depth(640, 480, 30));
        home.run("dotcade-gui", &["--snapshot", "menu.png"]).output();
        let menu = Picture::decode(&std::fs::read(home.path("menu.png")).unwrap());
        let (_game, window) = desktop.open(&mut backend.command(&home, &[]));
        let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
        wait_until("the menu", || {
            let (id, width, height) = (window.parse().unwrap(), WIDTH as u16, HEIGHT as u16);
            let image = connection.get_image(ImageFormat::Z_PIXMAP, id, 0, 0, width, height, !0);
            let bytes = image.unwrap().reply().unwrap().data;
            let high_bits = |&pixel| [22, 12, 2].map(|at| (u32::from_ne_bytes(pixel) >> at) as u8);
            bytes.as_chunks().0.iter().map(high_bits).eq(menu.pixels.iter().copied()).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, Openbox, wmctrl and xrandr"]
fn it_opens_to_suit_one_monitor_of_two() {
    let (home, desktop) = (Home::default(), Desktop::start(3286, 1080).with_window_manager());
    desktop.run("xrandr", "--setmonitor large 1920/520x1080/290+0+0 screen").output();
    desktop.run("xrandr", "--setmonitor laptop 1366/310x768/170+1920+0 none").output();
    desktop.xdotool("mousemove 2500 300");
    let (_game, window) = desktop.open(&mut home.dotcade("dotcade-gui", &[]));
    assert_eq!(desktop.size(&window), (800, 600));
    desktop.xdotool("key F11");
    wait_for_size(&desktop, &window, (1366, 768));
}

#[test]
#[ignore = "needs Xvfb, xdotool, Openbox, wmctrl and xprop"]
fn a_window_manager_is_told_what_it_is_and_can_close_it() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1366, 768).with_window_manager());
        let (mut game, window) = desktop.open(&mut backend.command(&home, &[]));
        let hints = [
            "WM_CLASS(STRING) = \"dotcade-gui\", \"Dotcade\"",
            &format!("_NET_WM_PID(CARDINAL) = {}", game.0.id()),
            "Icon (48 x 48)",
            "minimum size: 320 by 240",
        ];
        wait_until("the hints", || {
            let properties = desktop.run("xprop", &format!("-id {window}")).output();
            hints.iter().all(|hint| properties.contains(hint)).then_some(())
        });
        desktop.run("wmctrl", &format!("-ic {window}")).output();
        assert!(game.exit().success());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick, Openbox and wmctrl"]
fn full_screen_is_switched_by_keys_and_remembered() {
    let (full, windowed) = ((1366, 768), (800, 600));
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1366, 768).with_window_manager());
        let (mut game, window) = desktop.open(&mut backend.command(&home, &["--fullscreen"]));
        wait_for_size(&desktop, &window, full);
        desktop.xdotool("keydown F11 sleep 0.1 keyup F11");
        wait_for_size(&desktop, &window, windowed);

        desktop.run("wmctrl", &format!("-ir {window} -b add,fullscreen")).output();
        wait_for_size(&desktop, &window, full);
        for size in [windowed, full] {
            desktop.xdotool("key alt+Return");
            wait_for_size(&desktop, &window, size);
        }
        // In a game, this would only pause.
        desktop.xdotool("key q");
        assert!(game.exit().success());

        let (mut game, window) = desktop.open(&mut backend.command(&home, &["--scale", "1"]));
        desktop.xdotool("key Return");
        wait_for_picture(&desktop, &window, "the field", |picture| paddle(picture) == Some(320));
        assert_eq!(desktop.size(&window), (WIDTH, HEIGHT));
        desktop.xdotool("key alt+F4");
        assert!(game.exit().success());

        let (_game, window) = desktop.open(&mut backend.command(&home, &[]));
        wait_for_size(&desktop, &window, full);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_window_that_moves_under_a_still_pointer_keeps_its_focus_on_play() {
    for backend in Backend::BOTH {
        let (home, desktop) = (Home::default(), Desktop::start(1280, 960));
        let scores = Arcade::menu("breakout").button("HIGH SCORES");
        desktop.xdotool(&format!("mousemove {} {}", 640.0 + scores.x, 480.0 + scores.y));
        home.run("dotcade-gui", &["--snapshot", "menu.png"]).output();
        let menu = Picture::decode(&std::fs::read(home.path("menu.png")).unwrap());
        let (_game, window) = desktop.open(&mut backend.command(&home, &["--scale", "1"]));
        wait_for_picture(&desktop, &window, "the menu", |picture| *picture == menu);

        desktop.xdotool(&format!("windowmove --sync {window} 640 480 sleep 0.2 key Return"));
        wait_for_picture(&desktop, &window, "the field", |picture| paddle(picture) == Some(320));
    }
}
