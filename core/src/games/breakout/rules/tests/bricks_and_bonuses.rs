//! Each kind of brick and bonus, doing what the level format says of it.

use crate::game::Outcome;
use crate::games::breakout::controls::{FAST_FORWARD, SERVE, SKIP};
use crate::games::breakout::levels::tests::record;
use crate::games::breakout::rules::ball::{self, Ball};
use crate::games::breakout::rules::bonus::{self, Bonus, Effect};
use crate::games::breakout::rules::flight::MAX_BALLS;
use crate::games::breakout::rules::layout::{Cell, Layout};
use crate::games::breakout::rules::{Capsule, Kind, State, paddle, tuning};
use crate::games::breakout::{autopilot, levels};
use crate::geometry::{Rect, WORLD, vec2};
use crate::input::{Action, Input, Press};
use crate::rng::Rng;
use crate::time::ticks;

const TARGET: Cell = Cell { column: 6, row: 3 };
/// Out of the way in the top row, so that breaking others clears no level.
const SPARES: &str = "ddd";

/// A game of one level with these rows of bricks, and a ball that waits on the paddle.
fn level(bricks: &[&str]) -> State {
    let mut game = State::new(levels::set(&record(bricks, &[])).unwrap(), tuning::NORMAL, 1);
    press(&mut game, SERVE);
    park(&mut game);
    game
}

fn lone(character: char) -> State {
    level(&[SPARES, "", "", &format!("......{character}")])
}

fn park(game: &mut State) {
    game.flights[0].hold = Some(ball::Hold { offset: 0.0, ticks: u32::MAX });
}

fn press(game: &mut State, action: Action) {
    game.tick(&Input::default().pressing(Press::Action(action)));
}

fn wait(game: &mut State, seconds: f32) {
    for _ in 0..ticks(seconds) {
        game.tick(&Input::default());
    }
}

/// Sends the ball against the bottom of the target, and returns it just after the bounce.
fn hit_brick(game: &mut State) -> Ball {
    let at = Layout::Tall.rect(TARGET).at(0.5, 1.0) + vec2(0.0, ball::RADIUS + 1.0);
    game.flights[0] = Ball { at, direction: ball::upward(20.0) }.into();
    wait(game, 0.01);
    let ball = game.flights[0].ball;
    park(game);
    ball
}

/// Lets the ball fall from just over the paddle's height at this x.
fn drop_ball(game: &mut State, x: f32) {
    game.flights[0] = Ball { at: vec2(x, 420.0), direction: -ball::upward(11.0) }.into();
    wait(game, 0.3);
}

fn catch(game: &mut State, characters: &str) {
    for bonus in characters.chars().map(|character| Bonus::of(character).unwrap()) {
        game.catch(Capsule::new(bonus, game.paddle.held_ball_position(0.0)));
    }
}

fn running(game: &State) -> Vec<(Effect, u32)> {
    game.timers.running().iter().map(|&(effect, ticks)| (effect, ticks.div_ceil(120))).collect()
}

#[test]
fn each_brick_takes_its_hits_and_pays_only_when_it_goes() {
    let table = [
        ("adefghijkFK", 1, 100),
        ("b", 2, 200),
        ("c", 3, 300),
        ("v", 4, 400),
        ("x*!", 1, 200),
        ("y", 2, 400),
        ("z", 3, 600),
    ];
    for (characters, hits, points) in table {
        for character in characters.chars() {
            let mut game = lone(character);
            for _ in 0..hits {
                assert_eq!(game.score, 0, "{character}");
                assert!(hit_brick(&mut game).direction.y > 0.0);
            }
            assert_eq!((game.wall.brick(TARGET), game.score), (None, points), "{character}");
        }
    }
}

#[test]
fn only_energy_breaks_stone_and_nothing_breaks_steel() {
    for (character, points) in [('#', 1000), ('@', 1000), ('E', 0)] {
        let mut game = lone(character);
        catch(&mut game, "*");
        hit_brick(&mut game);
        assert!(game.wall.brick(TARGET).is_some());
        catch(&mut game, "m");
        let flew_on = hit_brick(&mut game).direction == ball::upward(20.0);
        assert_eq!((flew_on, game.score), (points > 0, points), "{character}");
    }
}

#[test]
fn bumpers_and_chaos_scatter_the_ball() {
    for (character, bonuses, scatters) in [('#', "", false), ('@', "", true), ('#', "c", true)] {
        let mut game = lone(character);
        catch(&mut game, bonuses);
        let [first, second] = [(); 2].map(|()| hit_brick(&mut game).direction);
        assert_eq!(first != second, scatters);
    }
}

