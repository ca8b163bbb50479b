//! What players stored in each released format still opens whole.

use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::shell::Launch;
use dotcade_tests::{Arcade, Machine, cabinet, folder};

fn returning_player(game: &str) -> Arcade {
    let machine = Machine::default();
    for name in ["profile.json", "scores.json"] {
        machine.write(name, std::fs::read(folder("fixtures/stored/1").join(name)).unwrap());
    }
    Arcade::on(machine, Launch::new(games::ALL, Setup::new(cabinet(game), 9)))
}

#[test]
fn format_1_scores() {
    let scores = returning_player("breakout").scores;
    let rows: Vec<String> = scores.all().iter().map(|score| score.row(1)).collect();
    let expected = [
        " 1  Zoë 李                          85   0:08  2027-01-31",
        " 1  Zoë 李                          10   0:03  2027-01-31",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn format_1_settings_and_notes() {
    let mut arcade = returning_player("zuul");
    assert_eq!(arcade.machine.profile().name.unwrap(), "Zoë 李");
    arcade.expect("Sound on").expect("Music off").expect("Follow mouse on");
    arcade.click("PLAY").type_text("restore").key("Enter").expect("MOVES LEFT 178");
    returning_player("asteroids").click("PLAY").expect("AUTO");
    returning_player("tumbler").click("PLAY").expect("SPEED 4");
}

#[test]
fn format_1_unfinished_games() {
    returning_player("breakout")
        .click("RESUME")
        .click("Breakout: Campaign, Hard")
        .expect("SCORE 260  LIVES 3");
    returning_player("breakout")
        .click("RESUME")
        .click("Breakout: Sampler, Easy")
        .expect("SCORE 160  LIVES 7");
    returning_player("tumbler").click("RESUME").expect("SCORE 40");
    returning_player("zuul").click("RESUME").expect("Canteen").expect("MOVES LEFT 177");
}
