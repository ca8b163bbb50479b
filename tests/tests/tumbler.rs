//! Tumbler, as a player meets it.

use dotcade::{Colors, RenderMode, Screen, Size};
use dotcade_core::game::Setup;
use dotcade_core::games;
use dotcade_core::geometry::{Vec2, vec2};
use dotcade_core::input::{Key, Pad};
use dotcade_core::profile::ProfileChange;
use dotcade_core::scene::{Geometry, Scene, Shape, palette};
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_tests::{Arcade, FarTerminal, Link, cabinet, check_snapshot};

const SIZES: [Size; 5] =
    [Size::MIN, Size::new(80, 23), Size::DEFAULT, Size::new(120, 40), Size::new(200, 50)];
const SLOT_WIDTH: f32 = 640.0 / 6.0;
/// Longer than any round with its celebrations, at the usual speed.
const ROUND_SECONDS: f64 = 20.0;

fn many_sizes() -> impl Iterator<Item = Size> {
    (20..=60).flat_map(|lines| [60, 71, 80, 100, 132, 200].map(|columns| Size::new(columns, lines)))
}

/// A first level with every platform on the left and the bins in order of worth.
fn saved_game(loaded: bool) -> String {
    let levers = vec![format!(r#"{{"platform":"left","loaded":{loaded}}}"#); 13].join(",");
    format!(
        r#"{{"version":1,"slot":2,"dropped":false,"table":{{"board":[{levers}],
        "bins":[0,10,10,20,20,50],"hand":10,"level":1,"level_points":0,"score":0,"best_round":0,
        "rng":{{"state":1,"increment":3}}}}}}"#
    )
}

fn resuming(state: String) -> Arcade {
    let mut arcade = Arcade::menu("tumbler");
    arcade.machine.suspend("tumbler", "classic", &state);
    arcade.restart().click("RESUME");
    arcade
}

/// The slot of the waiting ball, once it has stopped.
fn slot(arcade: &mut Arcade) -> usize {
    let ball = arcade.wait(0.2).ball().unwrap();
    assert!(ball.y < 24.0, "the ball is falling");
    (ball.x / SLOT_WIDTH) as usize
}

fn play_to_the_end(arcade: &mut Arcade) -> &mut Arcade {
    arcade
        .play_until_over(|arcade| _ = arcade.key("Left").key("Space").wait(ROUND_SECONDS))
        .wait(1.0)
}

fn drawn(scene: &Scene, size: Size) -> Screen {
    let mut screen = Screen::new(size, RenderMode { colors: Colors::None, ..RenderMode::BEST });
    screen.draw(scene, |_, _, _| {});
    screen
}

/// The braille dots of the levers in `scene`, from the top left of those that are set.
fn dots(scene: &Scene, size: Size) -> Vec<[usize; 2]> {
    const BITS: [[u32; 2]; 4] = [[0, 3], [1, 4], [2, 5], [6, 7]];
    let empty = drawn(&Scene { shapes: Vec::new(), ..scene.clone() }, size).text();
    let mut dots = Vec::new();
    for (line, (text, empty)) in drawn(scene, size).text().lines().zip(empty.lines()).enumerate() {
        let cells = text.chars().zip(empty.chars()).enumerate().filter(|(_, (a, b))| a != b);
        for (column, (cell, _)) in cells {
            let places = (0..4).flat_map(|y| [[0, y], [1, y]]);
            let set = places.filter(|&[x, y]| (cell as u32 - 0x2800) >> BITS[y][x] & 1 == 1);
            dots.extend(set.map(|[x, y]| [2 * column + x, 4 * line + y]));
        }
    }
    let [left, top] = [0, 1].map(|axis| dots.iter().map(|dot| dot[axis]).min().unwrap());
    dots.sort_unstable();
    dots.into_iter().map(|[x, y]| [x - left, y - top]).collect()
}

#[test]
fn every_screen_looks_as_it_should() {
    let mut arcade = Arcade::menu("tumbler");
    arcade.snapshot("tumbler/menu").click("? Help").snapshot("tumbler/controls");
    check_snapshot("tumbler/levers", &arcade.key("Right").scene(), &[Size::MIN, Size::DEFAULT]);
    check_snapshot("tumbler/scoring", &arcade.key("Right").scene(), &[Size::MIN, Size::DEFAULT]);
    check_snapshot("tumbler/planning", &arcade.key("Right").scene(), &[Size::MIN, Size::DEFAULT]);
    check_snapshot("tumbler/ready", &arcade.click("BACK").click("PLAY").scene(), &SIZES);
    arcade.key("Space").wait(0.4).key("p").snapshot("tumbler/paused").click("CONTINUE");
    play_to_the_end(&mut arcade).snapshot("tumbler/game-over");
    arcade.click("SCORES").snapshot("tumbler/scores");
}

