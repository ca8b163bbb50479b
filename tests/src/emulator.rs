//! A terminal emulator that answers queries.

use std::collections::BTreeSet;
use std::num::NonZeroU16;

use dotcade::Size;
use vt100::{Callbacks, Color, Parser, Screen};

const SCROLLBACK_LINES: usize = 100;

/// A way in which some real terminals differ from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// It reads each byte as a character, as xterm does in the C locale.
    Latin1,
    /// It gives two cells to `×` and `÷`, whose width is ambiguous.
    AmbiguousWide,
    /// It has one screen, as GNU screen does by default.
    NoAlternateScreen,
    /// Its cells are 7.5 by 16.5 pixels, which it rounds when asked, as xterm.js does.
    FractionalCells,
}

#[derive(Default)]
struct Extras {
    answers: bool,
    modern: bool,
    quirk: Option<Quirk>,
    replies: Vec<u8>,
    /// The private modes that are on, of those that the parser does not keep itself.
    modes: BTreeSet<u16>,
    keyboard_pushes: i32,
    keyboard_flags: u16,
}

impl Callbacks for Extras {
    fn unhandled_csi(
        &mut self,
        screen: &mut Screen,
        prefix: Option<u8>,
        suffix: Option<u8>,
        params: &[&[u16]],
        last: char,
    ) {
        let first = params.first().and_then(|param| param.first()).copied().unwrap_or(0);
        let (line, column) = screen.cursor_position();
        let (lines, columns) = screen.size();
        let (height, width): (f32, f32) =
            if self.quirk == Some(Quirk::FractionalCells) { (16.5, 7.5) } else { (20.0, 10.0) };
        let pixels = |lines: u16, columns: u16| {
            format!(
                "{};{}",
                (height * f32::from(lines)).round(),
                (width * f32::from(columns)).round()
            )
        };
        let reply = match (prefix, suffix, last) {
            (None, _, 'n') if first == 6 => format!("\x1b[{};{}R", line + 1, column + 1),
            (None, _, 't') if first == 16 && self.modern => format!("\x1b[6;{}t", pixels(1, 1)),
            (None, _, 't') if first == 14 && self.modern => {
                format!("\x1b[4;{}t", pixels(lines.get(), columns.get()))
            }
            (None, _, 't') if first == 18 && self.modern => format!("\x1b[8;{lines};{columns}t"),
            (Some(b'?'), Some(b'$'), 'p') if self.modern => {
                format!("\x1b[?{first};{}$y", if self.modes.contains(&first) { 1 } else { 2 })
            }
            (Some(b'?'), _, 'u') if self.modern => format!("\x1b[?{}u", self.keyboard_flags),
            (Some(b'?'), _, 'h') => return self.modes.extend([first]),
            (Some(b'?'), _, 'l') => return self.modes.retain(|&mode| mode != first),
            (Some(b'>'), _, 'u') => {
                self.keyboard_flags = first;
                return self.keyboard_pushes += 1;
            }
            (Some(b'<'), _, 'u') => return self.keyboard_pushes -= 1,
            _ => return,
        };
        if self.answers {
            self.replies.extend(reply.bytes());
        }
    }
}

/// A terminal. At first it is an ordinary one, which answers cursor queries and nothing else.
pub struct Emulator {
    parser: Parser<Extras>,
    /// Every byte that it has been sent.
    pub received: Vec<u8>,
}

fn lines_and_columns(size: Size) -> [NonZeroU16; 2] {
    [size.lines, size.columns].map(|cells| NonZeroU16::new(cells).unwrap())
}

impl Emulator {
    /// An empty terminal.
    pub fn new(size: Size) -> Self {
        let [lines, columns] = lines_and_columns(size);
        let extras = Extras { answers: true, modes: [7].into(), ..Extras::default() };
        Self {
            parser: Parser::new_with_callbacks(lines, columns, SCROLLBACK_LINES, extras),
            received: Vec::new(),
        }
    }

    /// Makes it answer queries, or not.
    pub fn set_answers(&mut self, answers: bool) {
        self.parser.callbacks_mut().answers = answers;
    }

    /// Gives it key releases, pixel positions with cells of 10 by 20, and synchronized output.
    pub fn enable_extensions(&mut self) {
        self.parser.callbacks_mut().modern = true;
    }

    /// Gives it a quirk.
    pub fn set_quirk(&mut self, quirk: Quirk) {
        self.parser.callbacks_mut().quirk = Some(quirk);
    }

