//! Which runs are kept, and the ways to them.

use dotcade::Size;
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::replay::Playback;
use dotcade_core::shell::Launch;
use dotcade_tests::{Arcade, Home, Machine, RunResult, cabinet, check_snapshot, folder};

fn score(arcade: &Arcade) -> u32 {
    arcade.shell.current_match().unwrap().game().score()
}

/// Plays Classic until the score is over `points`, and then loses.
fn lose_after(arcade: &mut Arcade, points: u32) -> &mut Arcade {
    arcade.play_well_until(|arcade| score(arcade) > points).lose().wait(1.0)
}

fn kept_ids(arcade: &Arcade) -> Vec<String> {
    let names = arcade.machine.files_in("replays").into_iter();
    names.map(|name| name.replace("replays/", "").replace(".replay", "")).collect()
}

fn kept_text(machine: &Machine) -> String {
    machine.read(&machine.files_in("replays")[0]).unwrap()
}

#[test]
fn a_game_that_was_killed_and_resumed_is_watched_whole_from_its_end_screen() {
    let machine = Machine::default();
    let launch = Launch::new(games::ALL, Setup::new(cabinet("breakout"), 1));
    let mut arcade = Arcade::unrecorded(machine, launch);
    arcade.click("PLAY").play_well_until(|arcade| score(arcade) > 100).kill().click("RESUME");
    let points = score(lose_after(arcade.click("CONTINUE").wait(1.3), 300));
    assert_eq!(arcade.machine.saved_games(), []);
    arcade
        .click("Name:")
        .type_text("Ada")
        .key("Enter")
        .click("WATCH")
        .expect("Ada  2027-01-31  Classic");
    assert_eq!(score(&arcade), 0);
    assert_eq!(score(arcade.wait_for("AGAIN", 200.0)), points);
    arcade.wait(2.0).snapshot("replay-player/end").click("BACK").expect("Name: Ada");
}

#[test]
fn each_row_of_a_table_is_watched_by_mouse_or_by_keys() {
    let mut arcade = Arcade::playing("breakout");
    let best = score(lose_after(&mut arcade, 200));
    let other = score(lose_after(arcade.click("RETRY"), 20));
    arcade.restart().click("HIGH SCORES");
    check_snapshot(
        "replay-player/table",
        &arcade.scene(),
        &[Size::MIN, Size::DEFAULT, Size::new(200, 50)],
    );
    assert_eq!(score(arcade.click("WATCH").wait_for("AGAIN", 200.0)), best);
    arcade.key("Esc").key("Up").key("Enter");
    assert_eq!(score(arcade.wait_for("AGAIN", 200.0)), other);
}

#[test]
fn the_top_ten_each_best_the_last_twenty_and_the_pinned_are_kept() {
    let mut arcade = Arcade::playing("breakout");
    let mut ids = Vec::new();
    let mut play = |arcade: &mut Arcade, points| {
        ids.push(lose_after(arcade, points).shell.current_match().unwrap().id().to_string());
    };
    for _ in 0..10 {
        play(&mut arcade, 100);
        arcade.click("RETRY");
    }
    play(&mut arcade, 0);
    arcade.click("WATCH").click("PIN").expect("UNPIN").click("BACK").click("RETRY");
    play(&mut arcade, 0);
    arcade.click("RETRY");
    play(&mut arcade, 0);
    arcade.click("Name:").type_text("Bo").key("Enter").click("RETRY");
    play(&mut arcade, 0);
    arcade.click("Name:").type_text("player").key("Enter");
    for _ in 0..20 {
        play(arcade.click("RETRY"), 0);
    }
    let kept = kept_ids(&arcade);
    let dropped: Vec<usize> = (0..ids.len()).filter(|&game| !kept.contains(&ids[game])).collect();
    assert_eq!(dropped, [11, 13]);
    arcade.click("SCORES").click("REPLAYS");
    check_snapshot("replay-player/list", &arcade.click("PIN").scene(), &[Size::MIN, Size::DEFAULT]);
}

#[test]
fn a_full_disk_delays_a_replay_and_keeps_its_journal_meanwhile() {
    let mut arcade = Arcade::playing("breakout");
    arcade.play_well_until(|arcade| score(arcade) > 100).machine.storage.limit_writes(Some(0));
    let points = score(arcade.lose());
    assert_eq!((kept_ids(&arcade).len(), arcade.machine.files_in("saved").len()), (0, 1));
    arcade.machine.storage.limit_writes(None);
    assert_eq!(score(arcade.wait(1.0).click("WATCH").wait_for("AGAIN", 200.0)), points);
    assert_eq!(arcade.machine.files_in("saved"), [""; 0]);
}

#[test]
fn a_replay_holds_an_earlier_games_save_only_if_it_was_restored() {
    let mut arcade = Arcade::playing("zuul");
    arcade.type_text("north. save").key("Enter").quit();
    for (commands, has_note) in [("wait. save. restore", false), ("restore", true)] {
        arcade.restart().click("PLAY").type_text(commands).key("Enter").quit();
        let replay = arcade.machine.replay().unwrap();
        assert_eq!(replay.contains("\nnote "), has_note, "{replay}");
        Playback::open(&replay, games::ALL).unwrap();
    }
}

#[test]
fn breakout_shows_how_far_ahead_of_the_best_run_the_player_is() {
    let mut arcade = Arcade::playing("breakout");
    let best = score(lose_after(&mut arcade, 300));
    arcade.click("RETRY").play_well_until(|arcade| score(arcade) > 100).expect("EVEN");
    arcade.play_well_until(|arcade| score(arcade) > best + 200).expect("AHEAD").wait(0.1);
    arcade.snapshot("replay-player/race").lose().wait(1.0).click("RETRY");
    arcade.press_at(30.0).play_well_until(|arcade| arcade.shows("BEHIND"));
    assert!(kept_text(&arcade.machine).contains("player \"player\""));
}

#[test]
fn the_command_lists_files_that_replay_accepts() {
    let home = Home::default();
    assert_eq!(home.run("dotcade", &["replays"]).output(), "No replays yet.\n");
    let guide = std::fs::read_to_string(folder("../docs/zuul.md")).unwrap();
    let solution = guide.split("```commands\n").nth(1).unwrap().split("```").next().unwrap();
    RunResult::of(&mut home.dotcade("dotcade", &["zuul"]), solution).output();

    let listed: serde_json::Value =
        serde_json::from_str(&home.run("dotcade", &["replays", "--json"]).output()).unwrap();
    let run = &listed[0];
    assert_eq!((&run["game"], &run["mode"]), (&"zuul".into(), &"adventure".into()));
    assert!(run["id"].is_string() && run["name"].is_string() && run["score"].as_u64() > Some(0));
    let file = run["file"].as_str().unwrap();
    assert!(home.run("dotcade", &["replays"]).output().contains(file));
    home.run("dotcade", &["--replay", file, "--snapshot", "frame"]).output();
    assert!(
        std::fs::read_to_string(home.path("frame"))
            .unwrap()
            .contains(&format!("SCORE {}", run["score"]))
    );
    assert!(home.run("dotcade", &["--snapshot", file]).error_message().contains("would overwrite"));
}
