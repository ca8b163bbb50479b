//! Breakout's Campaign, as a player meets it.

use std::fs;

use dotcade::Size;
use dotcade_core::game::Setup;
use dotcade_core::shell::StartScreen;
use dotcade_tests::{Arcade, cabinet, check_snapshot, folder};

fn playing(difficulty: &str) -> Arcade {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("Campaign").click("PLAY").click(difficulty);
    arcade
}

fn demo() -> Arcade {
    let breakout = cabinet("breakout");
    Arcade::open(
        Setup::new(breakout, 1).in_mode(breakout.mode("campaign").unwrap()),
        StartScreen::Demo,
    )
}

/// Serves from the left and runs away to the right, until the screen says `words`.
fn miss_until(arcade: &mut Arcade, words: &str) {
    for _ in 0..200 {
        if arcade.shows(words) {
            return;
        }
        arcade.press_at(100.0).move_to(640.0).release().wait(1.0);
    }
    arcade.expect(words);
}

#[test]
fn every_screen_looks_as_it_should() {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("Campaign").snapshot("campaign/menu").click("? Help").key("Right");
    for page in ["levels", "bricks", "helpful", "harmful"] {
        arcade.key("Right").snapshot(&format!("campaign/guide-{page}"));
    }
    arcade.click("BACK").click("PLAY").snapshot("campaign/difficulty");
    arcade.click("HARD").snapshot("campaign/ready");
    miss_until(&mut arcade, "GAME OVER");
    arcade.wait(2.0).snapshot("campaign/game-over");
}

#[test]
fn the_autopilot_plays_all_twenty_levels_and_wins() {
    let mut arcade = demo();
    arcade.wait_for("CLEAR", 300.0).snapshot("campaign/clear");
    arcade.wait(6000.0).expect("YOU WIN").expect("LEVEL 20/20").expect("Every level cleared");
}

/// These replays start from saved games, so the pictures do not depend on the autopilot.
#[test]
fn a_late_level_and_the_win_look_as_they_should() {
    let replaying = |name| {
        Arcade::replaying(&fs::read_to_string(folder("fixtures/campaign").join(name)).unwrap())
    };
    let scene = replaying("level-18.replay").wait(18.0).expect("LEVEL 18/20").scene();
    check_snapshot("campaign/demo", &scene, &[Size::MIN, Size::DEFAULT, Size::new(200, 50)]);
    replaying("last-brick.replay").wait(60.0).snapshot("campaign/you-win");
}

#[test]
fn each_difficulty_has_its_own_lives_and_score_table() {
    for (difficulty, lives) in [("EASY", 7), ("NORMAL", 5), ("HARD", 3)] {
        let mut arcade = playing(difficulty);
        miss_until(arcade.expect(&format!("LIVES {lives}")), "GAME OVER");
        let table = &arcade.scores.all()[0].table;
        assert_eq!(table.mode, "campaign");
        assert_eq!(table.difficulty, Some(difficulty.to_lowercase()));
    }
}

#[test]
fn a_lost_life_leaves_the_board_and_waits_for_a_serve() {
    let mut arcade = playing("NORMAL");
    arcade.press_at(100.0).move_to(640.0).release().wait_for("LIVES 4", 60.0).wait(2.0);
    assert_eq!(arcade.expect("to serve").shell.next_wake(), None);
    assert!(!arcade.shows("SCORE 0"));
}

#[test]
fn quitting_keeps_the_game_and_the_menu_resumes_it() {
    let mut arcade = playing("EASY");
    arcade.press_at(300.0).release().wait(2.5).key("p");
    let (ball, status) = (arcade.ball(), arcade.scene().texts);
    arcade.restart().snapshot("campaign/resume").click("RESUME");
    assert_eq!((arcade.ball(), arcade.scene().texts), (ball, status));
    assert_eq!(arcade.scores.all(), []);

    miss_until(arcade.click("CONTINUE"), "GAME OVER");
    let replay = arcade.machine.replay().unwrap();
    assert_eq!(Arcade::replaying(&replay).wait(600.0).expect("GAME OVER").ball(), arcade.ball());
    assert!(!arcade.restart().shows("RESUME"), "a finished game is not offered again");
}

#[test]
fn a_damaged_save_is_refused_and_left_as_it_is() {
    let mut arcade = Arcade::menu("breakout");
    arcade.machine.suspend("breakout", "campaign", r#"{"version":1,"game":{"level":20}}"#);
    let name = arcade.restart().machine.files_in("saved").remove(0);
    let damaged = arcade.machine.read(&name);
    arcade.click("RESUME").expect("the saved game is damaged").quit();
    assert_eq!(arcade.machine.read(&name), damaged);
}
