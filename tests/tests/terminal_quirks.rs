//! A terminal session on the bytes that particular terminals send, in virtual time.

use dotcade::{Colors, Glyphs, RenderMode, Screen, Size};
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{FarTerminal, Link, Quirk, cabinet};

const ENTER: u8 = b'\r';
const BACKSPACE: u8 = 0x7f;

fn launch(game: &str, start_screen: StartScreen) -> Launch {
    Launch { start_screen, ..Launch::new(games::ALL, Setup::new(cabinet(game), 1)) }
}

fn kitty(game: &str, start_screen: StartScreen) -> FarTerminal {
    let mut far = FarTerminal::new(launch(game, start_screen), Link::default());
    far.terminal.enable_extensions();
    far.wait(0.5);
    far
}

fn hold(far: &mut FarTerminal, byte: u8) -> &mut FarTerminal {
    let [press, release] = far.terminal.old_kitty_keystroke(byte);
    far.send(&press).wait(0.1).send(&release).wait(0.3)
}

#[test]
fn the_release_of_the_enter_that_started_the_program_does_nothing() {
    let mut far = kitty("breakout", StartScreen::Menu);
    let [_, release] = far.terminal.old_kitty_keystroke(ENTER);
    far.send(&release).wait(0.5).expect("HIGH SCORES");
}

#[test]
fn enter_and_backspace_act_once_however_long_they_are_held() {
    let mut far = kitty("breakout", StartScreen::Menu);
    hold(far.send("\x1b[B\x1b[1;1:3B"), ENTER);
    assert!(!far.terminal.shows("EXIT"), "the high scores stay open");

    let mut far = kitty("breakout", StartScreen::Play);
    hold(&mut far, BACKSPACE).expect("CONTINUE");
    far.send("\x1b[127u").wait(0.5).send("\x1b[127;1:2u").wait(0.1).send("\x1b[127;1:3u");
    assert!(far.wait(0.5).session.shell().is_playing());

    let mut far = kitty("zuul", StartScreen::Play);
    hold(far.send("xyzzy"), BACKSPACE).send("!").wait(0.1).expect("xyzz!");
}

#[test]
fn a_russian_layout_steers_and_leaves_by_the_base_layout_and_types_russian() {
    let mut far = kitty("breakout", StartScreen::Play);
    far.send("\x1b[1092::97;;1092u").wait(0.3).send("\x1b[1092::97;1:3u").wait(1.0);
    assert_eq!(far.terminal.paddle(), Some(20));

    let mut far = kitty("zuul", StartScreen::Play);
    far.send("\x1b[1092:1060:97;2;1060u\x1b[1081::113;;1081u").wait(0.1).expect("Фй");
    assert!(far.send("\x1b[1089::99;5u").wait(0.1).session.shell().is_quitting());
}

#[test]
fn a_served_terminal_without_utf8_is_told_so() {
    let mut far = FarTerminal::new(launch("breakout", StartScreen::Menu), Link::default());
    far.terminal.set_quirk(Quirk::Latin1);
    assert!(far.wait(0.1).session.shell().is_quitting());
    far.session.leave(far.now);
    far.terminal.take(far.session.output());
    assert!(far.expect("not set to UTF-8").terminal.is_restored());
}

#[test]
fn reverse_video_is_never_bold() {
    let mode = RenderMode { colors: Colors::Basic, ..RenderMode::BEST };
    let launch = launch("breakout", StartScreen::Menu);
    let mut far = FarTerminal::with(launch, Link::default(), Size::DEFAULT, mode);
    let screen = far.wait(0.1).terminal.screen();
    let cells =
        (0..24).flat_map(|line| (0..80).filter_map(move |column| screen.cell(line, column)));
    let (reversed, plain): (Vec<_>, Vec<_>) = cells.partition(|cell| cell.inverse());
    assert!(reversed.iter().map(|cell| cell.contents()).collect::<String>().contains("PLAY"));
    assert!(reversed.iter().all(|cell| !cell.bold()) && plain.iter().all(|cell| cell.bold()));
}

#[test]
fn without_an_alternate_screen_old_text_scrolls_away() {
    for lines in [1, 10, 23] {
        let mut far = FarTerminal::new(launch("breakout", StartScreen::Menu), Link::default());
        far.terminal.set_quirk(Quirk::NoAlternateScreen);
        let old: String = (0..lines).map(|line| format!("line {line}\n")).collect();
        far.terminal.take((old.replace('\n', "\r\n") + "unfinished").as_bytes());
        far.wait(0.1).expect("PLAY");
        far.session.leave(far.now);
        far.terminal.take(far.session.output());
        far.terminal.scroll_back(usize::MAX);
        assert_eq!(far.terminal.text().trim_end(), old + "unfinished");
    }
}

#[test]
fn a_click_lands_on_its_cell_when_cells_are_a_fraction_of_a_pixel() {
    let size = Size::new(160, 48);
    let launch = launch("breakout", StartScreen::Play);
    let mut far = FarTerminal::with(launch, Link::default(), size, RenderMode::BEST);
    far.terminal.enable_extensions();
    far.terminal.set_quirk(Quirk::FractionalCells);
    let x = 120 * 15 / 2;
    far.wait(0.5).send(&format!("\x1b[<0;{x};600M")).wait(0.5);
    let paddle = far.terminal.paddle().unwrap();
    assert!(paddle.abs_diff(120) <= 1, "{paddle}");
}

#[test]
fn wide_ambiguous_characters_do_not_shift_the_status_line() {
    for glyphs in [Glyphs::Braille, Glyphs::Blocks] {
        let mode = RenderMode { glyphs, ..RenderMode::BEST };
        let launch = launch("breakout", StartScreen::Demo);
        let mut far = FarTerminal::with(launch, Link::default(), Size::DEFAULT, mode);
        far.terminal.set_quirk(Quirk::AmbiguousWide);
        far.wait_until(120.0, |far| far.terminal.shows("x2") || far.terminal.shows("＊"));
        let mut fresh = Screen::new(Size::DEFAULT, mode);
        fresh.draw(&far.session.shell().scene(), |_, _, _| {});
        let status = |text: String| text.lines().last().map(str::to_owned);
        assert_eq!(status(far.terminal.text()), status(fresh.text().replace('×', "x")));
    }
}
