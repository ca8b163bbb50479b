//! Reads the level-set format of LBreakout2 and LBreakoutHD, which `docs/level-sets.md` describes.

use std::iter::Peekable;

use crate::diagnostic::Diagnostic;
pub use crate::editor::{COLUMNS, ROWS};
use crate::games::breakout::rules::bonus::Bonus;
use crate::games::breakout::rules::{Brick, Layout, Level};
use crate::text;

const _: () = assert!(COLUMNS == Layout::Tall.columns());

pub const MAX_LEVELS: usize = 10_000;
const MAX_NAME_CHARACTERS: usize = 31;

pub const LEVEL: &str = "Level";
pub const BRICKS: &str = "Bricks";
pub const BONUS: &str = "Bonus";

/// A line's number, counting from one, and its text.
pub type Line<'a> = (usize, &'a str);

/// The lines that make up one level.
pub struct LevelLines<'a> {
    /// Its `Level:` line.
    pub start: Line<'a>,
    /// The author and the title, where it has them.
    pub names: [Option<Line<'a>>; 2],
    /// The bricks and the bonuses.
    pub grids: [GridLines<'a>; 2],
}

pub struct GridLines<'a> {
    pub heading: Line<'a>,
    /// Up to [`ROWS`]. Any that are missing are empty.
    pub rows: Vec<Line<'a>>,
    /// The number of its last line.
    pub end: usize,
}

impl GridLines<'_> {
    /// The letter of every cell, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        let written = self.rows.iter().flat_map(|(_, text)| characters(text));
        written.chain(std::iter::repeat('.')).take(ROWS * COLUMNS)
    }
}

impl LevelLines<'_> {
    pub fn level(&self) -> Level {
        let [author, title] = self.names.map(|line| name(line.map_or("", |(_, text)| text)));
        let [bricks, bonuses] = &self.grids;
        let bricks = bricks.letters().map(Brick::of).collect();
        let bonuses = bonuses.letters().map(bonus_of).collect();
        Level { title, author, layout: Layout::Tall, bricks, bonuses }
    }
}

/// Most cells have no bonus, and are spared the search.
fn bonus_of(letter: char) -> Option<Bonus> {
    if letter == '.' { None } else { Bonus::of(letter) }
}

/// The author or the title that a line gives.
pub fn name(line: &str) -> String {
    line.trim().chars().filter(|&c| text::is_printable(c)).take(MAX_NAME_CHARACTERS).collect()
}

/// Parses a set lazily. An error ends the iteration, and a set with no level is an error.
pub fn read(text: &str) -> impl Iterator<Item = Result<Level, Diagnostic>> {
    split(text).map(|lines| lines.map(|lines| lines.level()))
}

/// The character that ends the lines of `text`.
pub fn line_end(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // Files that were joined end to end may each have begun with a byte-order mark.
    (1..).zip(text.split_terminator(line_end(text)).map(|line| line.trim_start_matches('\u{feff}')))
}

/// Finds the lines of each level, with the errors of [`read`].
pub fn split(text: &str) -> impl Iterator<Item = Result<LevelLines<'_>, Diagnostic>> {
    let mut reader = Some(Reader { lines: lines(text).peekable(), levels: 0 });
    std::iter::from_fn(move || {
        let level = reader.as_mut()?.level().transpose()?;
        if level.is_err() {
            reader = None;
        }
        Some(level)
    })
}

struct Reader<Lines: Iterator> {
    lines: Peekable<Lines>,
    /// How many levels have been begun.
    levels: usize,
}

