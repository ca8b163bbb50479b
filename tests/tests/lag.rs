//! Lag compensation: what counts, what the player sees, and what a client can gain.

use std::time::Duration;

use dotcade_core::game::{Content, Game, RallyStage, Setup};
use dotcade_core::games;
use dotcade_core::geometry::{Vec2, WORLD, vec2};
use dotcade_core::input::{Action, Input, Press};
use dotcade_core::matches::{Driver, MAX_COMPENSATED_LAG, Match, Phase, Recording};
use dotcade_core::replay::Playback;
use dotcade_core::replay::journal::GameId;
use dotcade_core::rng::Rng;
use dotcade_core::scene::Scene;
use dotcade_core::shell::{Launch, StartScreen};
use dotcade_core::time::{Speed, ticks};
use dotcade_tests::model::{Hands, RemotePlayer, Skill};
use dotcade_tests::{Arcade, FarTerminal, Link, ball_in, cabinet};

const MODES: [&str; 4] = ["classic", "rush", "campaign", "sets"];
/// The height of a ball's centre as it meets the paddle.
const CATCH_Y: f32 = 424.0;
/// How far from the paddle's middle the ball is taken, which is in the part that steers.
const AIM: f32 = 32.0;
/// A paddle this far from the ball misses it.
const AWAY: f32 = AIM + 100.0;
const SERVE_SECONDS: f64 = 2.0;
const LAST_MOMENT_SECONDS: f64 = 0.05;
const KEY_SPEED_PER_SECOND: f32 = 520.0;
const UNITS_PER_COLUMN: f32 = 8.0;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn link(round_trip_ms: u64, jitter_ms: u64) -> Link {
    Link { round_trip: ms(round_trip_ms), jitter: ms(jitter_ms), ..Link::default() }
}

fn setup(mode: &str, seed: u64) -> Setup {
    let setup =
        Setup::new(cabinet("breakout"), seed).in_mode(cabinet("breakout").mode(mode).unwrap());
    let levels = include_str!("../../core/src/games/breakout/levels/campaign.txt");
    Setup { content: (mode == "sets").then(|| Content::new("set", levels.to_owned())), ..setup }
}

fn ball_of(game: &dyn Game) -> Option<Vec2> {
    let mut scene = Scene::default();
    game.draw(&mut scene);
    ball_in(&scene)
}

fn catches(far: &mut FarTerminal) -> u32 {
    far.session.shell().current_match().unwrap().settled_game().rally().catches
}

fn drag_to(x: f32) -> String {
    format!("\x1b[<32;{};400M", (x * 1.25) as u32)
}

/// The first ball of a mode, on its way down.
struct Fall {
    mode: &'static str,
    /// Where it gets to the paddle's height.
    x: f32,
    /// How long that takes, from when the terminal shows that it has turned.
    seconds: f64,
}

impl Fall {
    fn of(mode: &'static str) -> Self {
        let mut game = setup(mode, 1).start().unwrap();
        game.step(&serve(), &mut Vec::new());
        let mut ball = Vec2::ZERO;
        while ball.y < CATCH_Y {
            let away = if ball.x < WORLD.centre().x { WORLD.max } else { WORLD.min };
            game.step(&Input::default().dragging(away), &mut Vec::new());
            ball = ball_of(&*game).unwrap();
        }
        let fall = Self { mode, x: ball.x, seconds: 0.0 };
        let mut far = fall.watched_over(Link::default());
        let start = far.now;
        far.wait_until(5.0, |far| far.ball().unwrap().y >= CATCH_Y);
        Self { seconds: (far.now - start).as_secs_f64(), ..fall }
    }

    /// The place that is this far from the landing, towards the middle of the field.
    fn inwards(&self, distance: f32) -> f32 {
        self.x + distance * (WORLD.centre().x - self.x).signum()
    }

