//! Files through the editor and back, undo, and the autopilot's verdicts.

use super::FORMAT;
use crate::editor::{Cell, History, Layer, ROWS, Sheet, Trial};
use crate::game::Content;
use crate::games::breakout::levels::tests::record;
use crate::games::breakout::levels::{self, campaign, records};
use crate::rng::Rng;
use crate::text;

fn saved(file: &[u8]) -> Vec<u8> {
    records::read(file).unwrap().to_bytes()
}

fn trial(bricks: &[&str]) -> Trial {
    (FORMAT.trial)(&records::parse(record(bricks, &[]).as_bytes()), 1)
}

#[test]
fn an_edit_keeps_unknown_letters_names_and_line_ends() {
    let text = record(&["R.dF"], &["(.+"]).replace('\n', "\r\n");
    let mut file = format!("Version: 2.5\r\n{text}{text}\r\n").into_bytes();
    let title = file.iter().position(|&byte| byte == b'T').unwrap();
    file[title..title + 2].copy_from_slice(b"\x0e\xe9");
    assert_eq!(saved(&file), file);

    let mut history = History::new(&FORMAT, records::read(&file).unwrap());
    let mut sheet = history.sheet().clone();
    sheet.paint(Layer::Bricks, Cell { row: 0, column: 1 }, 'E');
    history.draw(sheet);
    let cell = file.iter().position(|&byte| byte == b'R').unwrap() + 1;
    file[cell] = b'E';
    assert_eq!(history.document().to_bytes(), file);
}

#[test]
fn an_untidy_file_is_saved_as_the_original_requires_with_its_remarks_last() {
    let clean = record(&["..dE", "", "*"], &["..+"]).repeat(2);
    for untidy in [
        clean.replace('\n', "\r"),
        clean.replace("....\n", "\n"),
        clean.replace("Level:", "\u{feff}LEVEL :"),
        clean.replace("Level:", "\nLevel:"),
        clean.trim_end().to_owned(),
    ] {
        assert_eq!(text::decode(&saved(untidy.as_bytes())), clean, "{untidy:?}");
    }
    let remarked = clean.replace("Level:", "# Next\nLevel:");
    assert_eq!(text::decode(&saved(remarked.as_bytes())), clean + "# Next\n# Next\n");
}

#[test]
fn whatever_can_be_played_is_saved_with_the_same_levels() {
    let (clean, mut rng) = (record(&["..dE", "", "*"], &["..+"]).repeat(2), Rng::for_rules(2));
    for _ in 0..3000 {
        let (mut file, at) = (clean.clone().into_bytes(), rng.below(clean.len() - 30));
        let with: [&[u8]; 8] = [b"", b"\n", b"\n\n", b"\xe9", b" ", b"\r", b"\t", b"Bonus:\n"];
        file.splice(at..at + rng.below(30), with[rng.below(8)].iter().copied());
        let before: Result<Vec<_>, _> = levels::read(&text::decode(&file)).collect();
        let Ok(before) = before else {
            assert!(records::read(&file).is_err());
            continue;
        };
        let once = saved(&file);
        assert!(levels::read(&text::decode(&once)).map(Result::unwrap).eq(before), "{file:?}");
        assert_eq!(saved(&once), once);
    }
}

#[test]
fn every_change_can_be_undone_and_redone() {
    let original = records::read(campaign::TEXT.as_bytes()).unwrap();
    let (mut history, mut rng) = (History::new(&FORMAT, original.clone()), Rng::for_rules(3));
    for _ in 0..1000 {
        let mut sheet = history.sheet().clone();
        match rng.below(9) {
            0 => history.insert(&Sheet::new(b"Level:", b"Bricks:")),
            1 | 2 => history.delete(),
            3 => history.reorder([-1, 1][rng.below(2)]),
            4 => history.go_to(rng.below(30)),
            5 => _ = history.undo(),
            _ => {
                sheet.paint(Layer::Bricks, Cell { row: rng.below(ROWS), column: 3 }, '*');
                sheet.shift([1, -1]);
                history.draw(sheet);
            }
        }
        assert_eq!(*history.sheet(), records::parse(history.record()));
    }
    while history.redo() {}
    let edited = history.document().clone();
    assert_eq!(records::read(&edited.to_bytes()).unwrap(), edited);
    while history.undo() {}
    assert_eq!(*history.document(), original);
    while history.redo() {}
    assert_eq!(*history.document(), edited);
}

#[test]
fn a_fingerprint_follows_the_cells_alone_and_never_changes() {
    let of = |text: &str| levels::fingerprint(&Content::new("Set", text)).unwrap();
    let text = record(&["df"], &["+"]);
    assert_eq!(of(&text), of(&text.replace("Test", "New").replace("df.", "dFR")));
    assert_ne!(of(&text).edition, of(&text.replace('+', "-")).edition);
    let cells = format!("d+f.{}", ".".repeat(500));
    assert_eq!(*of(&text).levels, [crc32fast::hash(cells.as_bytes())]);
    assert_eq!((FORMAT.hash)(&records::parse(text.as_bytes())), Some(of(&text).levels[0]));
}

#[test]
fn the_autopilot_gives_its_time_or_the_bricks_that_cannot_be_reached() {
    let open = trial(&["dddddddddddddd"]);
    assert!(open.is_success && open.verdict.contains("cleared it in 0:"), "{open:?}");
    assert!(trial(&["EEE"]).verdict.starts_with("Nothing to break"));

    let boxed = trial(&["dddd.EdE.dddd", ".....EEE"]);
    assert_eq!(boxed.marked, [Cell { row: 0, column: 6 }]);
    assert!(boxed.verdict.starts_with("1 brick cannot be reached, but by laser"), "{boxed:?}");

    let sealed = trial(&["dddddddddddddd", "dddddddddddddd", "EEEEEEEEEEEEEE", "d"]);
    assert!(sealed.verdict.starts_with("28 bricks cannot be reached:"), "{sealed:?}");
}