    /// The bytes for pressing and for releasing Enter, Tab or Backspace, whose plain byte is `byte`,
    /// in kitty 0.26 and foot 1.13.
    pub fn old_kitty_keystroke(&self, byte: u8) -> [String; 2] {
        const REPORT_EVENT_TYPES: u16 = 2;
        const REPORT_ALL_KEYS: u16 = 8;
        let (flags, plain) = (self.parser.callbacks().keyboard_flags, char::from(byte).to_string());
        match (flags & REPORT_ALL_KEYS != 0, flags & REPORT_EVENT_TYPES != 0) {
            (true, _) => [format!("\x1b[{byte}u"), format!("\x1b[{byte};1:3u")],
            (false, true) => [plain.clone(), plain],
            (false, false) => [plain, String::new()],
        }
    }

    /// Scrolls back by this many lines.
    pub fn scroll_back(&mut self, lines: usize) {
        self.parser.screen_mut().set_scrollback(lines);
    }

    /// Processes a program's output, and returns the terminal's replies.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<u8> {
        self.received.extend(bytes);
        let text = || String::from_utf8_lossy(bytes);
        let as_read = match self.parser.callbacks().quirk {
            Some(Quirk::Latin1) => Some(bytes.iter().copied().map(char::from).collect()),
            Some(Quirk::AmbiguousWide) => Some(text().replace(['×', '÷'], "＊")),
            Some(Quirk::NoAlternateScreen) => {
                Some(text().replace("\x1b[?1049h", "").replace("\x1b[?1049l", ""))
            }
            Some(Quirk::FractionalCells) | None => None,
        };
        self.parser.process(as_read.as_ref().map_or(bytes, String::as_bytes));
        std::mem::take(&mut self.parser.callbacks_mut().replies)
    }

    /// Changes its size.
    pub fn resize(&mut self, size: Size) {
        let [lines, columns] = lines_and_columns(size);
        self.parser.screen_mut().set_size(lines, columns);
    }

    /// Its cells.
    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// Its text, one line for each row.
    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).map(|line| line + "\n").collect()
    }

    /// Whether it says `words` anywhere.
    pub fn shows(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    /// Whether it was ever sent `sequence`.
    pub fn was_sent(&self, sequence: &str) -> bool {
        self.received.windows(sequence.len()).any(|bytes| bytes == sequence.as_bytes())
    }

    /// The mouse reports of a click on `label`.
    pub fn click_on(&self, label: &str) -> String {
        let text = self.text();
        let found = (1..)
            .zip(text.lines())
            .find_map(|(line, text)| Some((line, &text[..text.find(label)?])));
        let (line, before) = found.unwrap_or_else(|| panic!("no {label:?} in\n{text}"));
        let column = before.chars().count() + 1;
        format!("\x1b[<0;{column};{line}M\x1b[<0;{column};{line}m")
    }

    /// The column and line of each cell that has dots in this colour of the palette.
    pub fn dots_in(&self, index: u8) -> Vec<(u16, u16)> {
        let (lines, columns) = self.screen().size();
        let places =
            (0..lines.get()).flat_map(|line| (0..columns.get()).map(move |column| (column, line)));
        let dotted =
            |cell: &vt100::Cell| cell.fgcolor() == Color::Idx(index) && !cell.contents().is_ascii();
        places
            .filter(|&(column, line)| self.screen().cell(line, column).is_some_and(dotted))
            .collect()
    }

    /// The first cell of Breakout's ball.
    pub fn ball(&self) -> Option<(u16, u16)> {
        self.dots_in(231).first().copied()
    }

    /// The middle column of Breakout's paddle.
    pub fn paddle(&self) -> Option<u16> {
        let lines = self.screen().size().0.get();
        let cells: Vec<_> =
            self.dots_in(87).into_iter().filter(|&(_, line)| line > lines * 3 / 4).collect();
        Some((cells.first()?.0 + cells.last()?.0) / 2)
    }

    /// Whether every mode is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let (screen, extras) = (self.screen(), self.parser.callbacks());
        let fresh = Self::new(Size::DEFAULT);
        screen.input_mode_formatted() == fresh.screen().input_mode_formatted()
            && screen.attributes_formatted() == fresh.screen().attributes_formatted()
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && extras.modes == fresh.parser.callbacks().modes
            && extras.keyboard_pushes == 0
    }
}