#[test]
fn a_jackpot_says_what_it_paid_and_leads_to_the_next_level() {
    let mut arcade = resuming(saved_game(true));
    check_snapshot("tumbler/spill", &arcade.key("Space").wait(2.75).scene(), &SIZES);
    arcade.expect("BALLS 9").expect("SCORE 0").wait_for("JACKPOT", 5.0).wait(1.3);
    arcade.expect("Bins 170 × 11 balls = 1,870  +1 ball").expect("BALLS 10");
    check_snapshot("tumbler/jackpot", &arcade.expect("TARGET 1,870/400").scene(), &SIZES);
    arcade.wait_for("CLEARED", 2.0).wait(1.2).expect("10 balls in hand × 50 = 500");
    arcade.snapshot("tumbler/cleared").wait(ROUND_SECONDS).expect("SCORE 2,370");
    arcade.expect("Wall: score 600 with 15 balls to clear level 2").snapshot("tumbler/level-2");
}

#[test]
fn a_round_scores_for_a_new_best_only_as_it_is_counted() {
    let mut arcade = resuming(saved_game(true));
    let scores = |arcade: &Arcade| {
        let game = arcade.shell.current_match().unwrap().game();
        (game.shown_score(), game.score())
    };
    let (shown, decided) = scores(arcade.key("Space").wait(0.2));
    assert!(shown == 0 && decided > 0);
    assert!(scores(arcade.wait(20.0)).0 >= decided);
}

#[test]
fn every_lever_is_drawn_alike_and_its_platform_is_a_cup_without_colour() {
    let scene = resuming(saved_game(false)).scene();
    let of_color = |color| scene.shapes.iter().filter(move |shape| shape.color == color);
    let tubes =
        |color| of_color(color).filter(|shape| matches!(shape.geometry, Geometry::Line { .. }));
    let (triggers, platforms): (Vec<_>, Vec<_>) =
        (tubes(palette::PINK).cloned().collect(), tubes(palette::CYAN).cloned().collect());
    assert_eq!(triggers.len(), 13);
    let platforms = platforms.chunks(platforms.len() / 13);
    let levers = platforms.zip(triggers.chunks(1)).map(|(platform, trigger)| Scene {
        shapes: [platform, trigger].concat(),
        fit: scene.fit,
        ..Scene::default()
    });
    let levers: Vec<Scene> = levers.collect();
    for size in SIZES {
        let first = dots(&levers[0], size);
        assert!(levers.iter().all(|lever| dots(lever, size) == first), "{size}");
        let middle = first.last().unwrap()[0] / 2;
        let left_half = || first.iter().filter(|[x, _]| *x < middle);
        let dots_in = |row| left_half().filter(move |[_, y]| *y == row).map(|[x, _]| *x);
        let lips = |row| dots_in(row).zip(dots_in(row).skip(1)).any(|(a, b)| b - a > 4);
        let floor = first.iter().map(|[_, y]| *y).max().unwrap();
        assert!(dots_in(floor).count() > 4 && (0..floor).any(lips), "no cup at {size}");
    }
}

#[test]
fn every_number_can_be_read_at_every_size() {
    let scene = resuming(saved_game(false)).scene();
    for size in many_sizes() {
        let text = drawn(&scene, size).text().replace(|cell: char| !cell.is_ascii(), " ");
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let expected = "0 10 10 20 20 50 Click a slot, or aim with the arrows and press Space \
                        LEVEL 1 TARGET 0/400 SCORE 0 BALLS 10 - SPEED 3 + ?=help ||";
        assert!(words.ends_with(expected), "{size}: {words}");
    }
}

#[test]
fn keys_and_the_wheel_move_the_ball_and_wrap() {
    for (left, right) in [("Left", "Right"), ("a", "d"), ("h", "l"), ("WheelUp", "WheelDown")] {
        let mut arcade = Arcade::playing("tumbler");
        let slots = [left, left, left, right, right].map(|key| slot(arcade.key(key)));
        assert_eq!(slots, [1, 0, 5, 0, 1]);
    }
}

