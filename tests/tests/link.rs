//! A terminal session over every kind of link and terminal, in virtual time.

use std::time::Duration;

use dotcade::{Colors, Glyphs, RenderMode, Screen, Size};
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::geometry::{WORLD, vec2};
use dotcade_core::rng::Rng;
use dotcade_core::scene::{Backdrop, Fit, Scene, palette};
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{Arcade, FarTerminal, Link, cabinet};

const PRESS: &str = "\x1b[<0;26;20M";
const STALLED: &str = "The connection stalled";

fn launch(game: &str, start_screen: StartScreen) -> Launch {
    Launch { start_screen, ..Launch::new(games::ALL, Setup::new(cabinet(game), 1)) }
}

fn ready(line: Link) -> FarTerminal {
    let mut far = FarTerminal::new(launch("breakout", StartScreen::Play), line);
    far.wait(6.0).expect("Press and drag");
    far
}

fn round_trip(milliseconds: u64) -> Link {
    Link { round_trip: Duration::from_millis(milliseconds), ..Link::default() }
}

/// Keeps the paddle under the ball for a while, and passes each moment to `watch`.
fn rally(far: &mut FarTerminal, seconds: usize, mut watch: impl FnMut(&mut FarTerminal)) {
    let (mut column, mut last_x) = (0, 0.0);
    for _ in 0..seconds * 20 {
        let ball = far.ball().unwrap_or(vec2(200.0, 0.0));
        let lead = (ball.x - std::mem::replace(&mut last_x, ball.x)).clamp(-12.0, 12.0);
        let lag = far.link.round_trip.as_secs_f32() / 2.0 + 0.05;
        let under_ball = ((ball.x + lead * lag / 0.05) as i32 / 8 + 1).clamp(1, 80);
        if (under_ball - column).abs() > 2 {
            column = under_ball;
            far.send(&format!("\x1b[<32;{column};20M"));
        }
        watch(far.wait(0.05));
    }
}

fn scores_saved(far: &FarTerminal) -> usize {
    far.machine.scores().all().len()
}

#[test]
fn a_stall_goes_back_to_what_the_player_saw_recording_included() {
    let mut far = ready(round_trip(40));
    let seen = far.send(PRESS).wait(1.0).ball().unwrap();
    far.link.stalled = true;
    far.wait(0.8);
    assert!(!far.session.shell().is_playing());
    let wound_back = far.wait(10.0).ball().unwrap();
    assert!(
        wound_back.y >= seen.y && wound_back.distance(seen) < 240.0 * 0.3,
        "{wound_back} {seen}"
    );

    far.link.stalled = false;
    far.wait(1.0).expect(STALLED).send("\r").wait(20.0).expect("RETRY");
    let end = far.ball();
    assert_eq!(Arcade::replaying(&far.machine.replay().unwrap()).wait(60.0).ball(), end);
}

#[test]
fn a_ball_that_is_lost_unseen_is_not_lost() {
    let mut far = ready(round_trip(40));
    far.send(PRESS).send("\x1b[<32;80;20M").wait(2.0);
    far.wait_until(10.0, |far| far.ball().unwrap().y >= 440.0);
    far.link.stalled = true;
    assert_eq!(scores_saved(far.wait(5.0)), 0);
    far.link.stalled = false;
    assert!(far.wait(1.0).expect(STALLED).ball().unwrap().y < 440.0);
    assert_eq!(scores_saved(far.send("\r").wait(5.0).expect("RETRY")), 1);
}

#[test]
fn a_steady_long_round_trip_or_a_longer_one_later_is_no_stall() {
    let mut far = ready(round_trip(300));
    far.send(PRESS).wait(1.5);
    far.link = round_trip(600);
    assert!(far.wait(1.2).session.shell().is_playing());
    far.wait(10.0).expect("RETRY");
}

