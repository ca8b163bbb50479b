//! Replays: those in `tests/replays`, and what is said of broken ones.

use std::fs;

use dotcade_core::replay::{Credit, Playback, with_credit};
use dotcade_core::rng::Rng;
use dotcade_core::{games, text};
use dotcade_tests::{Arcade, folder};

/// A game with a drag, keys, a pause and a checksum in the middle.
fn recording() -> String {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("PLAY").press_at(200.0).move_to(300.0).release().hold("Left", 0.3).wait(2.0);
    arcade.key("p").key("Enter").wait(1.3).key("p").key("Enter").wait_for("GAME OVER", 20.0);
    with_credit(&arcade.machine.replay().unwrap(), &Credit::default())
}

fn error_message(text: &str) -> String {
    Playback::open(text, games::ALL).map(drop).unwrap_err().to_string()
}

#[test]
fn every_replay_in_the_folder_ends_as_its_snapshot_shows() {
    let mut games_seen = std::collections::BTreeSet::new();
    for path in fs::read_dir(folder("replays")).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().replace('.', "-");
        let mut arcade = Arcade::capturing(&text::decode(&fs::read(&path).unwrap()));
        arcade.wait(86_400.0).snapshot(&format!("replays/{name}"));
        assert_eq!(arcade.scores.all(), [], "a replay saves no score");
        games_seen.insert(arcade.shell.cabinet().id);
    }
    assert_eq!(games_seen.len(), games::ALL.len(), "each game's rules are held by a replay");
}

#[test]
fn a_replay_reads_the_same_however_it_was_saved() {
    let clean = recording();
    let untidy = format!(
        "\u{feff}# my best\r\n{}",
        clean.to_uppercase().replace(' ', " \t").replace('\n', " \r\n\r\n")
    );
    let end = |text: &str| Arcade::replaying(&text::decode(text.as_bytes())).wait(60.0).scene();
    assert_eq!(end(&untidy), end(&clean));
}

#[test]
fn a_replay_that_is_cut_short_anywhere_says_so() {
    let text = recording();
    let play_starts = text.find("\n0 ").unwrap();
    for end in 0..text.len() - 1 {
        let error_message = error_message(&text[..end]);
        let last_line = text[..end].lines().count().max(1);
        assert!(
            error_message.starts_with(&format!("line {last_line}: ")),
            "{end}: {error_message}"
        );
        assert!(
            end < play_starts || error_message.ends_with("cut short"),
            "{end}: {error_message}"
        );
    }
}

#[test]
fn damage_and_newer_versions_are_named_with_their_line() {
    let text = recording();
    let first_check = 1 + text.lines().position(|line| line.contains("check")).unwrap();
    let cases = [
        ("replay 1", "replay 2", "line 1: this replay is from a newer Dotcade".to_owned()),
        (
            "rules 2",
            "rules 9",
            "line 3: this replay is from a newer version of Breakout".to_owned(),
        ),
        ("game breakout", "game \x1b[2Jpong", "line 2: `[2Jpong` is not a game".to_owned()),
        ("drag 200", "drag 2oo", "line 7: `2oo` is not a whole number".to_owned()),
        ("seed 1", "seed 2", format!("line {first_check}: the game no longer matches")),
        ("drag 200", "drag 201", format!("line {first_check}: the game no longer matches")),
        ("600 check", "4000000000 check", format!("line {first_check}: a `check` is missing")),
    ];
    for (from, to, expected) in cases {
        let error_message = error_message(&text.replacen(from, to, 1));
        assert!(error_message.starts_with(&expected), "{error_message}");
    }
}

#[test]
fn no_mangling_makes_a_replay_panic_or_end_differently() {
    let (text, mut rng) = (recording(), Rng::for_rules(1));
    let ball = Arcade::replaying(&text).wait(60.0).ball();
    for _ in 0..3000 {
        let mut bytes = text.clone().into_bytes();
        let place = rng.below(bytes.len());
        bytes[place] = b"0123456789- \n\xff\"a"[rng.below(16)];
        let mangled = text::decode(&bytes);
        if Playback::open(&mangled, games::ALL).is_ok() {
            assert_eq!(Arcade::replaying(&mangled).wait(60.0).ball(), ball, "{mangled}");
        }
    }
}
