//! Today's game.

use std::time::Duration;

use dotcade::Size;
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::shell::Launch;
use dotcade_tests::{Arcade, Home, cabinet, check_snapshot};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn play_daily_rush(arcade: &mut Arcade) -> &mut Arcade {
    arcade.click("Rush").click("DAILY").click("PLAY").lose().wait(2.0)
}

#[test]
fn four_games_have_one_that_is_the_same_on_every_machine_and_new_each_day() {
    let mut daily_games = Vec::new();
    for game in games::ALL {
        let Some(mode) = game.modes.iter().find(|mode| mode.has_daily) else { continue };
        let start = |entropy, days: u32| {
            let setup = Setup::new(game, entropy).in_mode(mode);
            let mut arcade =
                Arcade::launch(Launch { fixed_seed: false, ..Launch::new(games::ALL, setup) });
            arcade.machine.sleep(DAY * days);
            arcade.click("DAILY").click("PLAY").scene()
        };
        assert!(start(1, 0) == start(2, 0) && start(1, 0) != start(1, 1), "{}", game.id);
        daily_games.push(game.id);
    }
    assert_eq!(daily_games, ["breakout", "asteroids", "spacefarm", "tumbler"]);
}

#[test]
fn each_day_has_its_own_table_and_the_streak_lasts_until_a_day_is_missed() {
    let mut arcade = Arcade::menu("breakout");
    play_daily_rush(&mut arcade).expect("DAILY 2027-01-31").expect("STREAK 1 day");
    arcade.machine.sleep(DAY);
    arcade.restart().click("Rush").expect("STREAK 1 day").click("DAILY").expect("No scores yet");
    arcade.expect("Play to keep it").click("YESTERDAY").expect("Rush, 2027-01-31").expect("player");
    play_daily_rush(arcade.click("BACK")).expect("STREAK 2 days").snapshot("daily/game-over");
    arcade.click("MENU").click("DAILY").expect("Today counts");
    check_snapshot("daily/table", &arcade.scene(), &[Size::MIN, Size::DEFAULT]);
    arcade.machine.sleep(2 * DAY);
    arcade.click("BACK").click("DAILY").expect("STREAK 0 days  LONGEST 2");
    assert!(!arcade.click("BACK").shows("YOUR BEST"), "the usual table is apart");
}

#[test]
fn a_daily_game_that_is_resumed_tomorrow_is_still_todays() {
    let mut arcade = Arcade::launch(Launch::new(games::ALL, Setup::new(cabinet("asteroids"), 1)));
    arcade.click("DAILY").click("PLAY").hold("Space", 2.0).machine.sleep(DAY);
    arcade.restart().click("RESUME");
    let day = arcade.shell.current_match().unwrap().setup().day;
    assert_eq!(day, "2027-01-31".parse().ok());
}

#[test]
fn the_option_picks_the_mode_that_has_one_and_refuses_any_other() {
    let home = Home::default();
    let arguments = ["--daily", "--demo", "--record", "game", "--snapshot", "frame", "--at", "1"];
    home.run("dotcade", &arguments).output();
    let replay = std::fs::read_to_string(home.path("game")).unwrap();
    assert!(replay.contains("mode rush\n") && replay.contains("\ndaily 2"), "{replay}");
    for (arguments, message) in [
        (&["--daily", "--mode", "classic"][..], "Classic has no daily game: try --mode rush"),
        (&["zuul", "--daily"], "Zuul has no daily game"),
    ] {
        assert!(home.run("dotcade", arguments).error_message().contains(message));
    }
}
