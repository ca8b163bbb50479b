//! The real `dotcade`, in a pseudo-terminal.
#![cfg(unix)]

use std::time::Duration;

use std::sync::Arc;

use dotcade::{RenderMode, Size};
use dotcade_core::game::{Cabinet, Setup};
use dotcade_core::games;
use dotcade_core::host::{self, Host, HostParts, MemoryStorage};
use dotcade_core::shell::Launch;
use dotcade_tests::{Home, Pty, binary};
use rustix::process::Signal;

const PRESS: &str = "\x1b[<0;26;20M";

fn in_a_rally(home: &Home, arguments: &[&str]) -> Pty {
    let mut pty = Pty::spawn(&home.dotcade("dotcade", arguments));
    pty.click("PLAY")
        .expect("Press and drag")
        .send(PRESS)
        .until("ball", |terminal| terminal.ball());
    pty
}

#[test]
fn a_newcomer_plays_loses_and_finds_the_score_and_the_replay() {
    let home = Home::default();
    let mut pty = in_a_rally(&home, &["--seed", "1", "--record", "game.replay"]);
    pty.send("\x1b[<32;80;20M")
        .until("paddle at the wall", |terminal| terminal.paddle().filter(|&at| at > 70));
    pty.expect("NEW RECORD").send("\x1b[<0;80;20m").click("QUIT");
    assert!(pty.exit().success() && pty.is_restored());
    assert_eq!(pty.terminal.text().trim(), "", "no message, even with no sound device");
    assert!(!pty.terminal.was_sent("8;2;"), "no 24-bit colour without COLORTERM");

    let scores = home.scores();
    assert_eq!(
        (scores.len(), &scores[0]["game"], &scores[0]["name"]),
        (1, &"breakout".into(), &"ada".into())
    );
    assert!(home.run("dotcade", &["scores"]).output().contains(" 1  ada"));
    home.run("dotcade-gui", &["--replay", "game.replay", "--snapshot", "end.png"]).output();
    assert_eq!(home.scores().len(), 1);
}

#[test]
fn the_terminal_is_restored_on_every_way_out() {
    let ways: [fn(&mut Pty); 5] = [
        |pty| _ = pty.send("pq"),
        |pty| _ = pty.send("\x03"),
        |pty| pty.child.signal(Signal::TERM),
        |pty| pty.child.signal(Signal::INT),
        |pty| pty.child.signal(Signal::HUP),
    ];
    for leave in ways {
        let home = Home::default();
        let mut pty = in_a_rally(&home, &[]);
        assert!(!pty.is_restored());
        leave(&mut pty);
        assert!(pty.exit().success() && pty.is_restored());
    }
}

/// Runs itself in a terminal, where it plays a game that panics.
#[test]
fn a_panic_restores_the_terminal_and_then_is_told() {
    static BROKEN: std::sync::LazyLock<[&Cabinet; 1]> = std::sync::LazyLock::new(|| {
        [Box::leak(Box::new(Cabinet { start: |_| panic!("a broken game"), ..*games::ALL[0] }))]
    });
    if std::env::var_os("PLAY_A_BROKEN_GAME").is_some() {
        let mut host = Host::new(HostParts::new(Arc::new(MemoryStorage::default()), "".as_ref()));
        let played = dotcade::play(
            Launch::new(&*BROKEN, Setup::new(BROKEN[0], 1)),
            &mut host,
            RenderMode::BEST,
        );
        assert_eq!(host::exit_code("dotcade", played), std::process::ExitCode::FAILURE);
        return;
    }
    let home = Home::default();
    let mut again = home.command(std::env::current_exe().unwrap());
    let mut pty =
        Pty::spawn(again.args(["a_panic_restores", "--nocapture"]).env("PLAY_A_BROKEN_GAME", "1"));
    assert!(pty.click("PLAY").exit().success() && pty.is_restored());
    pty.expect("dotcade: a broken game");
}

#[test]
fn it_exits_when_the_terminal_closes_even_with_hangups_ignored() {
    for script in [
        "exec \"$0\" --demo",
        "trap '' HUP; exec \"$0\" --demo",
        "trap '' HUP; \"$0\" --demo; true",
    ] {
        let home = Home::default();
        let mut pty = Pty::spawn(home.command("sh").args(["-c", script]).arg(binary("dotcade")));
        pty.until("ball", |terminal| terminal.ball());
        pty.hang_up().exit();
    }
}

#[test]
fn late_reports_do_not_spill_onto_the_prompt() {
    let home = Home::default();
    let script = "\"$0\"; echo prompt; read -r line; echo \"got <$line>\"";
    let mut pty = Pty::spawn(home.command("sh").args(["-c", script]).arg(binary("dotcade")));
    pty.click("PLAY").expect("Press and drag").send("\x03");
    // The terminal has not yet read that it should stop reporting.
    for _ in 0..20 {
        std::thread::sleep(Duration::from_millis(5));
        pty.send("\x1b[<32;30;20M");
    }
    pty.expect("prompt").send("ls\r").expect("got <ls>");
}

#[test]
fn ctrl_z_pauses_and_fg_repaints() {
    let home = Home::default();
    let mut pty = Pty::spawn(home.command("sh").arg("-i").env("PS1", "prompt> "));
    pty.expect("prompt>").send(format!("{}\r", binary("dotcade").display()));
    pty.click("PLAY")
        .expect("Press and drag")
        .send(PRESS)
        .until("ball", |terminal| terminal.ball());
    assert!(pty.send("\x1a").expect("Stopped").terminal.is_restored());
    pty.send("fg\r")
        .expect("CONTINUE")
        .click("QUIT")
        .until("the prompt", |t| t.is_restored().then_some(()));
}

#[test]
fn resizing_and_losing_focus_pause_a_rally() {
    let home = Home::default();
    let mut pty = in_a_rally(&home, &[]);
    pty.send("\x1b[O").click("CONTINUE").resize(Size::new(40, 12)).expect("Needs 60x20");
    pty.resize(Size::new(200, 50)).click("MENU").click("EXIT");
    assert!(pty.exit().success());
}

#[test]
fn a_damaged_score_file_is_kept_and_reported() {
    let home = Home::default();
    std::fs::create_dir(home.path("data")).unwrap();
    std::fs::write(home.path("data/scores.json"), "{\n oops").unwrap();
    let mut pty = Pty::spawn(&home.dotcade("dotcade", &[]));
    assert!(pty.expect("The scores file is damaged").send("q").exit().success());
    pty.expect("scores.json is damaged");
    assert!(home.run("dotcade", &["scores"]).error_message().contains("line 2"));
}
