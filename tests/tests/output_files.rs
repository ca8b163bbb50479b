//! Files that the programs write are whole, and never take the place of one that they read.
#![cfg(unix)]

use std::fs;
use std::process::Command;

use dotcade_tests::{Home, RunResult, binary, folder};

fn record(home: &Home) -> String {
    home.run("dotcade", &["--demo", "--record", "game", "--snapshot", "end", "--seed", "1"])
        .output();
    fs::read_to_string(home.path("game")).unwrap()
}

#[test]
fn no_output_overwrites_an_input_by_any_path_or_link() {
    let home = Home::default();
    record(&home);
    fs::copy(folder("fixtures/worlds/campus.world"), home.path("world")).unwrap();
    fs::create_dir_all(home.path("data/levels")).unwrap();
    fs::copy(folder("fixtures/levels/Walls"), home.path("data/levels/Walls")).unwrap();
    fs::write(home.path("data/scores.json"), " ").unwrap();
    let cases = [
        ("game", &["--replay", "game"][..]),
        ("world", &["--world", "world"]),
        ("data/levels/Walls", &["--levels", "walls"]),
        ("data/scores.json", &["--demo"]),
    ];
    for (index, (file, arguments)) in cases.into_iter().enumerate() {
        let before = fs::read(home.path(file)).unwrap();
        let names = [
            file.to_owned(),
            format!("./data/../{file}"),
            format!("soft{index}"),
            format!("hard{index}"),
        ];
        std::os::unix::fs::symlink(file, home.path(&names[2])).unwrap();
        fs::hard_link(home.path(file), home.path(&names[3])).unwrap();
        for program in ["dotcade", "dotcade-gui"] {
            for (option, name) in ["--record", "--snapshot"]
                .iter()
                .flat_map(|it| names.iter().map(move |name| (it, name)))
            {
                let refused = home.run(program, &[arguments, &[option, name]].concat());
                assert!(refused.error_message().contains("would overwrite"), "{option} {name}");
            }
        }
        assert_eq!(fs::read(home.path(file)).unwrap(), before);
    }
    let twice = home.run("dotcade", &["--demo", "--record", "new", "--snapshot", "./new"]);
    assert!(twice.error_message().contains("the same file"));
}

#[test]
fn a_replay_that_cannot_be_written_whole_leaves_the_old_one() {
    let home = Home::default();
    let before = record(&home);
    let mut limited = home.command("/bin/sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"]).arg(binary("dotcade"));
    limited.args(["--demo", "--record", "game", "--snapshot", "end", "--data-dir", "data"]);
    assert!(RunResult::of(&mut limited, "").error_message().contains("game: "));
    assert_eq!(fs::read_to_string(home.path("game")).unwrap(), before);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn a_pipe_in_place_of_a_stored_file_is_reported() {
    let home = Home::default();
    fs::create_dir(home.path("data")).unwrap();
    assert!(Command::new("mkfifo").arg(home.path("data/scores.json")).status().unwrap().success());
    assert!(home.run("dotcade", &["scores"]).error_message().contains("not an ordinary file"));
}
