//! `--export`: what the files show, what is refused, and what other programs make of them.
#![cfg(unix)]

use std::fs;
use std::process::Stdio;

use dotcade::Size;
use dotcade_core::games;
use dotcade_tests::{Child, Emulator, Home, Picture, Pty, RunResult, binary, folder};
use serde_json::Value;

const PROGRAMS: [(&str, &str); 2] = [("dotcade", "run.cast"), ("dotcade-gui", "run.gif")];

fn run(home: &Home, program: &str, arguments: &str) -> RunResult {
    home.run(program, &arguments.split_whitespace().collect::<Vec<_>>())
}

/// A home with `game`, a replay of three seconds.
fn home_with_replay() -> Home {
    let home = Home::default();
    run(&home, "dotcade", "--demo --seed 1 --record game --snapshot end --at 3").output();
    fs::remove_file(home.path("end")).unwrap();
    home
}

fn file_names(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("")).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

struct Cast {
    header: Value,
    events: Vec<(f64, String, String)>,
}

impl Cast {
    fn export(home: &Home, arguments: &str) -> Self {
        let result = run(home, "dotcade", &format!("{arguments} --export run.cast"));
        assert!(result.success && result.out.is_empty(), "{result:?}");
        let text = fs::read_to_string(home.path("run.cast")).unwrap();
        let (header, events) = text.split_once('\n').unwrap();
        Self {
            header: serde_json::from_str(header).unwrap(),
            events: events.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
        }
    }

    fn seconds(&self) -> f64 {
        self.events.last().unwrap().0
    }

    fn terminal_at(&self, seconds: f64) -> Emulator {
        let [columns, lines] = ["width", "height"].map(|key| self.header[key].as_u64().unwrap());
        let mut terminal = Emulator::new(Size::new(columns as u16, lines as u16));
        for (_, kind, text) in self.events.iter().filter(|event| event.0 <= seconds) {
            assert_eq!(kind, "o");
            assert_eq!(terminal.take(text.as_bytes()), b"", "a cast must ask nothing");
        }
        terminal
    }
}

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

#[test]
fn a_cast_of_each_game_shows_what_a_snapshot_of_the_same_moment_does() {
    let home = Home::default();
    for cabinet in games::ALL {
        let game = format!("{} --demo --seed 3 --size 100x30 --glyphs halves", cabinet.id);
        let cast = Cast::export(&home, &format!("{game} --colors none --from 2.5 --to 6"));
        assert_eq!((cast.seconds(), &cast.header["version"]), (3.5, &Value::from(2)));
        assert!(cast.events.is_sorted_by(|a, b| a.0 <= b.0));
        for seconds in [0.0, 3.0] {
            run(&home, "dotcade", &format!("{game} --snapshot shot --at {}", 2.5 + seconds))
                .output();
            let snapshot = fs::read_to_string(home.path("shot")).unwrap();
            assert_eq!(trimmed(&cast.terminal_at(seconds).text()), trimmed(&snapshot));
        }
        assert!(cast.terminal_at(3.5).is_restored());
    }
}

#[test]
fn a_cast_is_in_true_colour_unless_told_otherwise() {
    let home = Home::default();
    let terminal =
        |colors| Cast::export(&home, &format!("--demo --to 1 {colors}")).terminal_at(1.0);
    assert!(terminal("").was_sent("38;2;"));
    let palette = terminal("--colors 256");
    assert!(palette.was_sent("38;5;") && !palette.was_sent("38;2;"));
}

#[test]
fn by_default_a_replay_goes_to_its_end_screen_and_a_demo_lasts_thirty_seconds() {
    let home = home_with_replay();
    let replay = Cast::export(&home, "--replay game");
    assert!((5.0..5.2).contains(&replay.seconds()), "{}", replay.seconds());
    assert!(replay.terminal_at(6.0).shows("RETRY") && !replay.terminal_at(2.9).shows("RETRY"));
    assert_eq!(replay.events.iter().filter(|event| event.0 > 3.2).count(), 1, "nothing moves");
    assert_eq!(Cast::export(&home, "--demo --seed 1 --from 4").seconds(), 30.0);
    assert!(home.scores().is_empty());
}

#[test]
fn games_that_wait_between_turns_are_exported_to_their_ends() {
    let home = Home::default();
    fs::copy(folder("replays/zuul-adventure.replay"), home.path("game")).unwrap();
    for arguments in ["--replay game", "zuul --demo --seed 1 --to 80000"] {
        let cast = Cast::export(&home, arguments);
        let shows_end = |before: f64| cast.terminal_at(cast.seconds() - before).shows("RETRY");
        assert!(shows_end(1.9) && !shows_end(2.2), "{arguments}");
    }
}

#[test]
fn ten_seconds_of_breakout_is_under_two_megabytes() {
    let home = Home::default();
    for (program, file) in PROGRAMS {
        for mode in ["classic", "campaign"] {
            let arguments = format!("--mode {mode} --demo --seed 1 --to 10 --export {file}");
            run(&home, program, &arguments).output();
            assert!(fs::metadata(home.path(file)).unwrap().len() < 2_000_000, "{file} {mode}");
        }
    }
}

