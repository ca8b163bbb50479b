//! Classic Breakout, as a player meets it.

use std::time::Duration;

use dotcade::{RenderMode, Screen, Size};
use dotcade_core::geometry::vec2;
use dotcade_core::input::{Event, PointerPhase};
use dotcade_core::scene::{Geometry, palette};
use dotcade_core::sound::cues;
use dotcade_tests::{Arcade, check_snapshot};

const SIZES: [Size; 5] =
    [Size::MIN, Size::new(80, 23), Size::DEFAULT, Size::new(120, 40), Size::new(200, 50)];

#[test]
fn every_screen_looks_as_it_should() {
    let mut arcade = Arcade::menu("breakout");
    arcade.snapshot("breakout/menu");
    arcade.click("? Help").snapshot("breakout/controls").key("Right").snapshot("breakout/guide");
    arcade.click("BACK").click("PLAY").snapshot("breakout/ready");
    arcade.press_at(200.0).wait(1.5).snapshot("breakout/rally");
    arcade.key("p").snapshot("breakout/paused").click("CONTINUE").snapshot("breakout/countdown");
    arcade.press_at(640.0).wait(9.0).snapshot("breakout/game-over");
    Arcade::demo("breakout").wait_for("YOU WIN", 400.0).wait(2.0).snapshot("breakout/you-win");
}

#[test]
fn a_game_in_full_swing_looks_right_at_every_size() {
    check_snapshot("breakout/demo", &Arcade::demo("breakout").wait(60.0).scene(), &SIZES);
}

#[test]
fn all_eighty_bricks_can_be_counted_and_keep_their_colour() {
    for size in SIZES {
        let mut screen = Screen::new(size, RenderMode::BEST);
        screen.draw(&Arcade::playing("breakout").scene(), |_, _, _| {});
        for row_color in [205, 215, 84, 75].map(ratatui::style::Color::Indexed) {
            let lines = screen.cells().filter(|line| line.iter().any(|cell| cell.fg == row_color));
            let lines: Vec<_> = lines.collect();
            assert!(!lines.is_empty(), "{size}");
            for line in lines {
                let columns_of_dots =
                    line.iter().filter(|cell| cell.fg == row_color).flat_map(|cell| {
                        let dots = cell.symbol().chars().next().unwrap() as u32 - 0x2800;
                        [dots & 0b0100_0111 != 0, dots & 0b1011_1000 != 0]
                    });
                let columns: Vec<bool> = columns_of_dots.collect();
                let widths: Vec<usize> =
                    columns.split(|lit| !lit).map(<[bool]>::len).filter(|&w| w > 0).collect();
                assert_eq!(widths, [widths[0]; 20], "{size}");
            }
        }
    }
}

#[test]
fn the_field_is_laid_out_as_the_rules_say() {
    let scene = Arcade::playing("breakout").scene();
    let bricks = scene.shapes.iter().filter_map(|shape| match &shape.geometry {
        Geometry::Brick(brick) => Some(brick.rect),
        _ => None,
    });
    let bricks: Vec<_> = bricks.collect();
    assert_eq!(
        (bricks.len(), bricks[0].min, bricks[79].max),
        (80, vec2(0.0, 16.0), vec2(640.0, 96.0))
    );
    assert!(scene.shapes.iter().any(|shape| {
        shape.color == palette::CYAN
            && matches!(shape.geometry, Geometry::Rect(rect) if rect.max.y == 448.0)
    }));
}

#[test]
fn only_a_fresh_press_serves() {
    let mut arcade = Arcade::playing("breakout");
    arcade.move_to(100.0).wait(5.0);
    assert_eq!((arcade.ball(), arcade.paddle(), arcade.shell.next_wake()), (None, 320.0, None));
    arcade.press_at(200.0);
    assert_eq!((arcade.ball(), arcade.paddle()), (Some(vec2(200.0, 422.0)), 200.0));
    assert!(arcade.wait(0.5).ball().unwrap().y < 340.0);
}

#[test]
fn the_paddle_follows_only_while_the_button_is_held() {
    let mut arcade = Arcade::playing("breakout");
    assert_eq!(arcade.press_at(200.0).move_to(500.0).paddle(), 500.0);
    assert_eq!(arcade.move_to(9000.0).paddle(), 592.0);
    assert_eq!(arcade.release().move_to(100.0).paddle(), 592.0);
}

#[test]
fn the_paddle_can_be_set_to_follow_with_no_button() {
    let mut arcade = Arcade::menu("breakout");
    arcade.click("Follow mouse off").restart().expect("Follow mouse on").click("PLAY");
    assert_eq!(arcade.move_to(100.0).paddle(), 100.0);
    assert!(arcade.hold("Right", 0.5).wait(0.1).paddle() > 300.0, "keys still work");
}

#[test]
fn every_pair_of_keys_moves_the_paddle() {
    for (left, right) in [("Left", "Right"), ("a", "d"), ("h", "l")] {
        let mut arcade = Arcade::playing("breakout");
        assert!(arcade.key("Space").ball().is_some());
        assert_eq!(arcade.hold(left, 0.7).paddle(), 48.0);
        assert_eq!(arcade.hold(right, 1.2).paddle(), 592.0);
    }
}

