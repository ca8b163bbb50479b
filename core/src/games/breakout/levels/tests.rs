//! Level files as people save them, and the campaign as the autopilot plays it.

use super::{COLUMNS, ROWS, campaign, read, set, warnings};
use crate::game::Outcome;
use crate::games::breakout::autopilot;
use crate::games::breakout::rules::level::LevelSet;
use crate::games::breakout::rules::{State, tuning};
use crate::rng::Rng;
use crate::time::ticks;

/// The text of a level that starts with these rows.
pub fn record(bricks: &[&str], bonuses: &[&str]) -> String {
    let grid = |rows: &[&str]| -> String {
        (0..ROWS).map(|row| format!("{:.<COLUMNS$}\n", rows.get(row).unwrap_or(&""))).collect()
    };
    format!("Level:\nAda\nTest\nBricks:\n{}Bonus:\n{}", grid(bricks), grid(bonuses))
}

fn two_levels() -> String {
    record(&["..dE", "", "*"], &["..+"]) + &record(&["", ".z"], &["", ".W"])
}

/// A wall that is parsed on demand must be the one that reading the whole file gives.
fn assert_walls_match(text: &str) {
    let levels = set(text).unwrap();
    for (index, level) in read(text).enumerate() {
        assert_eq!(format!("{:?}", levels.wall(index)), format!("{:?}", level.unwrap().wall()));
    }
}

fn error_for(text: &str) -> String {
    set(text).unwrap_err()[0].to_string()
}

#[test]
fn a_set_reads_the_same_however_it_was_saved() {
    let clean = two_levels();
    let untidy = [
        format!("Version: 1.04\n{clean}\n\nThanks for playing!"),
        format!("\n# My levels\n{}", clean.replace("Level:", "\n\nLevel: next")),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n"),
        clean.replace('\n', "\n\n"),
        clean.replace('\n', "\n  "),
        clean.replace("Level:", "\u{feff}LEVEL :").replace("Bricks", "bricks"),
        clean.replace('.', " "),
        clean.replace("....\n", "\n"),
        clean.replace(".\n", ".d\n"),
        clean.replace("Test", "\x0eTest"),
        clean.trim_end().to_owned(),
    ];
    for text in untidy {
        assert!(read(&text).eq(read(&clean)), "{text:?}");
        assert_walls_match(&text);
    }
}

#[test]
fn names_may_be_empty_missing_or_like_keywords() {
    let names = |lines: &str| {
        let level = set(&two_levels().replace("Ada\nTest\n", lines)).unwrap()[1].clone();
        [level.author, level.title]
    };
    assert_eq!(names("\nSolo\n"), ["", "Solo"]);
    assert_eq!(names(""), ["", ""]);
    assert_eq!(names("Bricks: the man\nLevel: 3\n"), ["Bricks: the man", "Level: 3"]);
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let (clean, row) = (two_levels(), "..............\n");
    let first_lines = |count| clean.lines().take(count).collect::<Vec<_>>().join("\n");
    let cases = [
        (String::new(), "line 1: no `Level:` line"),
        (clean.replacen(row, &row.repeat(2), 1), "line 23: level 1: expected `Bonus:`"),
        (
            clean.replace("..+", &format!("{row}..+")),
            "line 42: level 1: its `Bonus:` grid has more",
        ),
        (clean.replace(".\nLevel:", ".\nLevle:"), "line 45: no `Level:` line begins"),
        (clean.replace("Bricks:", "Brix:"), "line 4: level 1: expected `Bricks:`"),
        (first_lines(43), "line 42: level 2: the file ends before `Bricks:`"),
        (first_lines(63), "line 63: level 2: the file ends before `Bonus:`"),
        (first_lines(70), "line 64: level 2: `Bonus:` has 6 rows"),
        (clean.repeat(5001), "line 410001: a set may have at most 10,000 levels"),
    ];
    for (text, expected) in cases {
        assert!(error_for(&text).starts_with(expected), "{}", error_for(&text));
    }
}

#[test]
fn a_short_grid_that_ends_at_a_keyword_is_filled_with_empty_rows() {
    let short = "Level:\nAda\nTest\nBricks:\n..dE\n\n*\nBonus:\n..+\n".to_owned();
    let text = short + &record(&["", ".z"], &["", ".W"]);
    assert!(read(&text).eq(read(&two_levels())));
    assert_walls_match(&text);
    let lines: Vec<usize> = warnings(&text).iter().map(|warning| warning.line).collect();
    assert_eq!(lines, [4, 8]);
}

#[test]
fn whatever_is_dropped_is_warned_of_with_its_line() {
    assert_eq!(warnings(&two_levels().replace(".\n", "..  \r\n")), []);
    let text = record(&["..RRRR..OOOO..", "..DDDD..EEEE..XXXX"], &["(\x1b"]);
    let text = text.replace("Test", "\x0eTest") + "..bb..........\nThanks for playing!\n";
    let warnings: Vec<String> = warnings(&text).iter().map(ToString::to_string).collect();
    let expected = [
        "line 3: level 1: the name is shown as `Test`",
        "line 5: level 1: 8 cells dropped: no brick is written `R` or `O`",
        "line 6: level 1: 4 cells dropped: no brick is written `D`",
        "line 6: level 1: 4 cells dropped past column 14: `XXXX`",
        "line 24: level 1: 2 cells dropped: no bonus is written `(` or `\\u001b`",
        "line 42: a row outside any grid is dropped",
    ];
    assert_eq!(warnings, expected);
}

#[test]
fn no_mangling_loses_a_level_in_silence() {
    let (clean, mut rng) = (two_levels(), Rng::for_rules(1));
    for _ in 0..2000 {
        let (mut text, at) = (clean.clone(), rng.below(clean.len() - 30));
        let with = ["", "\n", "\n\n", "é", " ", "\0", "Bonus:\n"][rng.below(7)];
        text.replace_range(at..at + rng.below(30), with);
        match set(&text) {
            Ok(levels) => {
                assert_eq!(levels.len(), 2, "{text}");
                assert_walls_match(&text);
            }
            Err(diagnostics) => assert!((1..=text.lines().count()).contains(&diagnostics[0].line)),
        }
    }
}

#[test]
fn the_autopilot_clears_every_level_of_the_campaign_at_every_difficulty() {
    let campaign: Vec<_> = read(campaign::TEXT).map(Result::unwrap).collect();
    assert_eq!(campaign.len(), 20);
    for level in campaign.iter() {
        for (seed, rules) in (0..).zip([tuning::EASY, tuning::NORMAL, tuning::HARD]) {
            let wall = level.wall();
            let mut game =
                State::new(LevelSet::new(vec![level.info()], move |_| wall.clone()), rules, seed);
            let mut plan = None;
            while game.outcome.is_none() && game.ticks < ticks(300.0) {
                let input = autopilot::input(&game, &mut plan);
                game.tick(&input);
            }
            assert_eq!(
                (game.outcome, game.wall.left()),
                (Some(Outcome::Won), 0),
                "{}",
                level.title
            );
        }
    }
}