impl<'a, Lines: Iterator<Item = Line<'a>> + Clone> Reader<Lines> {
    fn level(&mut self) -> Result<Option<LevelLines<'a>>, Diagnostic> {
        let Some(start) = self.find_level()? else { return Ok(None) };
        self.levels += 1;
        if self.levels > MAX_LEVELS {
            return Err(Diagnostic::new(start.0, "a set may have at most 10,000 levels"));
        }
        let names = self.names(start.0)?;
        let bricks = self.grid(BRICKS, start.0)?;
        if let Some(&(number, _)) = self.skip_blanks().filter(|(_, text)| !is(BONUS, text)) {
            let cause = format!("expected `{BONUS}:` after {} rows of bricks", bricks.rows.len());
            return Err(self.diagnostic(number, &cause));
        }
        let bonuses = self.grid(BONUS, bricks.end)?;
        Ok(Some(LevelLines { start, names, grids: [bricks, bonuses] }))
    }

    /// Skips past the next `Level:`. Earlier text is a comment, unless it looks like part of a
    /// grid.
    fn find_level(&mut self) -> Result<Option<Line<'a>>, Diagnostic> {
        let mut stray_row = None;
        for (number, text) in self.lines.by_ref() {
            if is(LEVEL, text) {
                let cause = format!("its `{BONUS}:` grid has more than {ROWS} rows");
                return stray_row
                    .map_or(Ok(Some((number, text))), |row| Err(self.diagnostic(row, &cause)));
            } else if is_keyword(text) {
                return Err(Diagnostic::new(
                    number,
                    format!("no `{LEVEL}:` line begins this level"),
                ));
            } else if self.levels > 0 && looks_like_a_row(text) {
                stray_row.get_or_insert(number);
            }
        }
        match self.levels {
            0 => Err(Diagnostic::new(1, "no `Level:` line: this is not a level set in plain text")),
            _ => Ok(None),
        }
    }

    /// The author and the title. In their proper places they may say anything, even `Bricks:`.
    fn names(&mut self, start: usize) -> Result<[Option<Line<'a>>; 2], Diagnostic> {
        let in_place = self.lines.clone().nth(2).is_some_and(|(_, text)| is(BRICKS, text));
        let mut names = [None; 2];
        for name in &mut names {
            if !in_place {
                self.skip_blanks();
            }
            *name = self.lines.next_if(|(_, text)| in_place || !is_keyword(text));
        }
        match self.skip_blanks().copied() {
            Some((number, text)) if !is(BRICKS, text) => {
                Err(self.diagnostic(number, "expected `Bricks:` after the author and the title"))
            }
            Some(_) => Ok(names),
            None => Err(self.diagnostic(start, "the file ends before `Bricks:`")),
        }
    }

    /// The rows under the next line, which is `keyword`.
    fn grid(&mut self, keyword: &str, previous_line: usize) -> Result<GridLines<'a>, Diagnostic> {
        let Some(heading @ (first, _)) = self.lines.next() else {
            return Err(
                self.diagnostic(previous_line, &format!("the file ends before `{keyword}:`"))
            );
        };
        let body = self.lines.clone().take_while(|(_, text)| !is_keyword(text));
        // Blank lines are spacing if the grid is whole without them, or too long with them.
        // Otherwise they are empty rows.
        let written = body.clone().filter(|(_, text)| !text.trim().is_empty());
        let mut rows: Vec<Line> = written.take(ROWS).collect();
        let found = rows.len();
        if found < ROWS && rows.last().is_none_or(|(last, _)| *last <= first + ROWS) {
            rows = body.take(ROWS).collect();
        }
        // With no keyword after it, a short grid may be the end of a file that was cut off.
        if rows.len() < ROWS && !self.lines.clone().any(|(_, text)| is_keyword(text)) {
            let cause = format!("`{keyword}:` has {found} rows, and needs {ROWS}");
            return Err(self.diagnostic(first, &cause));
        }
        let end = rows.last().map_or(first, |(last, _)| *last);
        while self.lines.next_if(|(number, _)| *number <= end).is_some() {}
        Ok(GridLines { heading, rows, end })
    }

    fn skip_blanks(&mut self) -> Option<&Line<'a>> {
        while self.lines.next_if(|(_, text)| text.trim().is_empty()).is_some() {}
        self.lines.peek()
    }

    fn diagnostic(&self, line: usize, cause: &str) -> Diagnostic {
        Diagnostic::new(line, format!("level {}: {cause}", self.levels))
    }
}

/// A row from its first cell on. Spaces are empty cells, except before a row that is whole without
/// them.
pub fn unindented(row: &str) -> &str {
    if row.trim().chars().nth(COLUMNS - 1).is_some() { row.trim() } else { row }
}

/// The cells of a row.
pub fn characters(row: &str) -> impl Iterator<Item = char> {
    unindented(row).chars().chain(std::iter::repeat('.')).take(COLUMNS)
}

fn looks_like_a_row(text: &str) -> bool {
    let text = text.trim();
    text.len() == COLUMNS && text.chars().all(|c| c == '.' || Bonus::of(c).is_some())
}

fn is(keyword: &str, text: &str) -> bool {
    text.trim_start().split_at_checked(keyword.len()).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case(keyword) && rest.trim_start().starts_with(':')
    })
}

fn is_keyword(text: &str) -> bool {
    [LEVEL, BRICKS, BONUS].iter().any(|keyword| is(keyword, text))
}