#[test]
fn the_same_timed_input_gives_the_same_game_at_any_frame_rate() {
    let ball_after = |frame_ms: &[f64]| {
        let mut arcade = Arcade::playing("breakout");
        let mut events: Vec<(f64, Event)> = (0..60)
            .map(|step| (0.13 + step as f64 * 0.047, vec2(200.0 + 7.0 * step as f32, 400.0)))
            .map(|(at, place)| (at, Event::Pointer(PointerPhase::Move, place)))
            .collect();
        events[0].1 = Event::Pointer(PointerPhase::Press, vec2(200.0, 400.0));
        let (mut frames, mut frame) = (frame_ms.iter().cycle(), 0.1);
        for (at, event) in events.into_iter().chain([(3.0, Event::Pasted('x'))]) {
            while frame < at {
                arcade.shell.advance(Duration::from_secs_f64(frame));
                frame += frames.next().unwrap() / 1000.0;
            }
            arcade.now = Duration::from_secs_f64(at);
            arcade.send(event);
        }
        arcade.scene()
    };
    let sixty = ball_after(&[16.667]);
    for frames in [&[33.333][..], &[6.944], &[3.0, 41.0, 17.0, 90.0]] {
        assert_eq!(ball_after(frames), sixty, "{frames:?}");
    }
}

#[test]
fn after_a_long_pause_the_player_takes_hold_and_the_ball_goes_on_from_where_it_was() {
    let mut arcade = Arcade::playing("breakout");
    let stopped = arcade.press_at(200.0).wait(1.0).key("p").ball().unwrap();
    arcade.wait(60.0).click("CONTINUE").press_at(500.0).wait(1.0);
    assert_eq!((arcade.ball(), arcade.paddle()), (Some(stopped), 500.0));
    arcade
        .play_until(|arcade| arcade.ball() != Some(stopped), |arcade| _ = arcade.wait(1.0 / 60.0));
    assert!(arcade.ball().unwrap().distance(stopped) < 4.01);
}

#[test]
fn retry_gives_the_state_that_play_gave() {
    let mut arcade = Arcade::playing("breakout");
    let start = arcade.scene();
    arcade.press_at(200.0).move_to(640.0).wait_for("GAME OVER", 20.0).release().click("RETRY");
    assert_eq!(arcade.expect("SCORE 0").scene().shapes, start.shapes);
}

#[test]
fn f_fast_forwards_until_it_is_pressed_again() {
    let mut arcade = Arcade::playing("breakout");
    let flight =
        |arcade: &mut Arcade| arcade.ball().unwrap().distance(arcade.wait(0.1).ball().unwrap());
    let fast = flight(arcade.key("Space").key("f").expect(">>"));
    let usual = flight(arcade.key("f"));
    assert!((fast / usual - 3.0).abs() < 0.3 && !arcade.shows(">>"), "{fast} {usual}");
}

#[test]
fn a_button_offers_fast_forward_for_the_last_bricks_and_costs_no_drag() {
    let mut arcade = Arcade::playing("breakout");
    assert!(!arcade.key("Space").shows("FAST-FORWARD"));
    arcade.play_well_until(|arcade| arcade.shows("F: FAST-FORWARD")).snapshot("breakout/offer");
    arcade.click("F: FAST").expect(">>").click("F: NORMAL");
    let button = arcade.button("F: FAST");
    arcade.point(PointerPhase::Press, button).move_to(100.0).release();
    assert_eq!((arcade.paddle(), arcade.shows(">>")), (100.0, false));
}

#[test]
fn the_end_screen_leads_on_to_rush_and_the_campaign() {
    Arcade::playing("breakout").lose().wait(1.0).click("TRY RUSH").expect("yellow necks");
    let mut arcade = Arcade::playing("breakout");
    arcade.lose().wait(1.0).click("TRY CAMPAIGN").click("BACK").click("TRY CAMPAIGN");
    arcade.click("EASY").expect("WORLD 1");
}

#[test]
fn right_steps_through_the_modes_and_then_on_to_the_next_game() {
    let mut arcade = Arcade::menu("breakout");
    for description in ["coming down", "Four worlds", "LBreakout", "rivals", "Break the rocks"] {
        arcade.key("Right").expect(description);
    }
    arcade.key("Left").key("Left").key("Left").key("Left").key("Enter").expect("yellow necks");
}

#[test]
fn the_players_best_shows_on_the_menu_in_play_and_at_the_end_and_is_cheered_once() {
    let mut arcade = Arcade::playing("breakout");
    assert!(!arcade.shows("BEST"));
    arcade
        .play_well_until(|arcade| arcade.shell.current_match().unwrap().game().score() > 50)
        .lose()
        .wait(1.0);
    let best = arcade.scores.all()[0].score;
    arcade.click("MENU").expect(&format!("YOUR BEST {best}")).snapshot("breakout/menu-with-best");
    arcade.click("PLAY").expect(&format!("SCORE 0  BEST {best}")).machine.take_cues();
    arcade
        .play_well_until(|arcade| arcade.shows("NEW BEST!"))
        .wait(0.5)
        .snapshot("breakout/new-best");
    arcade.lose().expect(&format!("OLD BEST {best}")).expect("NEW RECORD");
    assert_eq!(arcade.machine.take_cues().iter().filter(|&&cue| cue == cues::NEW_BEST).count(), 1);
}
