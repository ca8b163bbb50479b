//! Reads the level-set format of LBreakout2 and LBreakoutHD, which `docs/level-sets.md` describes.

use std::iter::Peekable;

use crate::diagnostic::Diagnostic;
use crate::games::breakout::rules::bonus::Bonus;
use crate::games::breakout::rules::{Brick, Layout, Level};
use crate::text;

pub const COLUMNS: usize = Layout::Tall.columns();
pub const ROWS: usize = 18;
const MAX_LEVELS: usize = 10_000;
const MAX_NAME_CHARACTERS: usize = 31;

const LEVEL: &str = "Level";
const BRICKS: &str = "Bricks";
const BONUS: &str = "Bonus";

/// A line's number, counting from one, and its text.
type Line<'a> = (usize, &'a str);

/// Parses a set lazily. An error ends the iteration, and a set with no level is an error.
pub fn read(text: &str) -> impl Iterator<Item = Result<Level, Diagnostic>> {
    read_with_offsets(text).map(|read| read.map(|(_, level)| level))
}

/// The same, with the byte offset of each level's first line.
pub fn read_with_offsets(text: &str) -> impl Iterator<Item = Result<(usize, Level), Diagnostic>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    // Files that were joined end to end may each have begun with a byte-order mark.
    let lines = text.split_terminator(ending).map(|line| line.trim_start_matches('\u{feff}'));
    let mut reader =
        Some(Reader { lines: (1..).zip(lines).peekable(), levels: 0, first_line: text });
    std::iter::from_fn(move || {
        let level = reader.as_mut()?.level().transpose()?;
        let offset = reader.as_ref()?.first_line.as_ptr().addr() - text.as_ptr().addr();
        if level.is_err() {
            reader = None;
        }
        Some(level.map(|level| (offset, level)))
    })
}

struct Reader<'a, Lines: Iterator> {
    lines: Peekable<Lines>,
    /// How many levels have been begun.
    levels: usize,
    /// The first line of the latest level.
    first_line: &'a str,
}

impl<'a, Lines: Iterator<Item = Line<'a>> + Clone> Reader<'a, Lines> {
    fn level(&mut self) -> Result<Option<Level>, Diagnostic> {
        let Some(start) = self.find_level()? else { return Ok(None) };
        self.levels += 1;
        if self.levels > MAX_LEVELS {
            return Err(Diagnostic::new(start, "a set may have at most 10,000 levels"));
        }
        let [author, title] = self.names(start)?;
        let (bricks, last_row) = self.grid(BRICKS, start, Brick::of)?;
        if let Some(&(number, _)) = self.skip_blanks().filter(|(_, text)| !is(BONUS, text)) {
            let cause = format!("expected `{BONUS}:` after {ROWS} rows of bricks");
            return Err(self.diagnostic(number, &cause));
        }
        let (bonuses, _) = self.grid(BONUS, last_row, Bonus::of)?;
        Ok(Some(Level { title, author, layout: Layout::Tall, bricks, bonuses }))
    }

    /// Skips past the next `Level:`. Earlier text is a comment, unless it looks like part of a
    /// grid.
    fn find_level(&mut self) -> Result<Option<usize>, Diagnostic> {
        let mut stray_row = None;
        for (number, text) in self.lines.by_ref() {
            if is(LEVEL, text) {
                self.first_line = text;
                let cause = format!("its `{BONUS}:` grid has more than {ROWS} rows");
                return stray_row.map_or(Ok(Some(number)), |row| Err(self.diagnostic(row, &cause)));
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
    fn names(&mut self, start: usize) -> Result<[String; 2], Diagnostic> {
        let in_place = self.lines.clone().nth(2).is_some_and(|(_, text)| is(BRICKS, text));
        let mut names = [String::new(), String::new()];
        for name in &mut names {
            if !in_place {
                self.skip_blanks();
            }
            if let Some((_, text)) = self.lines.next_if(|(_, text)| in_place || !is_keyword(text)) {
                let printable = text.trim().chars().filter(|&c| text::is_printable(c));
                *name = printable.take(MAX_NAME_CHARACTERS).collect();
            }
        }
        match self.skip_blanks().copied() {
            Some((number, text)) if !is(BRICKS, text) => {
                Err(self.diagnostic(number, "expected `Bricks:` after the author and the title"))
            }
            Some(_) => Ok(names),
            None => Err(self.diagnostic(start, "the file ends before `Bricks:`")),
        }
    }

    /// The cells under the next line, which is `keyword`, and the number of their last line.
    fn grid<T>(
        &mut self,
        keyword: &str,
        previous_line: usize,
        cell: impl Fn(char) -> Option<T>,
    ) -> Result<(Vec<Option<T>>, usize), Diagnostic> {
        let Some((heading, _)) = self.lines.next() else {
            return Err(
                self.diagnostic(previous_line, &format!("the file ends before `{keyword}:`"))
            );
        };
        let body = self.lines.clone().take_while(|(_, text)| !is_keyword(text));
        // Blank lines are spacing if the grid is whole without them, and empty rows otherwise.
        let written = body.clone().filter(|(_, text)| !text.trim().is_empty());
        let mut rows: Vec<Line> = written.take(ROWS).collect();
        if let found @ ..ROWS = rows.len() {
            let last_written = rows.last().map_or(heading, |(number, _)| *number);
            rows = body.take(ROWS).collect();
            if rows.len() < ROWS || last_written > heading + ROWS {
                let cause = format!("`{keyword}:` has {found} rows, and needs {ROWS}");
                return Err(self.diagnostic(heading, &cause));
            }
        }
        let (last, _) = rows[ROWS - 1];
        self.lines.nth(last - heading - 1);
        Ok((rows.iter().flat_map(|(_, text)| characters(text)).map(cell).collect(), last))
    }

    fn skip_blanks(&mut self) -> Option<&Line<'a>> {
        while self.lines.next_if(|(_, text)| text.trim().is_empty()).is_some() {}
        self.lines.peek()
    }

    fn diagnostic(&self, line: usize, cause: &str) -> Diagnostic {
        Diagnostic::new(line, format!("level {}: {cause}", self.levels))
    }
}

/// The cells of a row. Spaces are empty cells, except before a row that is whole without them.
fn characters(row: &str) -> impl Iterator<Item = char> {
    let whole = row.trim().chars().nth(COLUMNS - 1).is_some();
    let row = if whole { row.trim() } else { row };
    row.chars().chain(std::iter::repeat('.')).take(COLUMNS)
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