#[test]
fn a_regenerating_brick_gains_a_hit_every_four_seconds_since_the_last() {
    let mut game = lone('x');
    let hits_after = |game: &mut State, seconds| {
        wait(game, seconds);
        game.wall.brick(TARGET).unwrap().hits_left(game.wall.clock)
    };
    assert_eq!([3.9, 0.2, 4.0, 10.0].map(|seconds| hits_after(&mut game, seconds)), [1, 2, 3, 3]);
    hit_brick(&mut game);
    assert_eq!([3.9, 0.2].map(|seconds| hits_after(&mut game, seconds)), [2, 3]);
}

#[test]
fn a_blast_takes_its_neighbours_after_150_ms_and_passes_on() {
    let mut game = level(&[SPARES, "", ".....c#E", ".....z**v"]);
    hit_brick(&mut game);
    let left = [0.13, 0.02, 0.15].map(|seconds| (wait(&mut game, seconds), game.wall.left()).1);
    assert_eq!((left, game.wall.bricks().count()), ([7, 4, 3], 5));
}

#[test]
fn an_explosive_ball_makes_a_bomb_of_any_breakable_brick() {
    let mut game = level(&[SPARES, "", "", ".....ccc"]);
    catch(&mut game, "*");
    hit_brick(&mut game);
    wait(&mut game, 0.2);
    assert_eq!(game.score, 900);
}

#[test]
fn bricks_grow_in_every_free_cell_even_below_the_grid() {
    let mut game = lone('!');
    hit_brick(&mut game);
    let grown = game.wall.bricks().filter(|(_, brick)| matches!(brick.kind, Kind::Grown(_)));
    assert_eq!(grown.count(), 7, "the ball is in the eighth");

    let mut game = level(&[[""; 17].as_slice(), &["!"]].concat());
    game.destroy(Cell { column: 0, row: 17 });
    assert_eq!((game.wall.left(), game.outcome), (5, None));
}

#[test]
fn a_bonus_sinks_at_fifty_a_second_until_the_paddle_takes_it() {
    let text = record(&[SPARES, "", "", "......d"], &["", "", "", "......5"]);
    let mut game = State::new(levels::set(&text).unwrap(), tuning::HARD, 1);
    press(&mut game, SERVE);
    hit_brick(&mut game);
    wait(&mut game, 6.5);
    assert_eq!(game.score, 130);
    wait(&mut game, 0.2);
    assert_eq!((game.score, game.capsules.len()), (13_130, 0));
}

#[test]
fn widths_lives_and_balls_stop_at_their_limits() {
    let mut game = lone('d');
    catch(&mut game, "+lb");
    assert_eq!((game.paddle.width, game.lives, game.flights.len()), (114.0, 6, 2));
    catch(&mut game, &"+lb".repeat(40));
    assert_eq!((game.paddle.width, game.lives, game.flights.len()), (186.0, 7, MAX_BALLS));
    catch(&mut game, &"-".repeat(40));
    assert_eq!(game.paddle.width, 60.0);
}

#[test]
fn effects_add_up_cancel_their_rivals_and_answer_time_and_stop() {
    use Effect::{Fast, Frozen, HarmfulMagnet, Net, Weak};
    let mut game = lone('d');
    catch(&mut game, "wwffm*W<>}{");
    assert_eq!(
        running(&game),
        [(Net, 20), (Frozen, 1), (Weak, 10), (Fast, 20), (HarmfulMagnet, 20)]
    );
    catch(&mut game, "&");
    wait(&mut game, 17.0);
    assert_eq!(running(&game), [(Net, 10), (Fast, 10), (HarmfulMagnet, 10)]);
    catch(&mut game, "!");
    assert_eq!(running(&game), []);
}

#[test]
fn the_ball_speeds_up_gradually_unless_an_effect_sets_its_speed() {
    let mut game = lone('d');
    wait(&mut game, 75.0);
    assert!((game.ball_speed() - 305.0).abs() < 1.0);
    assert_eq!(
        [">", "<"].map(|bonus| (catch(&mut game, bonus), game.ball_speed()).1),
        [370.0, 240.0]
    );
}

#[test]
fn a_joker_doubles_what_helps_and_removes_the_rest() {
    let mut game = lone('d');
    let falling = |character| Capsule::new(Bonus::of(character).unwrap(), vec2(50.0, 99.0));
    game.capsules = "2+-?jd".chars().map(falling).collect();
    catch(&mut game, "j");
    assert_eq!((game.score, game.paddle.width, game.capsules.len()), (2000, 132.0, 0));
    assert_eq!(running(&game), []);
}

#[test]
fn a_random_bonus_can_be_any_effect() {
    let (mut game, mut seen) = (lone('d'), std::collections::BTreeSet::new());
    for _ in 0..500 {
        catch(&mut game, "!?");
        seen.extend(running(&game).iter().map(|(effect, _)| *effect as u8));
    }
    let effects = bonus::ALL.iter().filter(|(_, bonus)| matches!(bonus, Bonus::Timed(_)));
    assert_eq!(seen.len(), effects.count());
}