#[test]
fn a_terminal_that_never_answers_starts_at_once_and_plays() {
    let mut far = FarTerminal::new(launch("breakout", StartScreen::Menu), Link::default());
    far.terminal.set_answers(false);
    far.wait(0.002)
        .expect("HIGH SCORES")
        .send("\r")
        .wait(0.1)
        .send(PRESS)
        .wait(20.0)
        .expect("RETRY");
    assert_eq!(scores_saved(&far), 1);
}

#[test]
fn a_terminal_that_stops_answering_does_not_lock_the_player_out() {
    let mut far = ready(Link::default());
    far.send(PRESS).wait(0.5).terminal.set_answers(false);
    far.wait(2.0).send("x").wait(6.0).send("x").wait(0.1).expect(STALLED);
    assert!(!far.expect("Ctrl-L").send("\r").wait(1.0).session.shell().is_playing());
    far.send("\x0c\r").wait(20.0).expect("RETRY");
}

#[test]
fn at_9600_bits_a_second_a_rally_stays_under_half_a_second_behind_at_full_speed() {
    for overhead_bytes in [0, 40] {
        let mut far = ready(Link { bits_per_second: Some(9600), overhead_bytes, ..round_trip(40) });
        far.send(PRESS);
        let (mut worst, mut pictures, mut last) = (Duration::ZERO, 0, None);
        rally(&mut far, 60, |far| {
            worst = worst.max(far.backlog());
            pictures += usize::from(std::mem::replace(&mut last, far.terminal.ball()) != last);
        });
        assert!(worst < Duration::from_millis(500), "{worst:?}");
        assert!(pictures > 60 * 5, "only {pictures} pictures");
        far.wait(0.6).expect("1:00");
    }
}

#[test]
fn the_frame_rate_comes_back_after_the_link_changes() {
    let slow = Link { bits_per_second: Some(9600), overhead_bytes: 40, ..round_trip(40) };
    for (first, then) in [(slow, round_trip(40)), (round_trip(20), round_trip(250))] {
        let mut far = ready(round_trip(20));
        far.send(PRESS).wait(0.3).link = first;
        rally(&mut far, 3, |_| {});
        far.link = then;
        rally(&mut far, 12, |_| {});
        let before = far.terminal.received.len();
        rally(&mut far, 2, |_| {});
        let bytes = far.terminal.received.len() - before;
        assert!(far.session.shell().is_playing() && bytes > 2400, "{bytes} bytes after {first:?}");
    }
}

#[test]
fn the_countdown_waits_for_a_slow_repaint() {
    let mut far = ready(Link { bits_per_second: Some(9600), ..Link::default() });
    let stopped = far.send(PRESS).wait(0.5).send("p").wait(8.0).expect("CONTINUE").ball();
    far.send("\r").wait(0.1);
    far.wait_until(30.0, |far| far.ball() != stopped);
    assert!(far.session.shell().is_playing() && far.backlog() < Duration::from_millis(500));
}

#[test]
fn a_still_screen_costs_no_bytes_and_no_wakes() {
    for (game, keys) in
        games::ALL.iter().flat_map(|game| [(game.id, ""), (game.id, "\r\x1b[O\x1b")])
    {
        let mut far = FarTerminal::new(launch(game, StartScreen::Menu), round_trip(40));
        far.send(keys).wait(3.0);
        let before = (far.terminal.received.len(), far.wakes);
        assert_eq!((far.wait(30.0).terminal.received.len(), far.wakes), before, "{game} {keys:?}");
    }
}

#[test]
fn the_bytes_that_are_sent_draw_the_scene_and_never_clear_the_screen() {
    for game in games::ALL {
        let mut far = FarTerminal::with(
            launch(game.id, StartScreen::Demo),
            Link::default(),
            Size::DEFAULT,
            RenderMode::BEST,
        );
        far.wait(8.0).session.shell().pause();
        let mut fresh = Screen::new(Size::DEFAULT, RenderMode::BEST);
        fresh.draw(&far.send("x").wait(0.5).session.shell().scene(), |_, _, _| {});
        assert_eq!(far.terminal.text(), fresh.text());
        assert!(!far.terminal.was_sent("[2J") && !far.terminal.was_sent("[J"));
    }
}

