//! What reading a set drops or makes up.

use super::parse::{self, COLUMNS, GridLines, ROWS};
use crate::diagnostic::Diagnostic;
use crate::games::breakout::rules::Brick;
use crate::games::breakout::rules::bonus::Bonus;
use crate::text;

const MAX_QUOTED_CHARACTERS: usize = 20;

/// The warnings for a set that can be played, in the order of its lines.
pub fn warnings(text: &str) -> Vec<Diagnostic> {
    let (mut warnings, mut end) = (Vec::new(), 0);
    let mut lines = parse::lines(text);
    for (level, number) in parse::split(text).flatten().zip(1..) {
        warnings.extend(stray_rows(lines.by_ref().take(level.start.0 - 1 - end)));
        end = level.grids[1].end;
        lines.nth(end - level.start.0);
        let mut warn = |line: usize, message: String| {
            warnings.push(Diagnostic::new(line, format!("level {number}: {message}")));
        };
        for (line, written) in level.names.into_iter().flatten() {
            let shown = parse::name(written);
            if shown != written.trim() {
                warn(line, format!("the name is shown as `{shown}`"));
            }
        }
        check_grid(&level.grids[0], "brick", |letter| Brick::of(letter).is_some(), &mut warn);
        check_grid(&level.grids[1], "bonus", |letter| Bonus::of(letter).is_some(), &mut warn);
    }
    warnings.extend(stray_rows(lines));
    warnings
}

fn is_filled(letter: &char) -> bool {
    *letter != '.' && !letter.is_whitespace()
}

fn check_grid(
    grid: &GridLines,
    noun: &str,
    is_known: fn(char) -> bool,
    warn: &mut dyn FnMut(usize, String),
) {
    if grid.rows.len() < ROWS {
        let found = grid.rows.len();
        warn(grid.heading.0, format!("this grid has {found} of {ROWS} rows; the rest are empty"));
    }
    let cells = |count: usize| text::pluralize(count as u32, "cell");
    for &(line, row) in &grid.rows {
        let unknown: Vec<char> =
            parse::characters(row).filter(|it| is_filled(it) && !is_known(*it)).collect();
        if !unknown.is_empty() {
            let is_first = |(index, letter): &(usize, &char)| !unknown[..*index].contains(letter);
            let quote = |(_, letter): (usize, &char)| text::escape(&format!("`{letter}`"));
            let letters: Vec<String> =
                unknown.iter().enumerate().filter(is_first).map(quote).collect();
            let letters: Vec<&str> = letters.iter().map(String::as_str).collect();
            let (count, letters) = (cells(unknown.len()), text::join_list(&letters, "or"));
            warn(line, format!("{count} dropped: no {noun} is written {letters}"));
        }
        let overhang = parse::unindented(row).chars().skip(COLUMNS);
        if let count @ 1.. = overhang.clone().filter(is_filled).count() {
            let quoted = text::escape(&String::from_iter(overhang.take(MAX_QUOTED_CHARACTERS)));
            warn(line, format!("{} dropped past column {COLUMNS}: `{quoted}`", cells(count)));
        }
    }
}

/// Of lines that are in no level, those that look more like cells than like remarks.
fn stray_rows<'a>(lines: impl Iterator<Item = parse::Line<'a>>) -> Vec<Diagnostic> {
    let is_cell = |it: char| it == '.' || Brick::of(it).is_some() || Bonus::of(it).is_some();
    let is_row = |row: &str| {
        (row.len() == COLUMNS || row.contains('.'))
            && row.chars().all(is_cell)
            && row.chars().any(|letter| is_filled(&letter))
    };
    let rows = lines.filter(|(_, text)| is_row(text.trim()));
    rows.map(|(line, _)| Diagnostic::new(line, "a row outside any grid is dropped")).collect()
}