#[test]
fn gold_showers_and_magnets_act_on_what_falls() {
    for (magnet, drift) in [("}", [50.0, 0.0]), ("{", [0.0, 50.0])] {
        let mut game = lone('d');
        catch(&mut game, &format!("g{magnet}"));
        game.destroy(Cell { column: 1, row: 0 });
        assert_eq!(game.capsules[0].bonus, Bonus::Points(1000));
        let start = game.capsules[0].at;
        game.capsules.push(Capsule::new(Bonus::Narrower, start));
        wait(&mut game, 1.0);
        assert_eq!([0, 1].map(|index| (game.capsules[index].at.x - start.x).round()), drift);
    }
}

#[test]
fn a_sticky_paddle_holds_the_ball_until_a_serve_or_its_time_is_up() {
    for release in [|game: &mut State| press(game, SERVE), |game: &mut _| wait(game, 19.7)] {
        let mut game = lone('d');
        catch(&mut game, "s");
        drop_ball(&mut game, 330.0);
        assert_eq!(game.flights[0].ball.at.y, paddle::TOP - ball::RADIUS);
        release(&mut game);
        wait(&mut game, 0.2);
        assert!(game.flights[0].ball.at.y < 400.0);
    }
}

#[test]
fn the_net_holds_for_ten_seconds_and_one_more_as_it_fades() {
    for (seconds, lives) in [(10.7, 5), (11.1, 4)] {
        let mut game = lone('d');
        catch(&mut game, "w");
        wait(&mut game, seconds);
        drop_ball(&mut game, 99.0);
        assert_eq!(game.lives, lives);
    }
}

#[test]
fn a_frozen_paddle_stays_and_a_ghost_at_rest_stops_nothing() {
    let mut game = lone('d');
    catch(&mut game, "f~+");
    game.tick(&Input::default().dragging(vec2(99.0, 0.0)));
    assert_eq!(game.paddle.x, 320.0);
    wait(&mut game, 1.0);
    game.tick(&Input::default().dragging(vec2(99.0, 0.0)));
    drop_ball(&mut game, 99.0);
    assert_eq!(game.lives, 5);
    drop_ball(&mut game, 99.0);
    assert_eq!((game.lives, running(&game), game.paddle.width), (4, vec![], 96.0));
}

#[test]
fn the_gun_fires_by_itself_and_runs_out_after_a_hundred_shots() {
    let mut game = level(&[SPARES, ".......d", ".......#", ".......c"]);
    catch(&mut game, "pppp");
    game.paddle.x = 340.0;
    wait(&mut game, 14.7);
    assert_eq!((game.score, game.timers.has(Effect::Gun)), (300, true));
    wait(&mut game, 0.3);
    assert_eq!(running(&game), []);
}

#[test]
fn four_weak_hits_in_ten_do_nothing() {
    let mut game = lone('d');
    let brick = game.wall.brick(TARGET).unwrap();
    for _ in 0..1000 {
        game.wall.put(TARGET, brick);
        catch(&mut game, "W");
        hit_brick(&mut game);
    }
    assert!((550..650).contains(&(game.score / 100)), "{}", game.score);
}

#[test]
fn a_caged_ball_comes_back_after_ten_seconds() {
    let mut game = level(&[SPARES, "", ".....EEE", ".....E.E", ".....EEE"]);
    let at = Layout::Tall.rect(TARGET).centre();
    game.flights[0] = Ball { at, direction: ball::upward(30.0) }.into();
    wait(&mut game, 9.9);
    assert!(Layout::Tall.rect(TARGET).contains(game.flights[0].ball.at));
    wait(&mut game, 0.2);
    assert_eq!(game.flights[0].ball.at, game.paddle.held_ball_position(0.0));
    wait(&mut game, 2.0);
    assert!(game.flights[0].ball.at.y < 400.0, "it leaves by itself");
}

#[test]
fn a_level_can_be_skipped_when_nearly_cleared_sealed_or_stalled() {
    let mut game = level(&["dddddddddd"]);
    for column in 0..9 {
        press(&mut game, SKIP);
        assert_eq!((game.skippable, game.outcome), (false, None));
        game.destroy(Cell { column, row: 0 });
    }
    press(&mut game, SKIP);
    assert_eq!((game.outcome, game.score), (Some(Outcome::Won), 900));

    assert!(level(&["dE", "E"]).skippable);
    let mut game = lone('d');
    assert_eq!(
        [29.9, 0.2].map(|seconds| (wait(&mut game, seconds), game.skippable).1),
        [false, true]
    );
}

