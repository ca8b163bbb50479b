//! The `dotcade` command.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use dotcade_core::host::{self, Error, Host, Manual, Options, Report};

use crate::local;
use crate::look::{Colors, Glyphs, Look};
use crate::render::Screen;
use crate::size::Size;

const PROGRAM: &str = "dotcade";

#[derive(Debug, Parser)]
#[command(name = PROGRAM, version, about, long_about = None)]
struct Cli {
    #[command(flatten)]
    options: Options,

    /// The size of the snapshot
    #[arg(long, value_name = "COLSxROWS", default_value_t = Size::USUAL)]
    size: Size,

    /// How many colours to use: true, 256, 16 or none [default: by NO_COLOR, COLORTERM and TERM]
    #[arg(long, value_name = "DEPTH", ignore_case = true, hide_possible_values = true)]
    colors: Option<Colors>,

    /// What to draw with: braille or, for fonts without it, blocks or halves [default: braille; halves on the Linux console]
    #[arg(long, value_name = "KIND", ignore_case = true, hide_possible_values = true)]
    glyphs: Option<Glyphs>,

    /// Read commands line by line and print plain text, in a game that is played in words
    #[arg(long, conflicts_with = "snapshot")]
    plain: bool,

    #[command(flatten)]
    manual: Manual,

    #[command(subcommand)]
    report: Option<Report>,
}

/// Runs the `dotcade` command with this process's arguments.
pub fn main() -> ExitCode {
    host::exit_code(PROGRAM, run(&Cli::parse()))
}

fn run(cli: &Cli) -> Result<(), Error> {
    let options = &cli.options;
    if cli.manual.is_wanted() {
        return cli.manual.print(Cli::command());
    }
    if let Some(report) = &cli.report {
        let directory = host::data_directory(options.data_dir.as_deref())?;
        return report.print(&directory, &mut io::BufWriter::new(io::stdout().lock()));
    }
    let chosen = |usual: Look| Look {
        colors: cli.colors.unwrap_or(usual.colors),
        glyphs: cli.glyphs.unwrap_or(usual.glyphs),
    };
    let (mut host, launch) = Host::open(options)?;
    let (cabinet, typed) = (launch.cabinet(), io::stdin().is_terminal());
    let played = match &options.snapshot {
        None if cli.plain && !cabinet.line_by_line => {
            Err(Error::Refused(format!("{} cannot be played line by line", cabinet.name)))
        }
        None if cli.plain || (cabinet.line_by_line && !(typed && io::stdout().is_terminal())) => {
            let mut out = io::BufWriter::new(io::stdout().lock());
            host.converse(launch, io::stdin().lock(), &mut out, typed)
        }
        Some(path) => {
            // Text has no colours, so buttons need the brackets that they get without them.
            let mut screen =
                Screen::new(cli.size, chosen(Look { colors: Colors::None, ..Look::BEST }));
            screen.draw(&host.snapshot(launch, options), |_, _, _| {});
            host::write_file(path, screen.text())
        }
        None => {
            let look = chosen(Look::of_environment(|name| std::env::var(name).ok()));
            local::play(launch, &mut host, look)
        }
    };
    let closed = host.close(PROGRAM);
    played.and(closed)
}