#[test]
fn old_text_does_not_show_through_without_an_alternate_screen() {
    for colors in [Colors::True, Colors::None] {
        let mode = RenderMode { colors, ..RenderMode::BEST };
        let mut far = FarTerminal::with(
            launch("breakout", StartScreen::Menu),
            Link::default(),
            Size::DEFAULT,
            mode,
        );
        far.terminal.take(&std::mem::take(far.session.output()));
        far.terminal.take("@".repeat(80 * 24).as_bytes());
        assert!(!far.wait(0.1).expect("PLAY").terminal.shows("@"));
    }
}

#[test]
fn each_look_sends_only_what_its_terminal_has() {
    let sent = |colors, glyphs| {
        let mode = RenderMode { colors, glyphs, ..RenderMode::BEST };
        let mut far = FarTerminal::with(
            launch("breakout", StartScreen::Menu),
            Link::default(),
            Size::DEFAULT,
            mode,
        );
        far.wait(0.1).send("\r").wait(0.1).send(PRESS).wait(9.0);
        let sent = String::from_utf8(far.terminal.received).unwrap();
        let (_probe, frames) = sent.split_once("\x1b[K").unwrap();
        frames.to_owned()
    };
    assert!(sent(Colors::True, Glyphs::Braille).contains("8;2;"));
    assert!(!sent(Colors::Palette, Glyphs::Braille).contains("8;2;"));
    let console = sent(Colors::Basic, Glyphs::Halves);
    assert!(
        !console.contains("8;5;") && console.chars().all(|c| c.is_ascii() || "▀▄█▌▐×".contains(c))
    );
    let plain = sent(Colors::None, Glyphs::Blocks);
    let styles = plain
        .split("\x1b[")
        .filter_map(|sequence| sequence.split_once('m'))
        .map(|(codes, _)| codes);
    assert!(
        styles
            .filter(|codes| codes.bytes().all(|b| b.is_ascii_digit() || b == b';'))
            .all(|codes| ["0", "7", "27"].contains(&codes))
    );
}

#[test]
fn every_screen_survives_every_size_and_a_small_one_pauses() {
    for (game, keys) in games::ALL
        .iter()
        .flat_map(|game| ["", "?", "\x1b[B\r", "\r", "\r\x1b"].map(|keys| (game.id, keys)))
    {
        let mut far = FarTerminal::new(launch(game, StartScreen::Menu), Link::default());
        far.send(keys).wait(0.2);
        for (columns, lines) in
            [(61, 20), (59, 30), (9, 2), (1, 1), (300, 1), (1, 90), (300, 90), (80, 24)]
        {
            far.resize(Size::new(columns, lines)).send("\x1b[<32;1;1M").wait(0.02);
        }
    }
    let mut far = ready(Link::default());
    far.send(PRESS).wait(0.5).resize(Size::new(59, 24)).wait(0.1).expect("Needs 60x20");
    far.wait(30.0).resize(Size::new(120, 40)).wait(0.1).expect("CONTINUE");
}

#[test]
fn a_headline_is_whole_in_a_tall_narrow_terminal() {
    let mut scene = Scene { fit: Fit::Wide, backdrop: Backdrop::Plain, ..Scene::default() };
    scene.title(WORLD.centre(), 60.0, "GAME OVER", [palette::PINK; 2]);
    let lettering = |size| {
        let mut screen = Screen::new(size, RenderMode::BEST);
        screen.draw(&scene, |_, _, _| {});
        let dots = |glyph: char| u32::from(glyph).saturating_sub(0x2800).count_ones();
        screen.text().chars().map(dots).sum::<u32>()
    };
    assert_eq!(lettering(Size::new(60, 50)), lettering(Size::MIN));
}