    /// Serves, drags the paddle out of the way, and waits until the terminal shows the ball turn.
    fn watched_over(&self, link: Link) -> FarTerminal {
        let launch = Launch::new(games::ALL, setup(self.mode, 1));
        let mut far = FarTerminal::new(Launch { start_screen: StartScreen::Play, ..launch }, link);
        far.terminal.enable_extensions();
        let press = drag_to(self.inwards(AWAY)).replace("<32;", "<0;");
        far.wait(SERVE_SECONDS).send(" ").wait(0.5).send(&press);
        let mut highest = u16::MAX;
        while far.wait(0.005).terminal.ball().is_none_or(|(_, line)| {
            highest = highest.min(line);
            line <= highest + 1
        }) {
            assert!(far.now < Duration::from_secs(20), "the ball never came down");
        }
        far
    }

    /// The same, until the last moment before the ball lands on the player's screen.
    fn about_to_land(&self, link: Link) -> FarTerminal {
        let mut far = self.watched_over(link);
        far.wait(self.seconds - LAST_MOMENT_SECONDS);
        far
    }
}

fn serve() -> Input {
    Input::default().pressing(Press::Action(Action("serve")))
}

/// Quits, checks the replay, and returns the angle from vertical at which its first catch left.
fn recorded_aim(far: &mut FarTerminal) -> Option<f32> {
    let replay = far.wait(1.2).send("\x03").wait(1.0).machine.replay().unwrap();
    let mut playback = Playback::open(&replay, games::ALL).unwrap();
    let mut game = playback.seek(0);
    while game.rally().catches == 0 {
        playback.advance(&mut *game, &mut Vec::new()).then_some(())?;
    }
    let from = ball_of(&*game)?;
    playback.advance(&mut *game, &mut Vec::new());
    let step = ball_of(&*game)? - from;
    Some(Vec2::NEG_Y.angle_to(step).to_degrees())
}

#[test]
fn a_last_moment_catch_with_the_mouse_counts_with_its_aim_in_every_mode() {
    for mode in MODES {
        let fall = Fall::of(mode);
        let aim_over =
            |link| recorded_aim(fall.about_to_land(link).send(&drag_to(fall.inwards(AIM))));
        let local = aim_over(Link::default()).unwrap();
        assert!(local.abs() > 15.0, "{mode}: {local}");
        for link in [link(100, 0), link(200, 0), link(300, 0), link(200, 60), link(290, 40)] {
            let aim = aim_over(link);
            assert!(aim.is_some_and(|aim| (aim - local).abs() < 0.1), "{mode} {link:?}: {aim:?}");
        }
    }
}

#[test]
fn a_last_moment_catch_with_a_key_counts_with_its_aim_in_every_mode() {
    for mode in MODES {
        let fall = Fall::of(mode);
        let aim_over = |link| {
            let mut far = fall.watched_over(link);
            far.send(&drag_to(fall.inwards(AWAY)).replace("<32;", "<0;").replace('M', "m"));
            let arrow = if fall.inwards(AWAY) < fall.x { 'C' } else { 'D' };
            let run = f64::from((AWAY - AIM) / KEY_SPEED_PER_SECOND);
            far.wait(fall.seconds - run - LAST_MOMENT_SECONDS).send(&format!("\x1b[{arrow}"));
            far.wait(run).send(&format!("\x1b[1;1:3{arrow}"));
            recorded_aim(&mut far)
        };
        let local = aim_over(Link::default()).unwrap();
        for link in [link(200, 0), link(300, 0)] {
            // A key's press and its release each fall within a tick, in which the paddle moves.
            let aim = aim_over(link);
            assert!(aim.is_some_and(|aim| (aim - local).abs() < 8.0), "{mode} {local} {aim:?}");
        }
    }
}

#[test]
fn a_last_moment_change_of_aim_counts_but_cannot_undo_a_catch_that_was_shown() {
    let fall = Fall::of("classic");
    let aim_after = |link, last_offset| {
        let mut far = fall.watched_over(link);
        far.send(&drag_to(fall.x)).wait(fall.seconds - LAST_MOMENT_SECONDS);
        recorded_aim(far.send(&drag_to(fall.inwards(last_offset)))).unwrap()
    };
    let [mirrored, steered] = [0.0, AIM].map(|offset| aim_after(Link::default(), offset));
    assert_ne!(mirrored, steered);
    assert_eq!([AWAY, AIM].map(|offset| aim_after(link(300, 0), offset)), [mirrored, steered]);
}