#[test]
fn a_mistake_is_explained_and_writes_nothing() {
    let home = home_with_replay();
    let mistakes = [
        ("--replay game --from 2 --to 1", "--to 1 must be later than --from 2"),
        ("--replay game --to 0", "--to 0 must be later than --from 0"),
        ("--replay game --from 6", "--from 6 is past the end: this replay lasts 5."),
        ("--replay game --to 6", "--to 6 is past the end"),
        ("--demo --seed 1 --from 80000", "--from 80000 is past the end: this demo"),
        ("--demo --from -1", "give 0 to"),
        ("--demo --to NaN", "give 0 to"),
        ("--demo --to inf", "give 0 to"),
        ("--demo --snapshot shot", "cannot be used with"),
        ("--demo --at 1", "cannot be used with"),
        ("", "--demo|--replay"),
    ];
    for (program, file) in PROGRAMS {
        let message = |arguments: &str| run(&home, program, arguments).error_message();
        for (arguments, expected) in mistakes {
            let message = message(&format!("{arguments} --export {file}"));
            assert!(message.contains(expected), "{arguments}: {message}");
        }
        assert!(message("--demo --export run.mp4").contains("must end in"));
        assert!(message("--demo --from 1").contains("--export"));
        assert!(message(&format!("--demo --export no/{file}")).contains(&format!("no/{file}: ")));
        assert!(message(&format!("--demo --export {file} --record {file}")).contains("same file"));
    }
    let tiny = run(&home, "dotcade", "--demo --size 40x10 --export run.cast");
    assert!(tiny.error_message().contains("at least 60x20"));
    assert_eq!(file_names(&home), ["game"]);
}

#[test]
fn an_export_never_overwrites_its_replay_or_stored_data() {
    let home = home_with_replay();
    fs::create_dir_all(home.path("data")).unwrap();
    fs::write(home.path("data/scores.json"), " ").unwrap();
    for (program, file) in PROGRAMS {
        for target in ["game", "data/scores.json"] {
            std::os::unix::fs::symlink(target, home.path(file)).unwrap();
            let refused = run(&home, program, &format!("--replay game --export {file}"));
            assert!(refused.error_message().contains("would overwrite"));
            fs::remove_file(home.path(file)).unwrap();
        }
    }
}

#[test]
fn an_export_that_fails_or_is_killed_leaves_the_old_file_and_nothing_else() {
    for (program, file) in PROGRAMS {
        let home = Home::default();
        fs::write(home.path(file), "old").unwrap();
        let mut limited = home.command("/bin/sh");
        limited.args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"]).arg(binary(program));
        limited.args(["--demo", "--export", file, "--data-dir", "data"]);
        assert!(RunResult::of(&mut limited, "").error_message().contains(&format!("{file}: ")));

        let long =
            ["--mode", "campaign", "--demo", "--seed", "1", "--to", "3600", "--export", file];
        let mut child = Child::spawn(home.dotcade(program, &long).stderr(Stdio::piped()));
        let mut first_report = [0];
        std::io::Read::read_exact(child.0.stderr.as_mut().unwrap(), &mut first_report).unwrap();
        drop(child);
        assert_eq!(fs::read_to_string(home.path(file)).unwrap(), "old");
        assert_eq!(file_names(&home), [file]);
    }
}

#[test]
fn only_a_long_export_shows_progress() {
    let home = Home::default();
    let export = |seconds| ["--demo", "--seed", "1", "--export", "run.cast", "--to", seconds];
    assert_eq!(home.run("dotcade", &export("5")).output(), "");
    let logged = home.run("dotcade", &export("40"));
    assert_eq!((logged.out.as_str(), logged.err.lines().count()), ("", 11));
    assert!(logged.err.ends_with("dotcade: exporting 40.0 seconds: 100%\n"));

    let mut pty = Pty::spawn(&home.dotcade("dotcade", &export("40")));
    assert!(pty.exit().success());
    assert_eq!(pty.terminal.text().trim(), "dotcade: exporting 40.0 seconds: 100%");
}

#[test]
#[ignore = "needs asciinema"]
fn asciinema_plays_a_cast_and_leaves_the_terminal_as_it_was() {
    let home = home_with_replay();
    let cast = Cast::export(&home, "--replay game");
    let mut pty = Pty::spawn(home.command("asciinema").args(["play", "--speed", "10", "run.cast"]));
    assert!(pty.exit().success());
    assert_eq!(pty.terminal.text(), cast.terminal_at(6.0).text());
    assert!(pty.terminal.shows("RETRY") && pty.is_restored());
}

fn image_magick(home: &Home, tool: &str, arguments: &[&str]) -> String {
    RunResult::of(home.command(tool).args(arguments), "").output()
}

#[test]
#[ignore = "needs ImageMagick"]
fn image_magick_finds_the_true_speed_and_colours_in_a_gif() {
    let home = Home::default();
    for (game, scale) in [("breakout", 2), ("asteroids", 1), ("spacefarm", 1)] {
        let game = format!("{game} --demo --seed 1 --scale {scale}");
        run(&home, "dotcade-gui", &format!("{game} --from 4 --to 4.52 --export run.gif")).output();
        run(&home, "dotcade-gui", &format!("{game} --at 4.5 --snapshot true.png")).output();
        let delays = image_magick(&home, "identify", &["-format", "%T ", "run.gif"]);
        assert_eq!(delays, "2 ".repeat(26));

        image_magick(
            &home,
            "convert",
            &["run.gif", "-coalesce", "-delete", "0--2", "PNG24:last.png"],
        );
        let [last, truth] = ["last.png", "true.png"]
            .map(|name| Picture::decode(&fs::read(home.path(name)).unwrap()));
        assert_eq!((last.width, last.height()), (640 * scale, 480 * scale));
        let channels = last.pixels.as_flattened().iter().zip(truth.pixels.as_flattened());
        let errors = channels.map(|(shown, wanted)| shown.abs_diff(*wanted));
        let mean = errors.clone().map(f64::from).sum::<f64>() / errors.len() as f64;
        let worst = errors.max().unwrap();
        assert!(mean < 1.0 && worst <= 24, "{game}: {mean} on average, {worst} at worst");
    }
}