#[test]
fn a_spun_wheel_loses_no_notch() {
    let mut arcade = Arcade::playing("tumbler");
    for _ in 0..9 {
        arcade.tap(Key::WheelDown).wait(0.003);
    }
    assert_eq!(slot(&mut arcade), 5);
}

#[test]
fn a_gamepad_plays() {
    let mut arcade = Arcade::playing("tumbler");
    assert_eq!(slot(arcade.push(Pad::MoveRight, 100, 0.05)), 3);
    arcade.push(Pad::RightShoulder, 100, 0.05).expect("SPEED 4");
    arcade.push(Pad::South, 100, 0.05).expect("BALLS 9");
}

#[test]
fn a_click_drops_the_ball_in_its_sixth_of_the_width() {
    for column in 0..6 {
        let mut by_keys = Arcade::playing("tumbler");
        for _ in 0..column + 4 {
            by_keys.key("Right");
        }
        let expected = by_keys.key("Enter").expect("BALLS 9").wait(ROUND_SECONDS).scene();
        for (across, y) in [(0.02, 10.0), (0.98, 380.0)] {
            let place = vec2((column as f32 + across) * SLOT_WIDTH, y);
            assert_eq!(
                Arcade::playing("tumbler").click_at(place).wait(ROUND_SECONDS).scene(),
                expected
            );
        }
    }
    Arcade::playing("tumbler").click_at(vec2(100.0, 470.0)).wait(1.0).expect("BALLS 10");
}

#[test]
fn the_ball_can_follow_the_mouse_and_keys_still_work() {
    let mut arcade = Arcade::menu("tumbler");
    arcade.click("Follow mouse").click("PLAY").move_to(600.0);
    assert_eq!((slot(&mut arcade), slot(arcade.key("Left"))), (5, 4));
}

#[test]
fn the_controls_are_ignored_while_balls_move() {
    let (mut calm, mut restless) = (resuming(saved_game(true)), resuming(saved_game(true)));
    calm.key("Space").wait(ROUND_SECONDS);
    restless.key("Space").key("Left").key("WheelUp").key("Enter").wait(1.0).key("Space");
    restless.click_at(vec2(600.0, 100.0)).wait(ROUND_SECONDS);
    assert_eq!(restless.scene(), calm.scene());
}

