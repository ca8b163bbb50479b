//! Input that was made before the player could have seen a screen never works that screen.

use std::time::Duration;

use dotcade::Size;
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::matches::{Match, Phase};
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{FarTerminal, Link, cabinet};

const STALLED: &str = "The connection stalled";
const CLICK: &str = "\x1b[<0;40;10M\x1b[<0;40;10m";

fn in_play(game: &str, round_trip_ms: u64) -> FarTerminal {
    let launch = Launch::new(games::ALL, Setup::new(cabinet(game), 1));
    let link = Link { round_trip: Duration::from_millis(round_trip_ms), ..Link::default() };
    let mut far = FarTerminal::new(Launch { start_screen: StartScreen::Play, ..launch }, link);
    far.wait(1.0).send(CLICK).wait(0.5);
    far
}

fn id_and_checksum(far: &mut FarTerminal) -> (String, u32) {
    let current = far.session.shell().current_match().expect("a game");
    (current.id().to_string(), current.game().checksum())
}

#[test]
fn after_a_stall_the_game_is_paused_where_it_was_last_seen_whatever_was_pressed() {
    let restart = in_play("asteroids", 0).send("p").wait(0.5).terminal.click_on("RESTART");
    let mashed = ["q", "qq", "\x1b[D\r", "\x1b[C\r", &restart, "p", "\x1b", "pr", "\r", "?"];
    for game in ["breakout", "asteroids", "spacefarm", "tumbler"] {
        let mut quiet = in_play(game, 60);
        quiet.link.stalled = true;
        let expected = id_and_checksum(quiet.wait(2.0));
        for (keys, delay) in mashed.iter().flat_map(|keys| [(keys, 0.1), (keys, 1.5)]) {
            let mut far = in_play(game, 60);
            far.link.stalled = true;
            far.wait(delay).send(keys).wait(2.0 - delay).link.stalled = false;
            far.wait(3.0).expect(STALLED);
            assert_eq!(id_and_checksum(&mut far), expected, "{game}: {keys:?}");
            assert_eq!(
                far.machine.saved_games().first().map(|it| it.point.checksum),
                Some(expected.1),
                "{game}"
            );
            assert!(far.send("\r").wait(1.0).session.shell().is_playing());
        }
    }
}

#[test]
fn keys_that_get_through_a_stall_of_the_picture_alone_work_no_unseen_menu() {
    let mut far = in_play("asteroids", 60);
    let (id, _) = id_and_checksum(&mut far);
    far.terminal.set_answers(false);
    far.send("p\x1b[C\r").wait(1.0).send("q").wait(1.0);
    assert_eq!(id_and_checksum(&mut far).0, id);
    assert!(!far.session.shell().is_playing());
}

#[test]
fn typing_ahead_works_the_menu_but_not_the_pause_menu() {
    let mut far = in_play("tumbler", 300);
    let (id, _) = id_and_checksum(&mut far);
    far.send("p\x1b[C\r").wait(1.0).expect("CONTINUE");
    assert_eq!(id_and_checksum(&mut far).0, id);
    let menu = far.terminal.click_on("MENU");
    assert!(far.send(&menu).send("q").wait(1.0).session.shell().is_quitting());
}

#[test]
fn escape_in_a_stall_of_the_picture_keeps_no_unseen_play() {
    let mut far = in_play("spacefarm", 60);
    far.terminal.set_answers(false);
    far.wait(0.2).send("\x1b").wait(1.5);
    assert_eq!(far.session.shell().current_match().map(Match::phase), Some(Phase::Paused));
}

#[test]
fn a_key_that_crosses_the_end_screen_on_its_way_does_not_press_retry() {
    let mut far = in_play("breakout", 300);
    far.send("\x1b[<0;1;10M").wait_until(30.0, |far| !far.session.shell().is_playing());
    // It left the player's hands before the screen had reached them.
    far.session.receive(far.now, b"r");
    far.wait(2.0).expect("RETRY");
    assert!(far.send("r").wait(1.0).session.shell().is_playing());
}

#[test]
fn a_sequence_that_is_split_after_its_escape_loses_no_run() {
    for rest in ["[D", "[12;40R"] {
        let mut far = in_play("spacefarm", 0);
        let (id, _) = id_and_checksum(far.wait(1.0));
        far.send("\x1b").wait(0.15).send(rest).wait(1.0);
        assert_eq!(far.machine.saved_games()[0].id.to_string(), id);
        let resume = far.expect("RESUME").terminal.click_on("RESUME");
        far.send(&resume).wait(1.0).expect("CONTINUE");
    }
}

#[test]
fn play_is_confirmed_and_journalled_however_large_its_frames_are() {
    let mut far = in_play("spacefarm", 60);
    far.send("\x1b[<0;10;10M").wait(10.0);
    assert!(far.machine.saved_games()[0].point.play_time > Duration::from_secs(9));
}

#[test]
fn no_key_works_the_pause_menu_behind_the_message_that_the_terminal_is_too_small() {
    let mut far = in_play("asteroids", 0);
    let (id, _) = id_and_checksum(&mut far);
    far.resize(Size::new(40, 10)).wait(0.5).send("\x1b[C\r").wait(0.5);
    assert_eq!(id_and_checksum(&mut far).0, id);
    assert!(far.send("q").wait(0.5).session.shell().is_quitting());
}
