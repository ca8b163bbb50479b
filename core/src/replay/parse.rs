//! Reads the text of a replay.

use std::str::FromStr;

use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Content, Setup};
use crate::input::{Action, FULL_STRENGTH, Key, Point, Pointer, Press};
use crate::text;
use crate::time::ticks;

/// The format version that is written, and the newest that is read.
pub const VERSION: u32 = 1;
/// A checksum must come at least this often.
pub(super) const MAX_TICKS_UNCHECKED: u32 = ticks(5.0);
/// As much of a line as a message quotes.
const QUOTED_COLUMNS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReplayOp {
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
    pub op: ReplayOp,
}

/// A recorded game: its setup and its inputs.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What the game started from.
    pub setup: Setup,
    pub(super) entries: Vec<Entry>,
}

/// The unread rest of a line.
struct Tokens<'a> {
    line: usize,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    fn diagnostic(&self, message: impl AsRef<str>) -> Diagnostic {
        Diagnostic::new(self.line, message)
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
    ) -> Result<T, Diagnostic> {
        let word = self.word();
        read(&word.to_ascii_lowercase()).ok_or_else(|| match word {
            "" => self.diagnostic(format!("the line ends where {wanted} should be")),
            _ => self
                .diagnostic(format!("`{}` is not {wanted}", text::truncate(word, QUOTED_COLUMNS))),
        })
    }

    fn keyword(&mut self, keyword: &str) -> Result<(), Diagnostic> {
        self.read(&format!("`{keyword}`"), |word| (word == keyword).then_some(()))
    }

    fn number<T: FromStr>(&mut self) -> Result<T, Diagnostic> {
        self.read("a whole number that fits here", |word| word.parse().ok())
    }

    fn version(&mut self) -> Result<u32, Diagnostic> {
        self.read("a version", |word| word.parse().ok().filter(|&version| version > 0))
    }

    fn point(&mut self) -> Result<Point, Diagnostic> {
        let point = Point { x: self.number()?, y: self.number()? };
        let inside = Point::from(crate::geometry::Vec2::from(point)) == point;
        if inside { Ok(point) } else { Err(self.diagnostic("this place is outside the field")) }
    }

    fn quoted<T: serde::de::DeserializeOwned>(&mut self) -> Result<T, Diagnostic> {
        serde_json::from_str(std::mem::take(&mut self.rest))
            .map_err(|_| self.diagnostic("the text in quotes is damaged"))
    }

    fn end(&mut self) -> Result<(), Diagnostic> {
        self.read("expected here", |word| word.is_empty().then_some(()))
    }
}

