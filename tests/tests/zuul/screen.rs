//! The prompt, the transcript and the map.

use dotcade::Size;
use dotcade_core::input::Key;
use dotcade_core::scene::Geometry;
use dotcade_tests::{Arcade, check_snapshot};

use super::{CAMPUS, enter, on_screen, solution, solution_until};

fn prompt(arcade: &Arcade) -> String {
    let last = arcade.scene().text_area.unwrap().paragraphs.pop().unwrap();
    last.spans.iter().map(|span| span.text()).collect::<String>().trim_end().to_owned()
}

#[test]
fn the_line_can_be_edited_recalled_and_completed() {
    let mut arcade = on_screen(None);
    arcade.type_text("exa").key("Tab").type_text(" b").key("Tab");
    assert_eq!(prompt(&arcade), "> examine bell");
    assert_eq!(prompt(arcade.key("Tab")), "> examine badge");
    arcade.key("Enter").expect("fair question").type_text("pqm?");
    assert_eq!(prompt(arcade.key("Up")), "> examine badge");
    assert_eq!(prompt(arcade.key("Down")), "> pqm?");
    arcade.key("Home").key("Del").key("Right").type_text("é").key("End").key("Backspace");
    assert_eq!(prompt(&arcade), "> qém");
    assert_eq!(prompt(arcade.type_text(" word").key("Ctrl-W")), "> qém");
    assert_eq!(prompt(arcade.key("Ctrl-U")), ">");
    assert_eq!(arcade.shell.next_wake(), None, "nothing runs while the player thinks");
}

#[test]
fn the_story_scrolls_back_to_its_start_and_typing_returns() {
    let mut arcade = on_screen(None);
    enter(&mut arcade, &"l. ".repeat(30));
    assert!(!arcade.shows("Light duties"));
    for _ in 0..30 {
        arcade.key("PgUp");
    }
    arcade.expect("Light duties").snapshot("zuul/scrolled");
    arcade.tap(Key::WheelDown).wait(0.1).expect("More below");
    assert_eq!(prompt(arcade.type_text("i")), "> i");
}

#[test]
fn a_click_on_the_next_room_goes_there() {
    let mut arcade = on_screen(None);
    let unexplored = arcade.scene().shapes.into_iter().find_map(|shape| match shape.geometry {
        Geometry::Label { centre, text } if text == "?" => Some(centre),
        _ => None,
    });
    arcade.click_at(unexplored.unwrap()).expect("Cobbled Yard");
}

#[test]
fn a_winner_who_leaves_during_the_last_words_keeps_the_score() {
    let mut arcade = on_screen(None);
    enter(&mut arcade, &solution_until("pull lever")).quit();
    assert_eq!((arcade.scores.all().len(), arcade.machine.saved_games().len()), (1, 0));
}

#[test]
fn every_screen_looks_right() {
    let sizes = [Size::DEFAULT, Size::MIN, Size::new(200, 50)];
    let mut arcade = Arcade::menu("zuul");
    arcade.snapshot("zuul/menu").key("?").snapshot("zuul/controls");
    arcade.key("Right").snapshot("zuul/commands").key("Right").snapshot("zuul/legend");
    arcade.key("Esc").click("PLAY").snapshot("zuul/opening");
    for line in solution().lines() {
        enter(&mut arcade, line);
        match line {
            "give bread to dog" => _ = arcade.snapshot("zuul/locked-door"),
            "give star to cockerel" => {
                check_snapshot("zuul/exploring", &arcade.scene(), &sizes);
                enter(&mut arcade, "map").snapshot("zuul/map").key("Enter");
                arcade.key("Esc").snapshot("zuul/paused").key("Esc");
            }
            _ => {}
        }
    }
    check_snapshot("zuul/last-words", &arcade.scene(), &sizes[..2]);
    arcade.key("Enter").expect("YOU WIN").snapshot("zuul/you-win");

    let mut late = on_screen(None);
    enter(&mut late, &"z.".repeat(180)).snapshot("zuul/too-late");
    late.key("Enter").expect("GAME OVER").snapshot("zuul/game-over");
    enter(&mut on_screen(Some(CAMPUS)), "e. w. widdershins. take pint").snapshot("zuul/campus");
}
