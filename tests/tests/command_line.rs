//! The programs, run with no terminal and no display.

use std::fs;

use dotcade_tests::{Home, Picture};

const BOTH: [&str; 2] = ["dotcade", "dotcade-gui"];

#[test]
fn help_and_version_work() {
    let home = Home::default();
    for program in BOTH {
        assert!(home.run(program, &["--help"]).output().contains("--replay <FILE>"));
        assert_eq!(
            home.run(program, &["--version"]).output(),
            format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn completions_and_man_pages_come_from_the_options() {
    let home = Home::default();
    for (program, option) in
        [("dotcade", "glyphs"), ("dotcade-gui", "scale"), ("dotcade-serve", "listen")]
    {
        for arguments in [
            &["--man"][..],
            &["--completions", "bash"],
            &["--completions", "zsh"],
            &["--completions", "fish"],
        ] {
            assert!(
                home.run(program, arguments).output().contains(option),
                "{program} {arguments:?}"
            );
        }
    }
}

#[test]
fn with_nowhere_to_play_each_says_so_in_one_line() {
    let home = Home::default();
    let complaints = BOTH.map(|program| home.run(program, &[]).complaint());
    assert!(complaints.iter().all(|complaint| complaint.lines().count() == 1), "{complaints:?}");
    assert!(complaints[0].contains("needs a terminal") && complaints[1].contains("`dotcade`"));
}

#[test]
fn snapshots_follow_size_scale_seed_and_time() {
    let home = Home::default();
    let text = |arguments: &[&str]| {
        home.run("dotcade", &[&["--snapshot", "frame"], arguments].concat()).output();
        fs::read_to_string(home.path("frame")).unwrap()
    };
    let menu = text(&["--size", "100x30"]);
    assert!(
        menu.contains("PLAY")
            && menu.lines().count() == 30
            && menu.lines().all(|line| line.chars().count() == 100)
    );
    let demo = |seed, at| text(&["--demo", "--seed", seed, "--at", at]);
    assert!(demo("7", "9.5").contains("0:09"));
    assert_eq!(demo("7", "9.5"), demo("7", "9.5"));
    assert_ne!(demo("7", "9.5"), demo("8", "9.5"));
    assert!(text(&["--demo"]).contains("Speed bonus"));

    home.run("dotcade-gui", &["--snapshot", "frame", "--scale", "2"]).output();
    let picture = Picture::decode(&fs::read(home.path("frame")).unwrap());
    assert_eq!((picture.width, picture.height()), (1280, 960));
    assert_eq!(home.scores().len(), 0);
}

#[test]
fn a_game_recorded_by_one_front_end_ends_the_same_in_the_other() {
    let home = Home::default();
    for [recorder, player] in [BOTH, [BOTH[1], BOTH[0]]] {
        home.run(recorder, &["--demo", "--seed", "4", "--record", "game", "--snapshot", "unused"])
            .output();
        home.run(player, &["--replay", "game", "--snapshot", "replayed"]).output();
        home.run(player, &["--demo", "--seed", "4", "--snapshot", "played"]).output();
        assert!(fs::read(home.path("replayed")).unwrap() == fs::read(home.path("played")).unwrap());
    }
}

#[test]
fn bad_input_gets_a_clear_error() {
    let home = Home::default();
    fs::write(home.path("short"), "dotcade replay 1\ngame breakout\nrules 1\n").unwrap();
    let cases: [(&[&str], &str); 7] = [
        (&["pong"], "invalid value 'pong'"),
        (&["--mode", "turbo"], "choose from classic"),
        (&["--replay", "short"], "short: line 3: the replay is cut short"),
        (&["--replay", "missing"], "missing: "),
        (&["--record", "no/such/folder"], "no/such/folder: "),
        (&["--snapshot", "frame", "--at", "nan"], "give 0 to 86400 seconds"),
        (&["--snapshot", "frame", "--size", "80x0"], "give COLSxROWS"),
    ];
    for (arguments, expected) in cases {
        let complaint = home.run("dotcade", arguments).complaint();
        assert!(complaint.contains(expected), "{complaint}");
    }
}
