//! What must hold of every fight with a boss.

use super::fight::Shot;
use super::{BossKind, PartKind, ShotKind};
use crate::game::{Outcome, Start};
use crate::games::breakout::controls::SERVE;
use crate::games::breakout::rules::ball::{self, Ball};
use crate::games::breakout::rules::tuning::{self, Tuning};
use crate::games::breakout::rules::{Event, State, paddle};
use crate::games::breakout::{autopilot, levels};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::input::{Input, Press};
use crate::time::ticks;

fn fight(kind: BossKind, seed: u64) -> State {
    let levels = levels::campaign::in_worlds().unwrap();
    let level = levels.iter().position(|level| level.boss == Some(kind)).unwrap();
    let tuning = Tuning { finale: true, ..tuning::NORMAL };
    let mut game = State::starting_at(Start { level, is_practice: true }, levels, tuning, seed);
    game.tick(&Input::default().pressing(Press::Action(SERVE)));
    game
}

fn drop_on_paddle(kind: ShotKind, game: &mut State) {
    let at = vec2(game.paddle.x, paddle::TOP);
    game.boss.as_mut().unwrap().shots.push(Shot { kind, at, velocity: Vec2::Y });
    game.tick(&Input::default());
}

#[test]
fn every_boss_can_be_beaten_and_never_pushes_a_ball_out_of_the_field() {
    for (kind, seed) in BossKind::ALL.into_iter().flat_map(|kind| (0..6).map(move |it| (kind, it)))
    {
        let (mut game, mut plan) = (fight(kind, seed), None);
        while game.outcome.is_none() {
            assert!(game.ticks < ticks(400.0), "{kind:?} {seed}");
            game.tick(&autopilot::input(&game, &mut plan));
            let field = WORLD.expand(0.01 - ball::RADIUS);
            assert!(game.flights.iter().all(|it| field.contains(it.ball.at)), "{kind:?} {seed}");
        }
        assert_eq!(game.outcome, Some(Outcome::Won), "{kind:?} {seed}");
    }
}

#[test]
fn two_bolts_narrow_the_paddle_and_the_third_takes_a_life() {
    let mut game = fight(BossKind::Warden, 1);
    let states = [(); 3].map(|()| {
        drop_on_paddle(ShotKind::Bolt, &mut game);
        (game.paddle.width, game.lives)
    });
    assert_eq!(states, [(78.0, 5), (60.0, 5), (96.0, 4)]);
}

#[test]
fn no_shot_from_below_reaches_the_ironclads_core() {
    let game = fight(BossKind::Ironclad, 1);
    let boss = game.boss.as_ref().unwrap();
    for (x, degrees) in (10..630).step_by(10).flat_map(|x| (-62..=62).map(move |it| (x, it))) {
        let ball =
            Ball { at: vec2(x as f32, paddle::TOP), direction: ball::upward(degrees as f32) };
        let hit = boss.first_hit(&ball.sweep(1000.0));
        assert!(hit.is_none_or(|(_, part)| boss.parts[part].kind != PartKind::Core));
    }
}

#[test]
fn a_hit_on_the_serpents_body_holds_it_still() {
    let mut game = fight(BossKind::Serpent, 1);
    game.hit_part(3, Vec2::ZERO);
    let tail = game.boss.as_ref().unwrap().core();
    for _ in 0..ticks(0.5) {
        game.tick(&Input::default());
    }
    assert_eq!(game.boss.unwrap().core(), tail);
}

#[test]
fn a_returned_spark_breaks_the_shield_and_a_hit_on_the_core_mends_it() {
    let mut game = fight(BossKind::Eclipse, 1);
    let plates = |game: &State| game.boss.as_ref().unwrap().parts.len() - 1;
    drop_on_paddle(ShotKind::Spark, &mut game);
    let events: Vec<Event> = (0..ticks(0.5)).flat_map(|_| game.tick(&Input::default())).collect();
    assert_eq!(plates(&game), 7, "{events:?}");
    game.hit_part(0, Vec2::ZERO);
    game.tick(&Input::default());
    assert_eq!((plates(&game), game.boss.unwrap().health), (12, 5));
}
