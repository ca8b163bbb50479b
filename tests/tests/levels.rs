//! LEVELS: the map, stars, practice, and going on from a lost game.

use dotcade::Size;
use dotcade_core::game::{Content, Setup};
use dotcade_core::games;
use dotcade_core::input::Pad;
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{Arcade, Machine, cabinet, check_snapshot, folder};

const SIZES: [Size; 2] = [Size::MIN, Size::DEFAULT];

/// A player who has reached the Campaign's third level, and lost there.
fn lost_on_third_level() -> Arcade {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("Campaign").click("PLAY").click("NORMAL");
    arcade.play_well_until(|arcade| arcade.shows("LEVEL 1-3")).lose().expect("GAME OVER").wait(2.0);
    arcade
}

#[test]
fn a_lost_game_goes_on_from_its_level_but_only_a_full_run_enters_the_table() {
    let mut arcade = lost_on_third_level();
    arcade.snapshot("levels/go-on").key("Enter").expect("LEVEL 1-3").expect("SCORE 0  LIVES 5");
    arcade.lose().expect("GAME OVER");
    assert_eq!((arcade.scores.all().len(), arcade.shows("Name:")), (1, false));
    let replay = arcade.machine.replay().unwrap();
    Arcade::replaying(&replay).wait(900.0).expect("GAME OVER").expect("LEVEL 1-3");
}

#[test]
fn the_map_outlasts_a_kill_and_opens_only_the_levels_that_were_reached() {
    let mut arcade = lost_on_third_level();
    arcade.kill().click("Campaign").click("LEVELS").expect("1-3  Toadstool").expect("Not cleared");
    assert_eq!(arcade.scene().buttons.iter().filter(|it| it.label.contains(['★', '·'])).count(), 3);
    check_snapshot("levels/map", &arcade.key("Left").expect("BEST").expect("TIME").scene(), &SIZES);
    check_snapshot("levels/card", &arcade.key("Enter").expect("★ Clear it").scene(), &SIZES);
    arcade.click("BACK").click("Hard").expect("★ 0/72").expect("Not cleared");
}

#[test]
fn practice_is_one_level_whose_stars_count_and_a_pad_alone_can_start_it() {
    let mut arcade = Arcade::menu("breakout");
    use Pad::{MoveDown, MoveRight, South};
    for pad in [MoveRight, MoveRight, MoveDown, South, South, MoveRight, South] {
        arcade.push(pad, 100, 0.05).wait(0.1);
    }
    arcade.expect("LEVEL 1-1").play_well_until(|arcade| arcade.shows("YOU WIN"));
    arcade.wait(2.0).expect("Level 1-1 cleared  ★★·").snapshot("levels/practised");
    assert_eq!(arcade.scores.all(), []);
    arcade.key("Enter").expect("★ 2/72").key("Right").expect("1-2  Rainbow");
}

#[test]
fn a_level_set_remembers_how_far_the_player_got() {
    let text = std::fs::read_to_string(folder("../core/src/games/breakout/levels/campaign.txt"));
    let sets =
        Setup::new(cabinet("breakout"), 1).in_mode(cabinet("breakout").mode("sets").unwrap());
    let setup = Setup { content: Some(Content::new("Mine", text.unwrap())), ..sets };
    let mut arcade = Arcade::open(setup.clone(), StartScreen::Play);
    arcade.play_well_until(|arcade| arcade.shows("LEVEL 2/20")).quit();
    let mut arcade = Arcade::on(arcade.machine.clone(), Launch::new(games::ALL, setup));
    arcade.click("LEVELS").snapshot("levels/set").key("Enter").click("START").expect("LEVEL 2/20");
}

#[test]
fn a_game_saved_under_the_first_rules_opens_its_level_on_the_map() {
    let replay = std::fs::read_to_string(folder("fixtures/campaign/level-18.replay")).unwrap();
    let state = replay.lines().find_map(|line| line.strip_prefix("resume ")).unwrap();
    let machine = Machine::default();
    machine.suspend("breakout", "campaign", &serde_json::from_str::<String>(state).unwrap());
    let mut arcade =
        Arcade::on(machine, Launch::new(games::ALL, Setup::new(cabinet("breakout"), 1)));
    arcade.click("RESUME").expect("LEVEL 18/20");
    arcade.play_until(|arcade| arcade.shell.is_playing(), |arcade| _ = arcade.key("Enter"));
    arcade.lose().wait(1.0).click("GO ON").expect("LEVEL 4-3").expect("Butterfly");
}
