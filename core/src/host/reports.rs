//! The commands that print something and exit.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand, value_parser};

use super::error::Error;
use super::library::{self, Libraries};
use super::options::takers;
use super::score_book::ScoreBook;
use crate::game::ContentKind;
use crate::games;
use crate::scores::{Score, Scores, TOP};

/// Something to print.
#[derive(Clone, Debug)]
pub enum Report {
    /// The score tables.
    Scores {
        /// Whether to print them as one JSON array.
        json: bool,
    },
    /// The name and size of each of `files`, or of every installed file of this kind.
    Library {
        /// The kind.
        kind: &'static ContentKind,
        /// The files that were named.
        files: Vec<PathBuf>,
    },
}

impl Report {
    /// Prints all that can be read, and then fails if anything could not.
    pub fn print(&self, data_directory: &Path, out: &mut impl Write) -> Result<(), Error> {
        let troubles = match self {
            Self::Scores { json } => {
                let mut book = ScoreBook::new(data_directory);
                let loaded = book.load();
                print_scores(&book.scores(), *json, out)?;
                loaded.err().iter().map(ToString::to_string).collect()
            }
            Self::Library { kind, files } => {
                print_library(&Libraries::new(data_directory), kind, files, out)?
            }
        };
        out.flush()?;
        if troubles.is_empty() { Ok(()) } else { Err(Error::Refused(troubles.join("\n"))) }
    }
}

fn print_scores(scores: &Scores, json: bool, out: &mut impl Write) -> std::io::Result<()> {
    if json {
        let top: Vec<&Score> =
            scores.tables().flat_map(|table| scores.ranked(table).take(TOP)).collect();
        return writeln!(out, "{}", serde_json::to_string_pretty(&top)?);
    }
    if scores.all().is_empty() {
        return writeln!(out, "No scores yet.");
    }
    for (index, table) in scores.tables().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{}\n{}", table.name(games::ALL), Score::HEADINGS.trim_end())?;
        for (score, rank) in scores.ranked(table).zip(1..=TOP) {
            writeln!(out, "{}", score.row(rank))?;
        }
    }
    Ok(())
}

fn print_library(
    libraries: &Libraries,
    kind: &ContentKind,
    files: &[PathBuf],
    out: &mut impl Write,
) -> std::io::Result<Vec<String>> {
    let Some(library) = &kind.library else { return Ok(Vec::new()) };
    let paths: Vec<Result<PathBuf, Error>> = match files {
        [] => libraries.paths(kind).into_iter().map(Ok).collect(),
        _ => files.iter().map(|file| libraries.find(kind, file)).collect(),
    };
    if paths.is_empty() {
        let (advice, folder) = (library.advice.join("\n"), libraries.own_folder(kind));
        writeln!(std::io::stderr(), "{advice}\nYour own files go in {}", folder.display())?;
    }
    let mut troubles = Vec::new();
    for path in paths {
        match path.and_then(|path| library::listing(library, &path)) {
            Ok(listing) => writeln!(out, "{}\t{}", listing.content.name, listing.count)?,
            Err(error) => troubles.push(error.to_string()),
        }
    }
    Ok(troubles)
}

impl Subcommand for Report {
    fn augment_subcommands(command: Command) -> Command {
        let json = Arg::new("json").long("json").action(ArgAction::SetTrue);
        let scores = Command::new("scores").about("Print the high scores");
        let listings = takers().filter_map(|taker| {
            let files = Arg::new("FILE").num_args(0..).value_parser(value_parser!(PathBuf));
            let listing = Command::new(taker.kind.option).about(taker.kind.library.as_ref()?.help);
            Some(listing.arg(files.help("Files to list in place of the installed ones")))
        });
        command.subcommand(scores.arg(json.help("Print one JSON array"))).subcommands(listings)
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Self::augment_subcommands(Command::new("")).find_subcommand(name).is_some()
    }
}

impl FromArgMatches for Report {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let missing = || clap::Error::new(clap::error::ErrorKind::MissingSubcommand);
        let (name, matches) = matches.subcommand().ok_or_else(missing)?;
        Ok(match takers().find(|taker| taker.kind.option == name) {
            Some(taker) => {
                let files = matches.get_many("FILE").into_iter().flatten().cloned().collect();
                Self::Library { kind: taker.kind, files }
            }
            None => Self::Scores { json: matches.get_flag("json") },
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}
