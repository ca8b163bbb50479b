//! The built-in story.

use std::collections::BTreeSet;

use dotcade_core::game::Outcome;

use super::{Story, solution, solution_until};

#[test]
fn the_guides_sequence_wins_on_every_seed() {
    let solution = solution();
    for seed in 0..300 {
        let mut story = Story::new(None, seed);
        let last_words = solution.lines().map(|line| story.say(line)).last().unwrap();
        assert!(last_words.contains("You have won"), "seed {seed}: {last_words}");
        story.say("");
        assert_eq!(story.0.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn every_point_can_be_had() {
    let mut story = Story::after("give bread to dog");
    story.say("pet dog. n. e. take birdsong. w. w. take cocoa. e. s. w. ring bell");
    story.say("give cocoa to keeper. e. take key. unlock door key. drop key. e. d. light lamp");
    story.say("w. take all. fire. w. give nightcap moon. e");
    let met_auditor = (0..20).any(|_| {
        let reply = story.say("give point to auditor");
        let absent = reply.contains("cannot see");
        if absent {
            story.say("wait");
        }
        !absent
    });
    assert!(met_auditor);
    story.say("u. w. give star gerald. e. e. open jar. charge. drop lamp. w. d. s. e. take sun");
    story.goes(&[("fire. drop sun. take lamp. light sun. pull lever", "150 of 150 points")]);
}

#[test]
fn time_runs_out_with_warning_and_the_last_move_can_be_undone() {
    let mut story = Story::new(None, 1);
    story.goes(&[(&"z. ".repeat(170), "[10 moves left]"), (&"z. ".repeat(20), "Time is up")]);
    story.goes(&[("east", "You have lost"), ("undo", "Undone"), ("score", "You have 1 left")]);
    story.say("wait");
    story.say("");
    assert_eq!(story.0.outcome(), Some(Outcome::Lost));
}

#[test]
fn mistakes_and_looking_cost_no_time() {
    let mut story = Story::new(None, 1);
    for line in
        ["frobnicate", "north", "take", "bell", "take sun", "back", "l", "x sign", "hint", ""]
    {
        story.say(line);
    }
    story.goes(&[("score", "in 0 moves"), ("east. score", "in 1 move.")]);
}

#[test]
fn back_retraces_every_step_but_not_the_trap_door() {
    Story::new(None, 1).goes(&[
        ("e. n. u", "Wet slates"),
        ("back", "Clocking-In Hall"),
        ("go back", "Cobbled Yard"),
        ("again", "Works Gate"),
        ("back", "cannot go back any further"),
    ]);
    Story::after("down").goes(&[("back", "cannot climb back"), ("look", "Dusk Cellar")]);
}

#[test]
fn the_door_opens_only_to_its_key() {
    Story::after("take key").goes(&[
        ("east", "The green door is locked."),
        ("unlock door lamp", "does not fit"),
        ("unlock door key", "swings open"),
        ("east", "Sun Shed"),
        ("take sun", "too heavy for now"),
        ("drop all. take sun. west. north. up", "takes both hands"),
    ]);
}

#[test]
fn the_beamer_returns_once_to_where_it_was_charged() {
    Story::after("take beamer").goes(&[
        ("fire", "CHARGE it first"),
        ("charge. w. s. fire beamer", "Laboratory"),
        ("back", "cannot walk back"),
        ("w. fire", "CHARGE it first"),
    ]);
}

#[test]
fn the_transporter_reaches_every_other_room() {
    let line = solution_until("take nightcap");
    let landing = |seed| {
        let mut story = Story::new(None, seed);
        story.say(&line);
        story.say("out").lines().nth(1).unwrap().to_owned()
    };
    let rooms: BTreeSet<String> = (0..100).map(landing).collect();
    assert!(rooms.len() == 10 && !rooms.contains("The Meanwhile"), "{rooms:?}");
}

#[test]
fn characters_come_and_go_and_speak_unasked() {
    let waiting = format!("e. n. {}", "wait. ".repeat(100));
    let told = Story::new(None, 1).say(&waiting);
    for words in ["Mrs Tallow wanders in.", "Mrs Tallow goes ", "says Mrs Tallow"] {
        assert!(told.contains(words), "{words}");
    }
}

#[test]
fn hints_follow_the_game_and_grow_plainer() {
    Story::new(None, 1).goes(&[
        ("hint", "find the keeper"),
        ("hint. hint", "RING BELL"),
        ("ring bell. ask keeper lamp. hint", "lying on the key"),
    ]);
}
