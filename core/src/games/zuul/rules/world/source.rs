//! Splits a world's file into statements and words.

use std::borrow::Cow;

/// The error is a message for the world's author.
pub type ReadResult<T = ()> = Result<T, String>;

/// One line of a file, with those that continue it.
#[derive(Debug)]
pub struct Statement<'a> {
    pub line: usize,
    pub keyword: Cow<'a, str>,
    rest: Cow<'a, str>,
}

impl Statement<'_> {
    pub fn words(&self) -> Words<'_> {
        Words(&self.rest)
    }
}

pub fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let text = text.trim_start_matches('\u{feff}');
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    for (line, text) in (1..).zip(lines.map(str::trim)) {
        match (text.strip_prefix('+'), statements.last_mut()) {
            _ if text.is_empty() || text.starts_with('#') => {}
            (Some(more), Some(last)) => last.rest.to_mut().extend([" ", more]),
            _ => {
                let (keyword, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
                statements.push(Statement { line, keyword: lower(keyword), rest: rest.into() });
            }
        }
    }
    statements
}

/// A hash of the statements that ignores spacing and case.
pub fn fingerprint<'a>(statements: impl Iterator<Item = &'a Statement<'a>>) -> u32 {
    let mut letters = Vec::new();
    for statement in statements {
        letters.extend(statement.keyword.bytes());
        letters.extend(statement.rest.bytes().filter(|byte| !byte.is_ascii_whitespace()));
        letters.push(b'\n');
    }
    letters.make_ascii_lowercase();
    crc32fast::hash(&letters)
}

pub fn lower(word: &str) -> Cow<'_, str> {
    let is_plain = word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
    if is_plain { word.into() } else { word.to_lowercase().into() }
}

/// The part of a statement that is still to be read.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    /// The next word, verbatim. `what` describes it for the error message.
    pub fn word(&mut self, what: &str) -> ReadResult<&'a str> {
        self.next().ok_or_else(|| format!("{what} is missing"))
    }

    /// The next word's alternatives, which slashes set apart, in lower case.
    pub fn choices(&mut self, what: &str) -> ReadResult<Vec<String>> {
        let word = self.word(what)?;
        let choices: Vec<String> = word.split('/').map(str::to_lowercase).collect();
        let whole = choices.iter().all(|choice| !choice.is_empty());
        whole.then_some(choices).ok_or_else(|| format!("`{word}` has a stray slash"))
    }

    pub fn number<T: std::str::FromStr>(&mut self, what: &str) -> ReadResult<T> {
        let word = self.word(what)?;
        word.parse().map_err(|_| format!("`{word}` will not do as {what}: use a whole number"))
    }

    /// Skips the next word if it is `wanted`.
    pub fn passes(&mut self, wanted: &str) -> bool {
        let mut after = *self;
        let found = after.next().is_some_and(|word| word.eq_ignore_ascii_case(wanted));
        if found {
            *self = after;
        }
        found
    }

    /// What comes before the word `divider`, and what comes after it if it is there.
    pub fn divided(self, divider: &str) -> (Self, Option<Self>) {
        let mut rest = self;
        while !rest.is_empty() {
            let before = Self(&self.0[..self.0.len() - rest.0.len()]);
            if rest.passes(divider) {
                return (before, Some(rest));
            }
            rest.next();
        }
        (self, None)
    }

    /// What comes before the first colon, and the text after it.
    pub fn head_and_text(self) -> (Self, String) {
        let (head, text) = self.0.split_once(':').unwrap_or((self.0, ""));
        (Self(head), Self(text).text())
    }

    /// The parts between commas.
    pub fn clauses(self) -> impl Iterator<Item = Self> {
        self.0.split(',').map(Self)
    }

    /// All the rest, singly spaced.
    pub fn text(self) -> String {
        let mut text = String::with_capacity(self.0.len());
        text.extend(self.0.split_whitespace().flat_map(|word| [word, " "]));
        text.pop();
        text
    }

    pub fn is_empty(self) -> bool {
        self.0.trim_start().is_empty()
    }

    pub fn end(mut self) -> ReadResult {
        self.next().map_or(Ok(()), |word| Err(format!("`{word}` is one word too many")))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}