#[test]
fn a_last_moment_catch_looks_and_sounds_like_a_catch() {
    let fall = Fall::of("classic");
    let sounds_over = |link| {
        let mut far = fall.about_to_land(link);
        far.send(&drag_to(fall.inwards(AIM)));
        let mut before = far.ball().unwrap();
        for _ in 0..90 {
            let ball = far.wait(0.01).ball().unwrap();
            assert!(ball.y <= CATCH_Y && ball.distance(before) <= UNITS_PER_COLUMN, "{ball}");
            assert!(far.session.shell().is_playing());
            before = ball;
        }
        assert_eq!(catches(&mut far), 1);
        far.send(&drag_to(1.0)).wait_until(20.0, |far| !far.session.shell().is_playing());
        far.machine.take_cues()
    };
    let local = sounds_over(Link::default());
    assert!(local.len() > 3);
    assert_eq!(sounds_over(link(300, 0)), local);
}

#[test]
fn a_kill_loses_under_two_seconds_and_the_journal_resumes() {
    let fall = Fall::of("classic");
    let mut far = fall.about_to_land(link(300, 40));
    far.send(&drag_to(fall.inwards(AIM)));
    let served_at = Duration::from_secs_f64(SERVE_SECONDS) + far.link.round_trip / 2;
    for _ in 0..40 {
        let saved = far.wait(0.05).machine.saved_games()[0].point.ticks;
        assert!(far.now - served_at < Speed::FULL.span(saved.into()) + Duration::from_secs(2));
    }
    far.session.hang_up();
    let saved = far.send("x").wait(0.5).machine.saved_games()[0].point.checksum;
    let launch = Launch::new(games::ALL, setup("classic", 1));
    let mut resumed = Arcade::on(far.machine.clone(), launch);
    let game = resumed.click("RESUME").shell.current_match().unwrap().game();
    assert_eq!((game.checksum(), game.rally().catches), (saved, 1));
}

#[test]
fn a_round_trip_beyond_the_limit_is_made_up_for_only_that_far() {
    let fall = Fall::of("classic");
    let is_caught = |early: f64| {
        let mut far = fall.watched_over(link(700, 0));
        catches(far.wait(fall.seconds - early).send(&drag_to(fall.x)).wait(2.0)) > 0
    };
    assert_eq!([LAST_MOMENT_SECONDS, 0.4].map(is_caught), [false, true]);
}

#[test]
fn a_stall_takes_back_little_of_what_a_client_was_shown_however_late_it_reports() {
    let launch =
        Launch { start_screen: StartScreen::Play, ..Launch::new(games::ALL, setup("rush", 1)) };
    let mut far = FarTerminal::new(launch, link(4000, 0));
    far.wait(15.0);
    // From here on it serves, and reports nothing.
    let (mut frames, serve_at) = (Vec::new(), far.now);
    for frame in 0..240 {
        let now = serve_at + ms(frame * 1000 / 60);
        far.session.receive(now, if frame == 0 { b" " } else { b"" });
        far.session.draw(now);
        if far.session.output().drain(..).count() > 0 {
            frames.push(now - serve_at);
        }
    }
    assert!((ms(1000)..=ms(1250)).contains(frames.last().unwrap()), "{frames:?}");
}

fn started(setup: Setup, lag: Duration) -> Match {
    let recording = Recording { journal: false, replay: true };
    let mut game_match = Match::start(GameId(1), setup, Driver::Player, recording).unwrap();
    game_match.set_lag(lag);
    game_match
}