#[test]
fn every_cell_that_is_drawn_as_a_button_clicks_it() {
    for size in [Size::MIN, Size::new(80, 23), Size::new(97, 33), Size::new(200, 50)] {
        let mut arcade = Arcade::menu("breakout");
        for scene in [arcade.scene(), arcade.key("Enter").key("p").scene()] {
            let mut screen = Screen::new(size, RenderMode::BEST);
            let mut lit = Vec::new();
            screen.draw(&scene, |column, line, cell| {
                lit.extend(
                    (cell.bg == ratatui::style::Color::Indexed(205)).then_some([column, line]),
                );
            });
            let focused = scene
                .buttons
                .iter()
                .position(|button| ["PLAY", "CONTINUE"].contains(&&*button.label));
            let centre =
                |cell: &[u16; 2]| screen.to_world(cell.map(|at| f32::from(at) + 0.5).into());
            assert!(
                !lit.is_empty() && lit.iter().all(|cell| scene.button_at(centre(cell)) == focused),
                "{size}"
            );
        }
    }
}

#[test]
fn a_flood_of_motion_reports_leaves_the_speed_alone() {
    let (mut calm, mut flooded) = (ready(Link::default()), ready(Link::default()));
    calm.send(PRESS).wait(1.01);
    flooded.send(PRESS).wait(0.01);
    for report in 0..1000 {
        flooded.send(&format!("\x1b[<32;{};20M", 20 + report % 9).repeat(20)).wait(0.001);
    }
    assert!(calm.ball().unwrap().distance(flooded.ball().unwrap()) <= 4.01);
}

#[test]
fn a_modern_terminal_gets_releases_pixels_and_synchronized_frames() {
    let mut far = FarTerminal::new(launch("breakout", StartScreen::Menu), round_trip(40));
    far.terminal.enable_extensions();
    far.wait(0.5).send("\x1b[<0;600;230M\x1b[<0;600;230m").wait(0.5).expect("Press and drag");
    assert!(far.terminal.was_sent("\x1b[?2026h") && far.terminal.was_sent("\x1b[?2026l"));

    far.send("\x1b[D").wait(0.3).send("\x1b[1;1:3D").wait(1.0);
    assert_eq!(far.terminal.paddle(), Some(20), "held for 0.3 s, with no repeat");
    far.send("\x1b[<0;253;400M").wait(0.021);
    assert_eq!(far.ball().unwrap().x, 202.0);
    far.send("p\x1b[112;1:3u").wait(0.5).expect("CONTINUE");
}

#[test]
fn pastes_and_replies_are_no_keys_and_random_bytes_do_no_harm() {
    let mut far = ready(Link::default());
    far.send("\x1b[200~ p\x03q\r\x1b[201~\x1bP>|quit\x1b\\\x1b]11;rgb:a/a/a\x07").wait(1.0);
    assert!(far.expect("Press and drag").session.shell().is_playing());

    let mut rng = Rng::for_rules(1);
    for _ in 0..3000 {
        let noise: Vec<u8> = (0..rng.below(40))
            .map(|_| if rng.chance(0.1) { 0x1b } else { rng.below(256) as u8 })
            .filter(|byte| !b"\x03\x1cqQ \r\n".contains(byte))
            .collect();
        far.session.receive(far.now, &noise);
        far.wait(0.003);
    }

    // The noise had no key that quits or presses a button, and the session is still in working order.
    far.wait(3.0).send("\x1b[O").wait(1.0);
    assert!(!far.session.shell().is_quitting());
    let mut fresh =
        Screen::new(Size::DEFAULT, RenderMode { colors: Colors::Palette, ..RenderMode::BEST });
    fresh.draw(&far.session.shell().scene(), |_, _, _| {});
    assert_eq!(far.terminal.text(), fresh.text());
    assert!(far.send("\x03").wait(0.1).session.shell().is_quitting());
}