#[test]
fn a_player_in_a_hurry_need_not_watch_the_payout() {
    let mut arcade = resuming(saved_game(true).replace(r#""level":1"#, r#""level":20"#));
    arcade.key("Space").wait_for("JACKPOT", 8.0).key("Right").expect("SCORE 1,870");
    assert!(slot(&mut arcade) == 3 && !arcade.shows("JACKPOT"));
}

#[test]
fn the_speed_runs_from_one_to_five_and_is_remembered() {
    let mut arcade = Arcade::playing("tumbler");
    arcade.expect("SPEED 3").type_text("+=+").expect("SPEED 5");
    arcade.key("Space").type_text("------").expect("SPEED 1");
    arcade.restart().click("PLAY").expect("SPEED 1").quit();
    for nonsense in ["0", "6", "fast"] {
        let note =
            ProfileChange::Note { game: "tumbler", key: "speed".into(), value: nonsense.into() };
        arcade.machine.edit_profile(|profile| profile.apply(note));
        arcade.restart().click("PLAY").expect("SPEED 3");
    }
}

#[test]
fn the_signs_beside_the_speed_can_be_clicked_at_every_size() {
    for size in many_sizes() {
        let mut arcade = Arcade::playing("tumbler");
        let screen = drawn(&arcade.scene(), size);
        let text = screen.text();
        let (line, status) = text.lines().enumerate().find(|(_, s)| s.contains("SPEED")).unwrap();
        for (sign, speed) in [('+', "SPEED 4"), ('-', "SPEED 3")] {
            let column = status.chars().position(|character| character == sign).unwrap();
            let place = screen.to_world(vec2(column as f32, line as f32) + 0.5);
            arcade.click_at(place).expect(speed).expect("BALLS 10");
        }
    }
}

#[test]
fn thinking_costs_no_bytes_and_no_wakes() {
    let setup = Setup::new(cabinet("tumbler"), 1);
    let launch = Launch { start_screen: StartScreen::Play, ..Launch::new(games::ALL, setup) };
    let mut far = FarTerminal::new(launch, Link::default());
    far.wait(1.0);
    for keys in ["", "\x1b[C", " ", "+", " ", " "] {
        far.send(keys).wait(ROUND_SECONDS);
        let before = (far.terminal.received.len(), far.wakes);
        assert_eq!((far.wait(60.0).terminal.received.len(), far.wakes), before, "{keys:?}");
    }
    assert!(!far.terminal.shows("BALLS 10"));
}

#[test]
fn a_game_that_is_left_in_mid_fall_is_resumed_and_scored_once() {
    let (mut left, mut stayed) = (Arcade::playing("tumbler"), Arcade::playing("tumbler"));
    left.key("Space").wait(0.3).restart().click("RESUME").click("CONTINUE").wait(ROUND_SECONDS);
    assert_eq!(left.scene(), stayed.key("Space").wait(ROUND_SECONDS).scene());
    assert_eq!(left.restart().click("RESUME").scores.all(), []);

    play_to_the_end(&mut left).click("Name").type_text("Ada").key("Enter");
    let [score] = left.scores.all() else { panic!("not one score") };
    let points = play_to_the_end(&mut stayed).scores.all()[0].score;
    assert_eq!((score.name.as_str(), score.score), ("Ada", points));
    assert!(!left.restart().shows("RESUME"));
}

#[test]
fn a_resumed_game_replays() {
    let mut arcade = resuming(saved_game(true));
    let replay = arcade.key("Space").wait(ROUND_SECONDS).quit().machine.replay().unwrap();
    Arcade::replaying(&replay).wait(60.0).expect("SCORE 2,370");
}

#[test]
fn a_game_with_no_drop_does_not_replace_the_one_that_was_kept() {
    let mut arcade = resuming(saved_game(true));
    arcade.key("Space").wait(ROUND_SECONDS).restart().click("PLAY").key("Left").key("+");
    arcade.restart().click("RESUME").expect("SCORE 2,370");
}

#[test]
fn a_save_that_cannot_be_read_is_named_and_kept() {
    let newer = saved_game(true).replace(r#""version":1"#, r#""version":2"#);
    for (state, error_message) in [(newer, "from a newer Dotcade"), ("{".into(), "is damaged")] {
        let mut arcade = resuming(state);
        assert_eq!(arcade.expect(error_message).restart().machine.saved_games().len(), 1);
    }
}

/// The middles of the rings that show where balls would stop.
fn rings(arcade: &Arcade) -> Vec<Vec2> {
    let centre = |shape: Shape| match shape.geometry {
        Geometry::Ring { centre, .. } => Some(centre),
        _ => None,
    };
    arcade.scene().shapes.into_iter().filter_map(centre).collect()
}

#[test]
fn the_preview_shows_where_every_ball_of_a_drop_comes_to_rest_on_every_board() {
    let mut arcade = Arcade::playing("tumbler");
    for (level, board) in (2..).zip(["Pyramid", "Funnel", "Weave", "Hourglass", "Zigzag", "Fork"]) {
        arcade.play_well_until(|arcade| arcade.shows(&format!("to clear level {level}")));
        arcade.wait(2.0).expect(board).snapshot(&format!("tumbler/{}", board.to_lowercase()));
        let mut awaited = rings(&arcade);
        assert!(!awaited.is_empty());
        arcade.key("Space");
        for _ in 0..800 {
            let scene = arcade.wait(0.01).scene();
            let is_reached = |ring: &Vec2| {
                scene.shapes.iter().any(|shape| {
                    matches!(shape.geometry, Geometry::Disc { centre, radius }
                        if radius > 12.0 && centre.distance(*ring) < 1.0)
                })
            };
            awaited.retain(|ring| !is_reached(ring));
        }
        assert_eq!(awaited, [], "{board}");
    }
}

#[test]
fn the_preview_is_on_until_it_is_turned_off_and_then_stays_off() {
    let mut arcade = Arcade::playing("tumbler");
    assert!(!rings(&arcade).is_empty());
    arcade.key("p").click("SETTINGS");
    assert!((0..10).any(|_| arcade.key("Down").shows("where the waiting ball")));
    arcade.key("Enter").restart().click("PLAY").expect("BALLS 10");
    assert_eq!(rings(&arcade), []);
}