#[test]
fn a_client_that_claims_any_lag_gains_the_limit_and_no_more() {
    let fall = Fall::of("classic");
    let last_chance = |lag| {
        let is_caught = |&arrival: &u32| {
            let mut game_match = started(setup("classic", 1), lag);
            game_match.step(serve());
            for tick in 0..ticks(10.0) {
                let place = vec2(if tick < arrival { fall.inwards(AWAY) } else { fall.x }, CATCH_Y);
                game_match.step(Input::default().dragging(place));
            }
            game_match.settled_game().rally().catches > 0
        };
        (0..ticks(10.0)).collect::<Vec<u32>>().partition_point(is_caught) as u64
    };
    let gain = last_chance(Duration::from_secs(60)) - last_chance(Duration::ZERO);
    assert_eq!(Speed::FULL.span(gain), MAX_COMPENSATED_LAG);
}

#[test]
fn through_changing_lag_nothing_is_taken_back_and_the_replay_checks() {
    let players = MODES.into_iter().flat_map(|mode| [(mode, Hands::Mouse), (mode, Hands::Taps)]);
    for (seed, (mode, hands)) in (0..).zip(players) {
        let mut player = RemotePlayer::new(&setup(mode, seed), Skill::NOVICE, hands, ms(250));
        let (mut rng, mut signals, mut shown_catches) = (Rng::for_rules(seed), Vec::new(), 0);
        for _ in 0..ticks(60.0) {
            player.tick();
            let game_match = &mut player.game_match;
            if rng.chance(0.02) {
                game_match.set_lag(ms(rng.below(500) as u64));
            }
            signals.extend(game_match.take_signals());
            let (shown, settled) = (game_match.game(), game_match.settled_game());
            assert!(shown.rally().stage == settled.rally().stage);
            assert!(shown.rally().catches >= shown_catches, "{mode} {hands:?}");
            shown_catches = shown.rally().catches;
        }
        let game_match = &mut player.game_match;
        let shown = game_match.game().checksum();
        game_match.pause();
        assert_eq!(game_match.settled_game().checksum(), shown, "a pause changed the picture");

        let replay = game_match.finish().unwrap().replay.unwrap();
        let mut playback = Playback::open(&replay, games::ALL).unwrap();
        let (mut game, mut replayed) = (playback.seek(0), Vec::new());
        while playback.advance(&mut *game, &mut replayed) {}
        assert!(!signals.is_empty() && replayed.starts_with(&signals), "{mode} {hands:?}");
    }
}

#[test]
fn every_attack_counts_once_and_in_order() {
    let (mut game_match, mut rng) = (started(setup("campaign", 1), ms(300)), Rng::for_rules(1));
    let (mut sent, mut has_stopped) = (Vec::new(), false);
    for tick in 0..ticks(12.0) {
        let mut input = Input::default().dragging(vec2(rng.between(0.0..100.0), CATCH_Y));
        if tick.is_multiple_of(ticks(1.0)) {
            input = input.pressing(Press::Action(Action("serve")));
        }
        if tick < ticks(11.0) && rng.chance(0.2) {
            sent.push(1 + rng.below(9) as u8);
            input = input.pressing(Press::Attack(sent[sent.len() - 1]));
        }
        game_match.step(input);
        has_stopped |= tick > 0 && game_match.game().rally().stage == RallyStage::Stopped;
    }
    assert!(has_stopped && game_match.phase() == Phase::Running);
    let replay = game_match.finish().unwrap().replay.unwrap();
    let recorded = replay.lines().filter_map(|line| line.split_once(" attack ")?.1.parse().ok());
    assert_eq!(recorded.collect::<Vec<u8>>(), sent);
}

#[test]
fn the_other_games_take_input_as_it_arrives() {
    for cabinet in games::ALL.iter().filter(|cabinet| cabinet.id != "breakout") {
        let replay_with = |lag| {
            let mut game_match = started(Setup::new(cabinet, 1), lag);
            let mut pilot = Setup::new(cabinet, 1).start().unwrap();
            for _ in 0..ticks(3.0) {
                let input = pilot.autopilot();
                pilot.step(&input, &mut Vec::new());
                game_match.step(input);
            }
            game_match.finish().unwrap().replay.unwrap()
        };
        assert_eq!(replay_with(ms(300)), replay_with(Duration::ZERO), "{}", cabinet.id);
    }
}
