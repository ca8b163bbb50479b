//! Piped play, and saved games.

use std::fs;

use dotcade_tests::{Home, folder};

use super::{CAMPUS, enter, on_screen, piped, solution};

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
