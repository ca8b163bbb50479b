//! Zuul: its story, its parser, its screen, and other people's worlds.

use std::collections::BTreeSet;
use std::fs;

use dotcade::Size;
use dotcade_core::game::{Content, Game, Outcome, Setup, Signal};
use dotcade_core::input::{Input, Key, Press};
use dotcade_core::scene::Geometry;
use dotcade_core::shell::StartScreen;
use dotcade_tests::{Arcade, Home, RunResult, cabinet, check_snapshot, folder};

const CAMPUS: &str = include_str!("../fixtures/worlds/campus.world");

/// The block of a guide that is fenced as `kind`.
fn fenced(guide: &str, kind: &str) -> String {
    let text = fs::read_to_string(folder("../docs").join(guide)).unwrap();
    text.split(&format!("```{kind}\n")).nth(1).unwrap().split("```").next().unwrap().to_owned()
}

fn solution() -> String {
    fenced("zuul.md", "commands")
}

/// The solution as one line, up to and including `last`.
fn solution_until(last: &str) -> String {
    let solution = solution();
    solution[..solution.find(last).unwrap() + last.len()].replace('\n', ". ")
}

fn setup(world: Option<&str>, seed: u64) -> Setup {
    let content = world.map(|text| Content::new("test.world", text));
    Setup { content, ..Setup::new(cabinet("zuul"), seed) }
}

/// A game that is played a line at a time.
struct Story(Box<dyn Game>);

impl Story {
    fn new(world: Option<&str>, seed: u64) -> Self {
        let mut game = setup(world, seed).start().unwrap();
        game.tick(&Input::default(), &mut Vec::new());
        Self(game)
    }

    fn after(last: &str) -> Self {
        let mut story = Self::new(None, 1);
        story.say(&solution_until(last));
        story
    }

    fn say(&mut self, line: &str) -> String {
        let presses = line.chars().map(Press::Typed).chain([Press::Edit(Key::Enter)]).collect();
        let mut signals = Vec::new();
        self.0.tick(&Input { presses, ..Input::default() }, &mut signals);
        self.0.on_remembered(None, &mut signals);
        let printed =
            |signal| if let Signal::Print(text) = signal { Some(text + "\n") } else { None };
        signals.into_iter().filter_map(printed).collect()
    }

    /// Enters each line, and expects its reply to contain the text beside it.
    #[track_caller]
    fn goes(&mut self, exchanges: &[(&str, &str)]) -> &mut Self {
        for (line, expected) in exchanges {
            let reply = self.say(line);
            assert!(reply.contains(expected), "{line:?} got {reply:?}, without {expected:?}");
        }
        self
    }
}

fn on_screen(world: Option<&str>) -> Arcade {
    Arcade::open(setup(world, 1), StartScreen::Play)
}

fn enter<'a>(arcade: &'a mut Arcade, line: &str) -> &'a mut Arcade {
    arcade.type_text(line).key("Enter")
}

fn prompt(arcade: &Arcade) -> String {
    let last = arcade.scene().text_area.unwrap().paragraphs.pop().unwrap();
    last.spans.iter().map(|span| span.text()).collect::<String>().trim_end().to_owned()
}

fn piped(home: &Home, arguments: &[&str], script: &str) -> RunResult {
    RunResult::of(&mut home.dotcade("dotcade", &[&["zuul"], arguments].concat()), script)
}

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
fn one_command_can_be_put_in_many_ways() {
    for line in [
        "give bread dog",
        "GIVE THE BREAD TO THE DOG!",
        "  give   dog  bread ",
        "feed Sirius the heel of bread",
        "x bread then offer it to him",
        "x dog, give bread to it",
        "give bread. dog",
        "feed dog. the bread",
        "give braed to dog. yes",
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
        ("exmaine beamer", "Did you mean \"examine\"?"),
        ("y", "been to university"),
        ("x nightcap", "cannot see any"),
        ("x forty", "part of the scenery"),
    ]);
}

#[test]
fn hints_follow_the_game_and_grow_plainer() {
    Story::new(None, 1).goes(&[
        ("hint", "find the keeper"),
        ("hint. hint", "RING BELL"),
        ("ring bell. ask keeper lamp. hint", "lying on the key"),
    ]);
}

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
fn a_piped_script_that_wins_prints_plain_text_and_saves_its_score() {
    let home = Home::default();
    let out = piped(&home, &["--seed", "1"], &solution().replace('\n', "\r\n")).output();
    assert!(out.starts_with("THE DAWNWORKS") && out.contains("*** You have won ***"), "{out}");
    assert!(out.chars().all(|letter| letter == '\n' || !letter.is_control()));
    assert_eq!(home.scores().iter().map(|entry| &entry["score"]).collect::<Vec<_>>(), [257]);
}

#[test]
fn each_world_keeps_its_own_saved_game_between_runs() {
    let (home, path) = (Home::default(), folder("fixtures/worlds/campus.world"));
    let campus = ["--world", path.to_str().unwrap()];
    piped(&home, &[], "e\nn\nsave\nquit\n").output();
    assert!(piped(&home, &campus, "restore\ne\nsave\n").output().contains("no saved game"));
    assert!(piped(&home, &[], "restore\n").output().contains("Clocking-In Hall"));
    assert!(piped(&home, &campus, "restore\n").output().contains("still warm"));
    assert!(!fs::read_to_string(home.path("data/profile.json")).unwrap().contains("suspended"));
}

#[test]
fn a_damaged_or_newer_save_is_neither_loaded_nor_overwritten_unasked() {
    for (to, refusal) in [("\"version\":2", "from a newer Dotcade"), ("?", "is damaged")] {
        let mut arcade = on_screen(None);
        enter(&mut arcade, "save");
        arcade.machine.edit_profile(|profile| {
            let note = profile.notes.get_mut("zuul").unwrap().values_mut().next().unwrap();
            *note = note.replace("\"version\":1", to);
        });
        let notes = arcade.machine.profile().notes;
        enter(arcade.restart().click("PLAY"), "restore").expect(refusal);
        assert_eq!(enter(&mut arcade, "save").expect("SAVE ANYWAY").machine.profile().notes, notes);
        assert_ne!(
            enter(&mut arcade, "save anyway").expect("Saved.").machine.profile().notes,
            notes
        );
    }
}

#[test]
fn a_game_that_is_left_can_be_resumed() {
    let mut arcade = on_screen(Some(CAMPUS));
    enter(&mut arcade, "take umbrella. e").restart().click("RESUME").expect("still warm");
    enter(&mut arcade, "quit").click("RESUME").expect("Weight 2 of 20");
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

#[test]
fn an_exit_that_is_named_like_again_does_not_repeat_for_ever() {
    let world = "room lift A lift.\nroom lobby A lobby.\nexit lift g lobby";
    Story::new(Some(world), 1).goes(&[("g", "A lobby."), ("g", "nothing to repeat")]);
}
