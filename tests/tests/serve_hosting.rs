//! The real `dotcade-serve` as its owner sees it: the keys file, the welcome text and the log.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;

use dotcade_tests::{Home, Pty, RunResult, Server, make_key, ssh};
use rustix::process::Signal;

fn make_pipe(home: &Home, name: &str) {
    RunResult::of(home.command("mkfifo").arg(name), "").output();
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_keys_are_read_at_each_login_and_no_broken_file_lets_anybody_new_in() {
    let home = Home::default();
    let [ada, bo] = ["ada", "bo"].map(|name| make_key(&home, name));
    let [ada_line, bo_line] =
        ["ada.pub", "bo.pub"].map(|name| fs::read_to_string(home.path(name)).unwrap());
    let keys = home.path("keys");
    fs::write(&keys, &ada_line).unwrap();
    let server = Server::start(&home, &["--authorized-keys", "keys"]);
    let admitted = || {
        let admits = |key: Option<&Path>| server.ask(&home, key, "scores").success;
        assert!(!admits(None));
        [admits(Some(&ada)), admits(Some(&bo))]
    };
    assert_eq!(admitted(), [true, false]);
    server.expect("refused: It offered no authorized key");
    fs::write(&keys, &bo_line).unwrap();
    assert_eq!(admitted(), [false, true]);

    let keeps_the_last_list = |cause: &str| {
        assert_eq!(admitted(), [false, true], "{cause}");
        assert_eq!(server.log().matches(cause).count(), 1, "{}", server.log());
    };
    fs::write(&keys, format!("{ada_line}{}", &bo_line[..40])).unwrap();
    keeps_the_last_list("line 2: this is not a public key");
    fs::remove_file(&keys).unwrap();
    keeps_the_last_list("No such file");
    make_pipe(&home, "keys");
    keeps_the_last_list("not an ordinary file");
    fs::remove_file(&keys).unwrap();
    std::os::unix::fs::symlink("keys", &keys).unwrap();
    keeps_the_last_list("symbolic links");

    fs::remove_file(&keys).unwrap();
    fs::write(&keys, "# nobody\n").unwrap();
    assert_eq!(admitted(), [false, false]);
    server.expect("nobody can join");
    fs::write(&keys, ada_line + &bo_line).unwrap();
    assert_eq!(admitted(), [true, true]);
}

#[test]
fn a_pipe_in_place_of_a_file_is_refused_at_the_start() {
    let home = Home::default();
    make_pipe(&home, "pipe");
    for option in ["--authorized-keys", "--welcome"] {
        let error = home.run("dotcade-serve", &[option, "pipe"]).error_message();
        assert!(error.contains("pipe: not an ordinary file"), "{error}");
    }
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn the_welcome_text_is_on_the_menu_and_in_the_banner_with_no_restart() {
    let home = Home::default();
    let (server, key) = (Server::start(&home, &[]), make_key(&home, "ada"));
    let text = "\u{feff}\r\n\x1b[31mFriday is pizza night\r\nAsk Zoë for a key\r\n";
    fs::write(home.path("data/welcome.txt"), text).unwrap();
    for key in [Some(&*key), None] {
        server.join(&home, "ada", key).expect("Friday is pizza night");
    }
    // The first value of an option counts, and the usual test client hides banners.
    let quiet = ssh(&home, server.port, None);
    let mut command = home.command("ssh");
    command.arg("-oLogLevel=INFO").args(quiet.get_args());
    let mut player = Pty::spawn(&command);
    assert!(player.click("EXIT").exit().success());
    assert!(player.terminal.text().contains("\nAsk Zoë for a key"), "{}", player.terminal.text());
    assert_eq!(RunResult::of(command.arg("scores"), "").out, "No scores yet.\n");

    fs::remove_file(home.path("data/welcome.txt")).unwrap();
    server.join(&home, "bo", None).expect("You are a guest");
    fs::write(home.path("motd"), "From another file").unwrap();
    Server::start(&home, &["--welcome", "motd"])
        .join(&home, "bo", None)
        .expect("From another file");
}

#[test]
#[ignore = "needs OpenSSH's client"]
fn each_line_of_the_log_has_a_time_and_no_control_code() {
    let home = Home::default();
    let server = Server::start(&home, &[]);
    server.join(&home, "Zoë\u{202e}\u{9b}", None).click("EXIT").exit();
    server.expect(r"(Zoë\u202e\u009b, guest) plays as Zoë");
    server.expect(" left after ");
    let log = server.log();
    for line in log.lines().skip_while(|line| !line.starts_with("Play with")).skip(1) {
        let shape = line.replace(|it: char| it.is_ascii_digit(), "0");
        assert!(shape.starts_with("0000-00-00T00:00:00Z INFO  000.0.0.0:"), "{line}");
    }
}

#[test]
fn a_flood_of_refusals_is_counted_and_not_logged_in_full() {
    const ATTEMPTS: usize = 500;
    let home = Home::default();
    let mut server = Server::start(&home, &["--max-connections", "1"]);
    let connect = || TcpStream::connect((Ipv4Addr::LOCALHOST, server.port)).unwrap();
    let mut seated = connect();
    server.expect(" connected");
    for _ in 0..ATTEMPTS {
        let _ = connect().read(&mut [0]);
    }
    seated.write_all(b"SSH-1.0-Old\r\n").unwrap();
    drop(seated);
    server.expect(" left after ");
    server.process.signal(Signal::TERM);
    assert!(server.process.exit().success());

    let log = server.log();
    let logged = log.matches("refused: The arcade is full").count();
    let counts = log.split("Left out ").skip(1).map(|rest| rest.split_once(' ').unwrap().0);
    let left_out: usize = counts.map(|count| count.parse::<usize>().unwrap()).sum();
    assert!(logged < left_out && logged + left_out == ATTEMPTS, "{log}");
}