#[test]
fn invisible_bricks_show_once_there_has_long_been_nothing_else_to_aim_at() {
    for (row, shown) in [("vvvvvE", true), ("vvvvvd", false)] {
        let mut game = level(&[row]);
        assert!(!game.shows_invisible_bricks());
        wait(&mut game, 8.1);
        assert_eq!(game.shows_invisible_bricks(), shown);
    }
}

#[test]
fn fast_forward_triples_time_until_the_ball_comes_near() {
    for (direction, steps) in [(ball::upward(20.0), 3), (-ball::upward(20.0), 1)] {
        let mut game = lone('d');
        game.flights[0] = Ball { at: vec2(99.0, 300.0), direction }.into();
        press(&mut game, FAST_FORWARD);
        assert_eq!(game.ticks, steps);
    }
}

/// A board of random bricks, half of whose cells hide a bonus.
fn random_board(rng: &mut Rng) -> String {
    let bonuses: Vec<char> =
        bonus::ALL.iter().flat_map(|(character, _)| [*character, '.']).collect();
    let bricks: Vec<char> = "E#@abcvxyz**!!dg..............".chars().collect();
    let [bricks, bonuses] = [bricks, bonuses].map(|pool| {
        let row = |_| (0..levels::COLUMNS).map(|_| pool[rng.below(pool.len())]).collect::<String>();
        (0..levels::ROWS).map(row).collect::<Vec<_>>()
    });
    let [bricks, bonuses]: [Vec<&str>; 2] =
        [&bricks, &bonuses].map(|rows| rows.iter().map(String::as_str).collect());
    record(&bricks, &bonuses)
}

#[test]
fn on_random_boards_no_ball_is_ever_in_a_brick_and_a_resumed_game_is_the_same_game() {
    let mut rng = Rng::for_rules(1);
    for seed in 0..60 {
        let fresh = State::new(levels::set(&random_board(&mut rng)).unwrap(), tuning::HARD, seed);
        let (mut game, mut twin) = (fresh.clone(), fresh.clone());
        let mut plan = None;
        for tick in 0..ticks(60.0) {
            if let Some(saved) = (tick % 499 == 0).then(|| twin.save()).flatten() {
                twin = fresh.clone().load(&saved).unwrap();
            }
            let input = autopilot::input(&game, &mut plan);
            game.tick(&input);
            twin.tick(&input);
            for at in game.flights.iter().map(|flight| flight.ball.at) {
                assert!(WORLD.expand(0.01 - ball::RADIUS).contains(at), "seed {seed}: {at}");
                let near = Rect::around(at, vec2(16.0, 16.0));
                for cell in Layout::Tall.cells_within(near) {
                    let clear = at.distance(Layout::Tall.rect(cell).nearest(at)) > 7.9;
                    assert!(clear || game.wall.brick(cell).is_none(), "seed {seed}: {at}");
                }
            }
        }
        assert_eq!((twin.score, twin.save()), (game.score, game.save()), "seed {seed}");
    }
}

#[test]
fn a_mangled_save_is_refused_or_plays_on() {
    let mut rng = Rng::for_rules(2);
    let fresh = lone('*');
    let mut game = fresh.clone();
    catch(&mut game, "gpbw");
    hit_brick(&mut game);
    let saved = game.save().unwrap();
    let digits: Vec<usize> = saved.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    let mut refused = 0;
    for _ in 0..1500 {
        let (mut text, at) = (saved.clone(), digits[rng.below(digits.len())]);
        text.replace_range(at..=at, ["0", "-1", "99", "4294967295", "1e39", "null"][rng.below(6)]);
        match fresh.clone().load(&text) {
            Ok(mut game) => wait(&mut game, 0.5),
            Err(_) => refused += 1,
        }
    }
    assert!((500..1400).contains(&refused), "{refused}");
    let newer = fresh.load(r#"{"version":2,"game":[]}"#).unwrap_err();
    assert_eq!(newer.to_string(), "the saved game is from a newer Dotcade");
}

#[test]
fn a_save_that_would_stall_the_game_is_refused() {
    let fresh = lone('*');
    let saved = fresh.save().unwrap();
    for (from, to) in [
        (r#""timers":[]"#, r#""timers":[["Net",9],["Net",9]]"#),
        (r#""timers":[]"#, r#""timers":[["Frozen",4000000000]]"#),
        (r#""interlude":null"#, r#""interlude":{"ticks":4000000000,"points":0}"#),
    ] {
        assert!(fresh.clone().load(&saved.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn a_save_opens_after_the_game_is_retuned() {
    let (fresh, mut retuned) = (lone('*'), lone('*'));
    retuned.tuning.speeds = 500.0..=600.0;
    retuned.tuning.paddle_widths = 200.0..=300.0;
    retuned.tuning.max_lives = 1;
    let game = retuned.load(&fresh.save().unwrap()).unwrap();
    assert_eq!((game.speed, game.paddle.width, game.lives), (500.0, 200.0, 1));
}
