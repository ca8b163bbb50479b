//! What the parser understands.

use dotcade_tests::Arcade;

use super::Story;

#[test]
fn one_command_can_be_put_in_many_ways() {
    for line in [
        "give bread dog",
        "GIVE THE BREAD TO THE DOG!",
        "  give   dog  bread ",
        "feed Sirius the heel of bread",
        "x bread then offer it to him",
        "x dog, give bread to it",
        "give bread",
        "feed dog",
        "give braed to dog",
        "give brad to dog. yes",
    ] {
        let mut story = Story::after("south");

        let parts = line.split(". ").map(|part| story.say(part));
        let reply = parts.last().unwrap();
        assert!(reply.contains("Sirius rises"), "{line}: {reply}");
    }
    for line in [
        "ask keeper lamp",
        "talk to keeper about lamp",
        "get lamp from keeper",
        "ask her for the lamp",
        "Mrs Tallow, give me the lamp",
    ] {
        Story::after("ring bell").goes(&[(line, "from her cardigan")]);
    }
}

#[test]
fn the_stop_after_a_title_does_not_end_the_command() {
    let mut arcade = Arcade::playing("zuul");
    arcade
        .type_text("ring bell")
        .key("Enter")
        .type_text("Ask Mrs. Tallow about the lamp.")
        .key("Enter");
    assert!(!arcade.shows("What do you want to ask"), "{:?}", arcade.words());
}

#[test]
fn the_parser_asks_and_suggests() {
    Story::after("take beamer").goes(&[
        ("take jar", "Which do you mean, the jar of birdsong or the jar of dew?"),
        ("the dew one", "You take the jar of dew."),
        ("drop", "What do you want to drop?"),
        ("i", "You are carrying"),
        ("give", "What do you want to give?"),
        ("hint", "HINT again"),
        ("put it down", "You drop the jar of dew."),
        ("take all but dew and birdsong", "You take the box of matches."),
        ("put matches", "What do you want to put the box of matches in?"),
        ("the beamer", "no place for"),
        ("examin beamer", "Did you mean \"examine\"?"),
        ("y", "been to university"),
        ("x nightcap", "cannot see any"),
        ("x forty", "part of the scenery"),
    ]);
}
