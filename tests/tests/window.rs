//! The real `dotcade-gui`, under Xvfb.
#![cfg(target_os = "linux")]

use dotcade_core::scene::palette;
use dotcade_tests::{Arcade, Desktop, Home, Picture, wait_until};

fn wait_for_picture(
    desktop: &Desktop,
    window: &str,
    what: &str,
    is_right: impl Fn(&Picture) -> bool,
) {
    wait_until(what, || is_right(&desktop.photograph(window)).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_shows_the_snapshot_and_misses_no_click() {
    let (home, desktop) = (Home::default(), Desktop::start(1024, 768));
    home.run("dotcade-gui", &["--snapshot", "menu.png"]).output();
    let menu = Picture::decode(&std::fs::read(home.path("menu.png")).unwrap());
    let (mut game, window) =
        desktop.open(&mut home.dotcade("dotcade-gui", &["--seed", "1", "--record", "game"]));
    wait_for_picture(&desktop, &window, "the menu", |picture| *picture == menu);
    assert_eq!(desktop.xdotool(&format!("getwindowname {window}")), "Dotcade: Breakout\n");

    let play = Arcade::menu("breakout").button("PLAY");
    desktop.xdotool(&format!("mousemove {} {} click 1 mousemove 200 400 click 1", play.x, play.y));
    desktop.xdotool("mousemove 630 400 click 1");
    wait_until("a score", || home.scores().pop());
    desktop.xdotool("key --delay 0 n shift+b o Return q");
    assert!(game.exit().success());
    assert_eq!(home.scores()[0]["name"], "Bo");
    home.run("dotcade", &["--replay", "game", "--snapshot", "end"]).output();
    assert!(std::fs::read_to_string(home.path("game")).unwrap().contains("click 200 400"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn it_opens_to_suit_the_screen_and_the_pointer_stays_exact_in_a_letterbox() {
    let (home, desktop) = (Home::default(), Desktop::start(1920, 1080));
    let (mut game, window) = desktop.open(&mut home.dotcade("dotcade-gui", &[]));
    assert_eq!(desktop.photograph(&window).width, 1280);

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
