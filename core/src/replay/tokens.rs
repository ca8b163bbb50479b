//! Splits a replay or a journal into lines and words.

use std::borrow::Cow;
use std::str::FromStr;

use crate::diagnostic::Diagnostic;
use crate::input::Point;
use crate::text;

/// As much of a line as a message quotes.
const QUOTED_COLUMNS: usize = 24;

/// The lines of `text` that are neither blank nor comments.
pub fn lines(text: &str) -> impl Iterator<Item = Tokens<'_>> {
    let mut position = LinePosition::start(text);
    std::iter::from_fn(move || position.next(text))
}

/// A place between two lines of a text.
#[derive(Clone, Copy, Debug)]
pub struct LinePosition {
    offset: usize,
    lines_read: usize,
    ending: char,
}

impl LinePosition {
    fn start(text: &str) -> Self {
        Self { offset: 0, lines_read: 0, ending: line_ending(text) }
    }

    /// The place before the first line of `text` that is a tick's.
    pub fn of_first_entry(text: &str) -> Option<Self> {
        let mut position = Self::start(text);
        loop {
            let before = position;
            if position.next(text)?.is_entry() {
                return Some(before);
            }
        }
    }

    /// Moves past the next line of `text` that is neither blank nor a comment, and returns it.
    pub fn next<'a>(&mut self, text: &'a str) -> Option<Tokens<'a>> {
        text[self.offset..].split_inclusive(self.ending).find_map(|line| {
            (self.offset, self.lines_read) = (self.offset + line.len(), self.lines_read + 1);
            let rest = line.trim();
            (!rest.is_empty() && !rest.starts_with('#'))
                .then_some(Tokens { line: self.lines_read, rest })
        })
    }
}

/// The error for a text that ends too soon.
pub fn cut_short(text: &str) -> Diagnostic {
    Diagnostic::new(
        text.split_terminator(line_ending(text)).count().max(1),
        "the replay is cut short",
    )
}

fn line_ending(text: &str) -> char {
    if text.contains('\n') { '\n' } else { '\r' }
}

fn lower_case(word: &str) -> Cow<'_, str> {
    if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_ascii_lowercase().into()
    } else {
        word.into()
    }
}

/// The unread rest of a line.
pub struct Tokens<'a> {
    pub line: usize,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn diagnostic(&self, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic::new(self.line, message)
    }

    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether the line is a tick's, and not part of the header.
    pub fn is_entry(&self) -> bool {
        self.rest.starts_with(|first: char| first.is_ascii_digit())
    }

    pub fn lower_case_word(&mut self) -> Cow<'a, str> {
        lower_case(self.word())
    }

    pub fn checksum(&mut self) -> Result<u32, Diagnostic> {
        self.read("a checksum", |hex| {
            if hex.len() == 8 { u32::from_str_radix(hex, 16).ok() } else { None }
        })
    }

    fn word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        word
    }

    /// The next word as `read` understands it, in lower case.
    pub fn read<T>(
        &mut self,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Diagnostic> {
        let word = self.word();
        read(&lower_case(word)).ok_or_else(|| match word {
            "" => self.diagnostic(format!("the line ends where {wanted} should be")),
            _ => self
                .diagnostic(format!("`{}` is not {wanted}", text::truncate(word, QUOTED_COLUMNS))),
        })
    }

    pub fn keyword(&mut self, keyword: &str) -> Result<(), Diagnostic> {
        self.read(&format!("`{keyword}`"), |word| (word == keyword).then_some(()))
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, Diagnostic> {
        self.read("a whole number that fits here", |word| word.parse().ok())
    }

    pub fn version(&mut self) -> Result<u32, Diagnostic> {
        self.read("a version", |word| word.parse().ok().filter(|&version| version > 0))
    }

    pub fn point(&mut self) -> Result<Point, Diagnostic> {
        let point = Point { x: self.number()?, y: self.number()? };
        let inside = Point::from(crate::geometry::Vec2::from(point)) == point;
        if inside { Ok(point) } else { Err(self.diagnostic("this place is outside the field")) }
    }

    pub fn quoted<T: serde::de::DeserializeOwned>(&mut self) -> Result<T, Diagnostic> {
        serde_json::from_slice(std::mem::take(&mut self.rest).as_bytes())
            .map_err(|_| self.diagnostic("the text in quotes is damaged"))
    }

    pub fn end(&mut self) -> Result<(), Diagnostic> {
        self.read("expected here", |word| word.is_empty().then_some(()))
    }
}
