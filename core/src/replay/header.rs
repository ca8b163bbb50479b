//! The lines before the first tick, which hold a game's [`Setup`].

use std::iter::Peekable;

use super::tokens::Tokens;
use crate::diagnostic::Diagnostic;
use crate::game::{Cabinet, Content, Setup, Start};
use crate::scores::Score;
use crate::text;

/// The version of both formats that is written, and the newest that is read.
const VERSION: u32 = 1;
/// The lines that every header starts with, up to the seed.
const OPENING_LINES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// It holds the whole of any file that the game was played on.
    Replay,
    /// It holds only the hash of such a file.
    Journal,
}

impl Format {
    fn name(self) -> &'static str {
        match self {
            Self::Replay => "replay",
            Self::Journal => "journal",
        }
    }
}

/// Who played a game, and when. Either may be unknown, and then is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    /// The player's name.
    pub player: String,
    /// The day that it ended, as `2027-01-31`.
    pub date: String,
}

impl Credit {
    /// The player and the date of `score`.
    pub fn of(score: &Score) -> Self {
        Self { player: score.name.clone(), date: score.date.clone() }
    }
}

/// `replay`, as this program wrote it, with `credit` in place of any that it has.
pub fn with_credit(replay: &str, credit: &Credit) -> String {
    let (header, entries) = replay.split_once("\n\n").unwrap_or((replay, ""));
    let fields = [("player ", &credit.player), ("date ", &credit.date)];
    let is_credit = |line: &str| fields.iter().any(|(keyword, _)| line.starts_with(keyword));
    let mut lines: Vec<String> =
        header.lines().filter(|line| !is_credit(line)).map(String::from).collect();
    let known = fields.iter().filter(|(_, value)| !value.is_empty());
    let place = lines.len().min(OPENING_LINES);
    lines.splice(place..place, known.map(|(keyword, value)| format!("{keyword}{}", quoted(value))));
    format!("{}\n\n{entries}", lines.join("\n"))
}

pub struct Header {
    pub setup: Setup,
    pub credit: Credit,
    /// In a journal, the hash of the text that the setup's content lacks.
    pub content_hash: Option<u128>,
}

/// `content_hash` takes the place of the content's text.
pub fn write(format: Format, setup: &Setup, content_hash: Option<u128>) -> String {
    let mut lines = vec![
        format!("dotcade {} {VERSION}", format.name()),
        format!("game {}", setup.cabinet.id),
        format!("rules {}", setup.rules),
        format!("mode {}", setup.mode.id),
        format!("seed {}", setup.seed),
    ];
    lines.extend(setup.difficulty.map(|difficulty| format!("difficulty {}", difficulty.id)));
    if !setup.speed.is_full() {
        lines.push(format!("speed {}", setup.speed.percent()));
    }
    lines.extend(setup.day.map(|day| format!("daily {day}")));
    if !setup.start.is_full_run() {
        let keyword = if setup.start.is_practice { "practice" } else { "level" };
        lines.push(format!("{keyword} {}", setup.start.level + 1));
    }
    // The short lines come first, so that a journal can be listed from its first bytes.
    if let Some(content) = &setup.content {
        lines.push(format!("file {}", quoted(&content.name)));
        match content_hash {
            Some(hash) => lines.push(format!("hash {hash:032x}")),
            None => lines.extend(
                content.text.split_inclusive('\n').map(|line| format!("text {}", quoted(line))),
            ),
        }
    }
    lines.extend(setup.notes.iter().map(|(key, value)| format!("note {key} {}", quoted(value))));
    lines.extend(setup.saved_state.iter().map(|state| format!("resume {}", quoted(state))));
    lines.join("\n") + "\n\n"
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Reads up to the first tick. Returns `None` if the lines run out before the game is named.
pub fn read<'a>(
    format: Format,
    lines: &mut Peekable<impl Iterator<Item = Tokens<'a>>>,
    cabinets: &[&'static Cabinet],
) -> Result<Option<Header>, Diagnostic> {
    let Some(first) = lines.next() else { return Ok(None) };
    read_version(format, first)?;
    let (Some(game), Some(rules)) = (lines.next(), lines.next()) else { return Ok(None) };
    let mut header = Header {
        setup: read_game(format, game, rules, cabinets)?,
        credit: Credit::default(),
        content_hash: None,
    };
    let mut file_text = String::new();
    while let Some(tokens) = lines.next_if(|tokens| !tokens.is_entry()) {
        read_setting(format, tokens, &mut header, &mut file_text)?;
    }
    header.setup.content = header.setup.content.map(|file| Content::new(file.name, file_text));
    Ok(Some(header))
}

fn read_version(format: Format, mut tokens: Tokens) -> Result<(), Diagnostic> {
    let name = format.name();
    (tokens.keyword("dotcade").and_then(|()| tokens.keyword(name)))
        .map_err(|_| tokens.diagnostic(format!("this is not a Dotcade {name}")))?;
    match tokens.version()? {
        VERSION => tokens.end(),
        newer => Err(tokens.diagnostic(format!(
            "this {name} is from a newer Dotcade (format {newer}; this one reads {VERSION})"
        ))),
    }
}

fn read_game(
    format: Format,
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
        let message = format!("this {} is from a newer version of {}", format.name(), cabinet.name);
        return Err(rules.diagnostic(message));
    }
    rules.end()?;
    Ok(Setup { rules: version, ..Setup::new(cabinet, 0) })
}

fn read_setting(
    format: Format,
    mut tokens: Tokens,
    Header { setup, credit, content_hash }: &mut Header,
    file_text: &mut String,
) -> Result<(), Diagnostic> {
    match &*tokens.lower_case_word() {
        "mode" => {
            let mode = tokens.read("a mode of this game", |id| setup.cabinet.mode(id))?;
            *setup = setup.clone().in_mode(mode);
        }
        "seed" => setup.seed = tokens.number()?,
        "player" => credit.player = text::printable(&tokens.quoted::<String>()?),
        "date" => credit.date = text::printable(&tokens.quoted::<String>()?),
        "daily" => setup.day = Some(tokens.read("a date", |word| word.parse().ok())?),
        keyword @ ("level" | "practice") => {
            let index = |word: &str| word.parse::<usize>().ok()?.checked_sub(1);
            let level = tokens.read("the number of a level", index)?;
            setup.start = Start { level, is_practice: keyword == "practice" };
        }
        "speed" => {
            setup.speed = tokens
                .read("a speed from 50 to 100", |word| word.parse::<u8>().ok()?.try_into().ok())?
        }
        "difficulty" => {
            setup.difficulty = Some(tokens.read("a difficulty", |id| setup.mode.difficulty(id))?);
        }
        "note" => _ = setup.notes.insert(tokens.lower_case_word().into_owned(), tokens.quoted()?),
        "resume" => setup.saved_state = Some(tokens.quoted()?),
        "file" => {
            setup.content = Some(Content::new(text::printable(&tokens.quoted::<String>()?), ""));
        }
        "text" if format == Format::Replay => file_text.push_str(&tokens.quoted::<String>()?),
        "hash" if format == Format::Journal => {
            *content_hash = Some(tokens.read("a hash", |hex| u128::from_str_radix(hex, 16).ok())?);
        }
        _ => return Err(tokens.diagnostic("this is neither a setting nor a tick's input")),
    }
    tokens.end()
}
