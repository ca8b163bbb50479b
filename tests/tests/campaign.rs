//! Breakout's Campaign, as a player meets it.

use dotcade::Size;
use dotcade_core::game::Setup;
use dotcade_core::shell::Opening;
use dotcade_tests::{Arcade, cabinet, check_snapshot};

fn playing(difficulty: &str) -> Arcade {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("Campaign").click("PLAY").click(difficulty);
    arcade
}

fn demo() -> Arcade {
    let breakout = cabinet("breakout");
    Arcade::open(Setup::new(breakout, 1).in_mode(breakout.mode("campaign").unwrap()), Opening::Demo)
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
    arcade.wait_for("LEVEL 18/20", 2400.0).wait(18.0);
    check_snapshot("campaign/demo", &arcade.scene(), &[Size::MIN, Size::USUAL, Size::new(200, 50)]);
    arcade
        .wait(3600.0)
        .expect("YOU WIN")
        .expect("Every level cleared")
        .snapshot("campaign/you-win");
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
    arcade.come_back().snapshot("campaign/resume").click("RESUME").key("p");
    assert_eq!((arcade.ball(), arcade.scene().texts), (ball, status));
    assert_eq!(arcade.scores.all(), []);

    miss_until(arcade.click("CONTINUE"), "GAME OVER");
    let replay = arcade.replay.clone().unwrap();
    assert_eq!(Arcade::replaying(&replay).wait(600.0).expect("GAME OVER").ball(), arcade.ball());
    assert!(!arcade.come_back().shows("RESUME"), "a finished game is not offered again");
}

#[test]
fn a_damaged_save_is_refused_and_left_as_it_is() {
    let mut arcade = playing("NORMAL");
    arcade.press_at(300.0).release().wait(1.0).come_back();
    let stored = serde_json::to_string(&arcade.profile).unwrap();
    arcade.profile =
        serde_json::from_str(&stored.replace(r#"level\":0"#, r#"level\":20"#)).unwrap();
    let damaged = arcade.profile.clone();
    arcade.come_back().click("RESUME").expect("the saved game is damaged").quit();
    assert_eq!(arcade.profile, damaged);
}
