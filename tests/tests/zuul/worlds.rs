//! Other people's worlds.

use dotcade_core::shell::StartScreen;
use dotcade_tests::{Arcade, Home, folder};

use super::{CAMPUS, Story, fenced, piped, setup};

#[test]
fn three_kinds_of_line_make_a_world_however_it_was_saved() {
    let untidy = format!("\u{feff}{}", CAMPUS.replace(' ', " \t").replace('\n', " \r\n\r\n"));
    for text in [CAMPUS, &untidy.replace("room", "ROOM").replace("\tpub", "\tPub")] {
        Story::new(Some(text), 1).goes(&[
            ("look", "Outside the main entrance, in the rain.\nYou can see umbrella."),
            ("take umbrella. e. take projector", "it weighs 30, and you can carry 20"),
            ("w. widdershins", "The campus"),
            ("take all", "The barrel is too heavy"),
            ("i", "Weight: 2.5 of 20."),
            ("u. d", "You cannot go that way."),
            ("hint", "just explore"),
        ]);
    }
}

#[test]
fn any_word_can_be_a_direction_or_a_name() {
    for word in ["take", "the", "back", "n", "all", "it", "then", "to", "Süd", "a.b", "x-1", "7"] {
        let world = format!("room a First.\nroom b Second.\nexit a {word} b\nitem {word} 1 b");
        let taken = format!("You take the {word}.");
        let (go, take) = (format!("go {word}"), format!("take {word}"));
        Story::new(Some(&world), 1).goes(&[(&go, "Second."), (&take, &taken)]);
    }
}

#[test]
fn the_authors_example_is_won_by_its_own_walkthrough() {
    let world = fenced("zuul-worlds.md", "world");
    let mut demo = Arcade::open(setup(Some(&world), 1), StartScreen::Demo);
    demo.wait_for("YOU WIN", 60.0).expect("SCORE 25 ");
}

#[test]
fn rules_can_move_the_player_end_the_game_and_call_each_other_without_hanging() {
    let world = "room a A.\nroom b B.\nitem rug 1 a\nfixed rug\n\
        on pull rug then go b: Whoosh.\non sing then try jump:\non jump then try sing:\n\
        on dig if seen b then lose: The roof falls in.";
    Story::new(Some(world), 1).goes(&[
        ("take rug", "You cannot take the rug."),
        ("sing", "over soon"),
        ("dig", "The ground is fine"),
        ("pull rug", "Whoosh.\nb\nB."),
        ("dig", "You have lost"),
    ]);
}

#[test]
fn every_mistake_in_a_world_is_reported_at_once() {
    let path = folder("fixtures/worlds/broken.world");
    let error_message =
        piped(&Home::default(), &["--world", path.to_str().unwrap()], "").error_message();
    let expected = [
        "line 2: room `Hall` is defined twice, first on line 1",
        "line 3: unknown room `nowhere`",
        "line 4: `heavy` is a bad weight",
        "line 5: `-1` is a bad weight",
        "line 5: unknown room `attic`",
        "line 6: `exti` is not a keyword: did you mean `exit`?",
        "line 7: `explode` is not an effect",
        "line 7: no rule sets `shiny`",
    ];
    assert_eq!(error_message.lines().count(), expected.len(), "{error_message}");
    assert!(
        error_message.lines().zip(expected).all(|(line, words)| line.contains(words)),
        "{error_message}"
    );
}

#[test]
fn a_world_of_ten_thousand_rooms_can_be_walked_to_its_end_and_back() {
    let room = |n| format!("room r{n} Room {n}.\nexit r{n} on r{}\n", (n + 1) % 10_000);
    let mut story = Story::new(Some(&(0..10_000).map(room).collect::<String>()), 1);
    for (command, last) in [("go on", "Room 9999."), ("back", "Room 0.")] {
        assert!((1..10_000).map(|_| story.say(command)).last().unwrap().contains(last));
    }
}

#[test]
fn an_exit_that_is_named_like_again_does_not_repeat_for_ever() {
    let world = "room lift A lift.\nroom lobby A lobby.\nexit lift g lobby";
    Story::new(Some(world), 1).goes(&[("g", "A lobby."), ("g", "nothing to repeat")]);
}
