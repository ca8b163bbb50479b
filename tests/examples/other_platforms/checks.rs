//! What another platform must do as this one does. Each check panics if it does not.

use std::fs;

use dotcade_tests::{
    Arcade, Desktop, Home, Picture, Pty, RunResult, Server, folder, make_key, ssh, wait_until,
};

use crate::platform::Platform;

/// A click that lasts as long as a finger's, in xdotool's words.
const CLICK: &str = "sleep 0.2 mousedown 1 sleep 0.2 mouseup 1 sleep 0.2";

/// Playback checks the game's state against the replay's checksums, so this compares the drawing.
pub fn replays_give_the_same_bytes(platform: &Platform) {
    let front_ends: [(&str, &[&str]); 2] = [
        ("dotcade", &["--colors", "true", "--glyphs", "braille", "--snapshot", "frame"]),
        ("dotcade-gui", &["--snapshot", "frame"]),
    ];
    let moments: [&[&str]; 2] = [&["--at", "3"], &[]];
    let replays: Vec<_> = fs::read_dir(folder("replays")).unwrap().map(Result::unwrap).collect();
    assert!(!replays.is_empty());
    for replay in &replays {
        let home = Home::default();
        fs::copy(replay.path(), home.path("game")).unwrap();
        let take_frame = || {
            let frame = fs::read(home.path("frame")).unwrap();
            fs::remove_file(home.path("frame")).unwrap();
            frame
        };
        for (program, options) in front_ends {
            for moment in moments {
                let arguments = [&["--replay", "game"], options, moment].concat();
                home.run(program, &arguments).output();
                let expected = take_frame();
                RunResult::of(&mut platform.dotcade(&home, program, &arguments), "").output();
                let name = replay.file_name();
                assert!(take_frame() == expected, "{platform}: {name:?}: {program} {arguments:?}");
            }
        }
    }
    println!("{platform}: {} replays give the same bytes in both front ends", replays.len());
}

pub fn plain_text_plays(platform: &Platform) {
    let (arguments, input) = (["zuul", "--plain", "--seed", "1"], "look\nring bell\ninventory\n");
    let (here, there) = (Home::default(), Home::default());
    let expected = RunResult::of(&mut here.dotcade("dotcade", &arguments), input).output();
    let output = RunResult::of(&mut platform.dotcade(&there, "dotcade", &arguments), input);
    assert_eq!(output.output(), expected);
    println!("{platform}: --plain plays");
}

pub fn the_server_plays(platform: &Platform) {
    let home = Home::default();
    let mut command = platform.dotcade(&home, "dotcade-serve", &["--listen", "127.0.0.1:0"]);
    let (server, key) = (Server::run(&home, &mut command), make_key(&home, "ada"));
    let mut guest = server.join(&home, "guest", None);
    guest.click("PLAY").expect("Press and drag").send(" ").expect("0:01");
    assert!(guest.send("\x03").exit().success() && guest.is_restored());

    let join = || Pty::spawn(ssh(&home, server.port, Some(&key)).args(["-l", "ada", "-t", "zuul"]));
    let mut player = join();
    player.click("PLAY").expect("MOVES LEFT").send("ring bell\r").expect("MOVES LEFT 179");
    assert!(player.send("\x03").exit().success());
    server.expect("(ada, key ");
    join().click("RESUME").expect("> ring bell");
    println!("{platform}: the server plays, and resumes a saved game");
}

pub fn the_window_plays(platform: &Platform) {
    let (home, desktop) = (Home::default(), Desktop::start(1024, 768));
    let arguments = ["--scale", "1", "--seed", "1", "--record", "game"];
    let mut snapshot = platform.dotcade(&home, "dotcade-gui", &["--snapshot", "menu.png"]);
    RunResult::of(snapshot.env("DISPLAY", &desktop.display), "").output();
    let menu = Picture::decode(&fs::read(home.path("menu.png")).unwrap());
    let (mut game, window) = desktop.open(&mut platform.dotcade(&home, "dotcade-gui", &arguments));
    wait_until("the menu", || (desktop.screenshot(&window) == menu).then_some(()));

    let play = Arcade::menu("breakout").button("PLAY");
    for (x, y) in [(play.x, play.y), (200.0, 400.0), (630.0, 400.0)] {
        desktop.xdotool(&format!("mousemove --window {window} {x} {y} {CLICK}"));
    }
    wait_until("a score", || home.scores().pop());
    desktop.xdotool("key --delay 100 n shift+b o Return q");
    assert!(game.exit().success());
    let score = &home.scores()[0];
    assert_eq!(score["name"], "Bo");
    let mut terminal = Pty::spawn(&home.dotcade("dotcade", &["--replay", "game"]));
    terminal.expect(&format!("SCORE {}   TIME", score["score"]));
    println!("{platform}: the window plays, and its recording ends with the same score here");
}
