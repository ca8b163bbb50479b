//! Reads the text of a replay.

use std::str::FromStr;

use crate::game::{Cabinet, Content, Setup};
use crate::input::{Action, FULL_STRENGTH, Key, Point, Pointer, Press};
use crate::time::ticks;
use crate::words::{self, Problem};

/// The version of the format that is written, and the newest that is read.
pub const VERSION: u32 = 1;
/// A checksum must come at least this often.
pub(super) const MAX_TICKS_UNCHECKED: u32 = ticks(5.0);
/// As much of a line as a message quotes.
const QUOTED_COLUMNS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    CountDown(bool),
    Hold(Action, i8),
    Point(Option<Pointer>),
    Press(Press),
    Check(u32),
    End(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub line: usize,
    pub tick: u32,
    pub deed: Deed,
}

/// A game that was written down.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    pub(super) entries: Vec<Entry>,
}

/// What is left of a line.
struct Words<'a> {
    line: usize,
    rest: &'a str,
}

impl<'a> Words<'a> {
    fn problem(&self, cause: impl AsRef<str>) -> Problem {
        Problem::new(self.line, cause)
    }

    fn word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        word
    }

    /// The next word as `read` understands it, in lower case.
    fn read<T>(
        &mut self,
        wanted: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, Problem> {
        let word = self.word();
        read(&word.to_ascii_lowercase()).ok_or_else(|| match word {
            "" => self.problem(format!("the line ends where {wanted} should be")),
            _ => {
                self.problem(format!("`{}` is not {wanted}", words::clipped(word, QUOTED_COLUMNS)))
            }
        })
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Problem> {
        self.read(&format!("`{keyword}`"), |word| (word == keyword).then_some(()))
    }

    fn number<T: FromStr>(&mut self) -> Result<T, Problem> {
        self.read("a whole number that fits here", |word| word.parse().ok())
    }

    fn point(&mut self) -> Result<Point, Problem> {
        let point = Point { x: self.number()?, y: self.number()? };
        let inside = Point::from(crate::geometry::Vec2::from(point)) == point;
        inside.then_some(point).ok_or_else(|| self.problem("this place is outside the field"))
    }

    fn quoted<T: serde::de::DeserializeOwned>(&mut self) -> Result<T, Problem> {
        serde_json::from_str(std::mem::take(&mut self.rest))
            .map_err(|_| self.problem("the text in quotes is damaged"))
    }

    fn end(&mut self) -> Result<(), Problem> {
        self.read("expected here", |word| word.is_empty().then_some(()))
    }
}

impl Replay {
    /// Reads a replay without playing it.
    pub(super) fn parse(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Problem> {
        let cut_short = || Problem::new(text.lines().count().max(1), "the replay is cut short");
        let mut lines = (text.lines().zip(1..))
            .map(|(rest, line)| Words { line, rest: rest.trim() })
            .filter(|words| !words.rest.is_empty() && !words.rest.starts_with('#'))
            .peekable();
        let mut next = || lines.next().ok_or_else(cut_short);
        read_version(next()?)?;
        let mut setup = Setup::new(read_game(next()?, next()?, cabinets)?, 0);
        let mut file_text = String::new();
        let is_entry = |words: &Words| words.rest.starts_with(|first: char| first.is_ascii_digit());
        while let Some(words) = lines.next_if(|words| !is_entry(words)) {
            read_setting(words, &mut setup, &mut file_text)?;
        }
        if let Some(content) = &mut setup.content {
            content.text = file_text.into();
        }

        let mut entries: Vec<Entry> = Vec::new();
        let mut checked = 0;
        while let Some(mut words) = lines.next() {
            let entry = read_entry(&mut words, setup.cabinet).map_err(|problem| {
                let broken_off = lines.peek().is_none() && !text.ends_with('\n');
                if broken_off { cut_short() } else { problem }
            })?;
            match entries.last() {
                Some(Entry { deed: Deed::End(_), .. }) => Err("nothing may follow `end`"),
                Some(last) if entry.tick < last.tick => Err("time runs backwards here"),
                _ if entry.tick - checked > MAX_TICKS_UNCHECKED => Err("a `check` is missing"),
                _ => Ok(()),
            }
            .map_err(|cause| words.problem(cause))?;
            if matches!(entry.deed, Deed::Check(_)) {
                checked = entry.tick;
            }
            entries.push(entry);
        }
        let ended = matches!(entries.last(), Some(Entry { deed: Deed::End(_), .. }));
        ended.then_some(Self { setup, entries }).ok_or_else(cut_short)
    }
}

fn read_version(mut words: Words) -> Result<(), Problem> {
    (words.keyword("dotcade").and_then(|()| words.keyword("replay")))
        .map_err(|_| words.problem("this is not a Dotcade replay"))?;
    match words.read("a version", |word| word.parse().ok().filter(|&version: &u32| version > 0))? {
        VERSION => words.end(),
        newer => Err(words.problem(format!(
            "this replay is from a newer Dotcade (format {newer}; this one reads {VERSION})"
        ))),
    }
}

fn read_game(
    mut game: Words,
    mut rules: Words,
    cabinets: &[&'static Cabinet],
) -> Result<&'static Cabinet, Problem> {
    game.keyword("game")?;
    let known = |id: &str| cabinets.iter().copied().find(|cabinet| cabinet.id == id);
    let cabinet = game.read("a game of this Dotcade", known)?;
    game.end()?;
    rules.keyword("rules")?;
    let version: u32 = rules.number()?;
    if version != cabinet.rules {
        let age = if version > cabinet.rules { "a newer" } else { "an older" };
        return Err(rules.problem(format!("this replay is from {age} version of {}", cabinet.name)));
    }
    rules.end().map(|()| cabinet)
}

fn read_setting(
    mut words: Words,
    setup: &mut Setup,
    file_text: &mut String,
) -> Result<(), Problem> {
    match &*words.word().to_ascii_lowercase() {
        "mode" => setup.mode = words.read("a mode of this game", |id| setup.cabinet.mode(id))?,
        "seed" => setup.seed = words.number()?,
        "difficulty" => {
            setup.difficulty = Some(words.read("a difficulty", |id| setup.mode.difficulty(id))?);
        }
        "note" => drop(setup.notes.insert(words.word().to_ascii_lowercase(), words.quoted()?)),
        "resume" => setup.resumed = Some(words.quoted()?),
        "file" => {
            let name = words::printable(&words.quoted::<String>()?);
            setup.content = Some(Content { name, text: "".into() });
        }
        "text" => file_text.push_str(&words.quoted::<String>()?),
        _ => return Err(words.problem("this is neither a setting nor a tick's input")),
    }
    words.end()
}

fn read_entry(words: &mut Words, cabinet: &Cabinet) -> Result<Entry, Problem> {
    let action = |words: &mut Words| {
        let mut actions = cabinet.controls.iter().map(|control| control.action);
        words.read("an action of this game", |name| actions.find(|action| action.0 == name))
    };
    let checksum = |words: &mut Words| {
        words.read("a checksum", |hex| u32::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 8))
    };
    let strength =
        |word: &str| word.parse().ok().filter(|n| (-FULL_STRENGTH..=FULL_STRENGTH).contains(n));
    let tick = words.number()?;
    let deed = match &*words.word().to_ascii_lowercase() {
        "ready" => Deed::CountDown(true),
        "go" => Deed::CountDown(false),
        "hold" => Deed::Hold(action(words)?, words.read("a strength from -100 to 100", strength)?),
        "drag" => Deed::Point(Some(Pointer { at: words.point()?, held: true })),
        "hover" => Deed::Point(Some(Pointer { at: words.point()?, held: false })),
        "lift" => Deed::Point(None),
        "press" => Deed::Press(Press::Action(action(words)?)),
        "click" => Deed::Press(Press::Click(words.point()?)),
        "type" => Deed::Press(Press::Typed(words.quoted()?)),
        "key" => Deed::Press(Press::Edit(words.read("a key", Key::named)?)),
        "check" => Deed::Check(checksum(words)?),
        "end" => Deed::End(checksum(words)?),
        _ => return Err(words.problem("this is not an input that a replay can hold")),
    };
    words.end().map(|()| Entry { line: words.line, tick, deed })
}