impl Replay {
    /// Reads a replay without playing it.
    pub(super) fn parse(text: &str, cabinets: &[&'static Cabinet]) -> Result<Self, Diagnostic> {
        let cut_short = || Diagnostic::new(text.lines().count().max(1), "the replay is cut short");
        let mut lines = (text.lines().zip(1..))
            .map(|(rest, line)| Tokens { line, rest: rest.trim() })
            .filter(|tokens| !tokens.rest.is_empty() && !tokens.rest.starts_with('#'))
            .peekable();
        let mut next = || lines.next().ok_or_else(cut_short);
        read_version(next()?)?;
        let mut setup = read_game(next()?, next()?, cabinets)?;
        let mut file_text = String::new();
        let is_entry =
            |tokens: &Tokens| tokens.rest.starts_with(|first: char| first.is_ascii_digit());
        while let Some(tokens) = lines.next_if(|tokens| !is_entry(tokens)) {
            read_setting(tokens, &mut setup, &mut file_text)?;
        }
        if let Some(content) = &mut setup.content {
            content.text = file_text.into();
        }

        let mut entries: Vec<Entry> = Vec::new();
        let mut checked = 0;
        while let Some(mut tokens) = lines.next() {
            let entry = read_entry(&mut tokens, setup.cabinet).map_err(|diagnostic| {
                let broken_off = lines.peek().is_none() && !text.ends_with('\n');
                if broken_off { cut_short() } else { diagnostic }
            })?;
            let previous = entries.last();
            if matches!(previous, Some(Entry { op: ReplayOp::End(_), .. })) {
                return Err(tokens.diagnostic("nothing may follow `end`"));
            } else if previous.is_some_and(|previous| entry.tick < previous.tick) {
                return Err(tokens.diagnostic("time runs backwards here"));
            } else if entry.tick - checked > MAX_TICKS_UNCHECKED {
                return Err(tokens.diagnostic("a `check` is missing"));
            }
            if matches!(entry.op, ReplayOp::Check(_)) {
                checked = entry.tick;
            }
            entries.push(entry);
        }
        let ended = matches!(entries.last(), Some(Entry { op: ReplayOp::End(_), .. }));
        if ended { Ok(Self { setup, entries }) } else { Err(cut_short()) }
    }
}

fn read_version(mut tokens: Tokens) -> Result<(), Diagnostic> {
    (tokens.keyword("dotcade").and_then(|()| tokens.keyword("replay")))
        .map_err(|_| tokens.diagnostic("this is not a Dotcade replay"))?;
    match tokens.version()? {
        VERSION => tokens.end(),
        newer => Err(tokens.diagnostic(format!(
            "this replay is from a newer Dotcade (format {newer}; this one reads {VERSION})"
        ))),
    }
}

fn read_game(
    mut game: Tokens,
    mut rules: Tokens,
    cabinets: &[&'static Cabinet],
) -> Result<Setup, Diagnostic> {
    game.keyword("game")?;
    let known = |id: &str| cabinets.iter().copied().find(|cabinet| cabinet.id == id);
    let cabinet = game.read("a game of this Dotcade", known)?;
    game.end()?;
    rules.keyword("rules")?;
    let version = rules.version()?;
    if version > cabinet.rules {
        return Err(
            rules.diagnostic(format!("this replay is from a newer version of {}", cabinet.name))
        );
    }
    rules.end()?;
    Ok(Setup { rules: version, ..Setup::new(cabinet, 0) })
}

fn read_setting(
    mut tokens: Tokens,
    setup: &mut Setup,
    file_text: &mut String,
) -> Result<(), Diagnostic> {
    match &*tokens.word().to_ascii_lowercase() {
        "mode" => {
            let mode = tokens.read("a mode of this game", |id| setup.cabinet.mode(id))?;
            *setup = setup.clone().in_mode(mode);
        }
        "seed" => setup.seed = tokens.number()?,
        "difficulty" => {
            setup.difficulty = Some(tokens.read("a difficulty", |id| setup.mode.difficulty(id))?);
        }
        "note" => drop(setup.notes.insert(tokens.word().to_ascii_lowercase(), tokens.quoted()?)),
        "resume" => setup.saved_state = Some(tokens.quoted()?),
        "file" => {
            let name = text::printable(&tokens.quoted::<String>()?);
            setup.content = Some(Content { name, text: "".into() });
        }
        "text" => file_text.push_str(&tokens.quoted::<String>()?),
        _ => return Err(tokens.diagnostic("this is neither a setting nor a tick's input")),
    }
    tokens.end()
}

fn read_entry(tokens: &mut Tokens, cabinet: &Cabinet) -> Result<Entry, Diagnostic> {
    let action = |tokens: &mut Tokens| {
        let mut actions = cabinet.controls.iter().map(|control| control.action);
        tokens.read("an action of this game", |name| actions.find(|action| action.0 == name))
    };
    let checksum = |tokens: &mut Tokens| {
        tokens.read("a checksum", |hex| {
            if hex.len() == 8 { u32::from_str_radix(hex, 16).ok() } else { None }
        })
    };
    let strength =
        |word: &str| word.parse().ok().filter(|n| (-FULL_STRENGTH..=FULL_STRENGTH).contains(n));
    let tick = tokens.number()?;
    let op = match &*tokens.word().to_ascii_lowercase() {
        "ready" => ReplayOp::CountDown(true),
        "go" => ReplayOp::CountDown(false),
        "hold" => {
            ReplayOp::Hold(action(tokens)?, tokens.read("a strength from -100 to 100", strength)?)
        }
        "drag" => ReplayOp::Point(Some(Pointer { at: tokens.point()?, held: true })),
        "hover" => ReplayOp::Point(Some(Pointer { at: tokens.point()?, held: false })),
        "lift" => ReplayOp::Point(None),
        "press" => ReplayOp::Press(Press::Action(action(tokens)?)),
        "click" => ReplayOp::Press(Press::Click(tokens.point()?)),
        "type" => ReplayOp::Press(Press::Typed(tokens.quoted()?)),
        "key" => ReplayOp::Press(Press::Edit(tokens.read("a key", Key::named)?)),
        "check" => ReplayOp::Check(checksum(tokens)?),
        "end" => ReplayOp::End(checksum(tokens)?),
        _ => return Err(tokens.diagnostic("this is not an input that a replay can hold")),
    };
    tokens.end().map(|()| Entry { line: tokens.line, tick, op })
}
