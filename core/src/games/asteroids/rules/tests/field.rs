//! Asteroids, the alien, lives and levels.

use std::f32::consts::TAU;

use super::{SIZES, anywhere, crowded, empty, ship, still, tick, tick_on_autopilot, wait};
use crate::game::Outcome;
use crate::games::asteroids::rules::Event;
use crate::games::asteroids::rules::alien::{Alien, Kind};
use crate::games::asteroids::rules::outline::{self, Outline};
use crate::games::asteroids::rules::rock::{Rock, SLOW_SPEED_PER_SECOND, Size};
use crate::games::asteroids::rules::ship::{MAX_SPEED_PER_SECOND, Ship};
use crate::games::asteroids::rules::shot::{self, MUZZLE_SPEED_PER_SECOND, Shot, Side};
use crate::games::asteroids::rules::space::{self, Body};
use crate::games::asteroids::rules::state::State;
use crate::games::asteroids::rules::tuning::NORMAL;
use crate::games::asteroids::view;
use crate::geometry::{Vec2, WORLD, vec2};
use crate::input::Input;
use crate::rng::Rng;
use crate::scene::{Geometry, Scene, Shape};
use crate::time::{TICK_SECONDS, ticks};

fn shot_at(at: Vec2, side: Side) -> Shot {
    Shot::new(Body { at, velocity: Vec2::X }, side)
}

fn hovering_alien(at: Vec2) -> Alien {
    Alien { kind: Kind::Large, body: Body { at, velocity: Vec2::ZERO }, age_ticks: 0 }
}

/// Points along an outline, less than half a unit apart.
fn traced(outline: &Outline) -> impl Iterator<Item = Vec2> {
    outline.edges().flat_map(|[a, b]| (0..100).map(move |step| a.lerp(b, step as f32 / 100.0)))
}

/// The lines that draw asteroids of this size.
fn strokes(game: &State, size: Size) -> Vec<[Vec2; 2]> {
    let mut scene = Scene::default();
    view::draw(game, &view::Effects::new(0), &mut scene);
    let shapes = scene.shapes.iter().filter(|shape| shape.color == size.properties().color);
    let stroke = |shape: &Shape| match shape.geometry {
        Geometry::Line { from, to, .. } => Some([from, to]),
        _ => None,
    };
    shapes.filter_map(stroke).collect()
}

#[test]
fn asteroids_split_in_two_twice_and_pay_as_stated() {
    use Size::{Large, Medium, Small};
    for (size, pieces, points) in
        [(Large, vec![Medium; 2], 5), (Medium, vec![Small; 2], 10), (Small, vec![], 20)]
    {
        let (mut game, at) = (empty(1), vec2(100.0, 100.0));
        game.rocks.push(still(size, at));
        game.shots.push(shot_at(at, Side::Player));
        tick(&mut game, &Input::default());
        assert_eq!(game.rocks.iter().map(|rock| rock.size).collect::<Vec<_>>(), pieces);
        assert_eq!((game.score, game.shots.len()), (points, 0));
    }
}

#[test]
fn pieces_go_every_way_and_are_generally_faster_than_their_parent() {
    let mut rng = Rng::for_rules(1);
    let (mut faster, mut all, mut drift) = (0, 0, Vec2::ZERO);
    for level in (1..=20).cycle().take(100) {
        let mut parents = Rock::field(level, &NORMAL, WORLD.centre(), &mut rng);
        while let Some(parent) = parents.pop() {
            for piece in parent.pieces(level, &NORMAL, &mut rng) {
                all += 1;
                faster += u32::from(piece.body.velocity.length() > parent.body.velocity.length());
                drift += piece.body.velocity.normalize();
                parents.push(piece);
            }
        }
    }
    assert!(faster * 10 > all * 9 && drift.length() < all as f32 / 20.0, "{faster} of {all}");
}

#[test]
fn a_shot_hits_just_when_its_path_meets_the_outline_at_any_speed_and_across_edges() {
    let (mut rng, mut hits) = (Rng::for_rules(1), 0);
    for trial in 0..3000 {
        let corner = space::wrap(rng.direction() * rng.between(0.0..60.0));
        let at = if trial % 2 == 0 { corner } else { anywhere(&mut rng) };
        let velocity = rng.direction() * rng.between(0.0..170.0);
        let mut rock = Rock::new(SIZES[trial % 3], Body { at, velocity }, &mut rng);
        rock.spin = 0.0;
        let (along, aside) = (rng.direction(), rng.between(0.0..rock.reach() + 10.0));
        let path = [-70.0, 70.0].map(|distance| along * distance + along.perp() * aside);
        let gaps =
            traced(&rock.outline()).map(|point| outline::distance_to(point, path)).reduce(f32::min);
        let gap = gaps.unwrap() - shot::RADIUS;

        let speed = rng.between(300.0..MAX_SPEED_PER_SECOND + MUZZLE_SPEED_PER_SECOND);
        let body = Body { at: space::wrap(at + path[0]), velocity: velocity + along * speed };
        let mut game = empty(0);
        (game.ship, game.timers.ship) = (None, u32::MAX);
        (game.rocks, game.shots) = (vec![rock], vec![Shot::new(body, Side::Player)]);
        wait(&mut game, 140.0 / speed);
        assert!(gap.abs() < 0.05 || (game.score > 0) == (gap < 0.0), "{trial}: {gap}");
        hits += u32::from(game.score > 0);
    }
    assert!((1500..2700).contains(&hits), "{hits}");
}

#[test]
fn the_ship_crashes_just_when_outlines_meet_also_across_edges() {
    let (mut rng, mut crashes) = (Rng::for_rules(2), 0);
    for trial in 0..2000 {
        let at = space::wrap(rng.direction() * rng.between(0.0..50.0));
        let ship = Ship { heading: rng.between(0.0..TAU), ..Ship::new(at) };
        let offset = rng.direction() * rng.between(0.0..70.0);
        let rock = still(SIZES[trial % 3], space::wrap(at + offset));
        let (hull, stone) = (ship.outline(), rock.outline());
        let overlap = traced(&hull).any(|point| stone.contains(point - offset))
            || traced(&stone).any(|point| hull.contains(point + offset));

        let mut game = empty(0);
        (game.ship, game.rocks) = (Some(ship), vec![rock]);
        tick(&mut game, &Input::default());
        assert_eq!(game.lives, if overlap { 2 } else { 3 }, "{trial}");
        crashes += u32::from(overlap);
    }
    assert!((600..1400).contains(&crashes), "{crashes}");
}

#[test]
fn an_asteroid_on_a_corner_is_drawn_on_all_four() {
    let mut game = empty(1);
    game.rocks.push(still(Size::Large, vec2(3.0, 478.0)));
    let strokes = strokes(&game, Size::Large);
    for corner in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| WORLD.at(x, y)) {
        assert!(strokes.iter().any(|[end, _]| WORLD.contains(*end) && end.distance(corner) < 50.0));
    }
}

#[test]
fn the_outline_that_is_drawn_is_the_one_that_collides() {
    for seed in 0..60 {
        let mut game = crowded(seed, 1);
        (game.ship, game.timers.ship) = (None, u32::MAX);
        for _ in 0..100 {
            tick(&mut game, &Input::default());
            let rock = &game.rocks[0];
            let exact = strokes(&game, rock.size);
            for (index, corner) in rock.outline().corners.into_iter().enumerate() {
                let error = |drawn: Vec2| {
                    space::shortest_offset(rock.body.at + corner, drawn).abs().max_element()
                };
                assert!(error(exact[index][0]) < 0.001, "{seed}");
            }
        }
    }
}

#[test]
fn level_n_starts_by_itself_with_n_large_asteroids_clear_of_the_ship() {
    let mut game = State::new(&NORMAL, 5, false);
    game.ticks = 1;
    for level in 1..=30 {
        assert_eq!((game.level, game.rocks.len()), (level, level as usize));
        assert!(game.rocks[0].body.velocity.length() < SLOW_SPEED_PER_SECOND.end);
        for rock in &game.rocks {
            let distance = space::shortest_offset(ship(&game).body.at, rock.body.at).length();
            assert!(rock.size == Size::Large && distance > 180.0);
        }
        game.rocks = vec![still(Size::Small, Vec2::ZERO)];
        game.shots.push(shot_at(Vec2::ZERO, Side::Player));
        wait(&mut game, 1.9);
        assert_eq!(game.level, level);
        wait(&mut game, 0.11);
    }
}

#[test]
fn the_ship_returns_where_it_would_be_safe_even_without_its_shield() {
    for seed in 0..300 {
        let mut game = crowded(seed, 1 + seed as usize % 10);
        game.ship = None;
        tick(&mut game, &Input::default());
        game.ship.as_mut().unwrap().shield_ticks = 0;
        wait(&mut game, 2.5);
        assert_eq!(game.lives, 3, "{seed}");
    }
}

#[test]
fn a_shield_holds_off_asteroids_and_shots_until_it_runs_out() {
    let mut game = empty(1);
    game.ship.as_mut().unwrap().shield_ticks = ticks(1.0);
    game.shots.push(shot_at(WORLD.centre(), Side::Alien));
    wait(&mut game, 0.1);
    game.rocks.push(still(Size::Large, WORLD.centre()));
    wait(&mut game, 0.8);
    assert_eq!((game.lives, game.shots.len()), (3, 0));
    wait(&mut game, 0.2);
    assert_eq!(game.lives, 2);
}

#[test]
fn the_alien_crosses_from_side_to_side_within_the_field_firing_every_way() {
    let (mut sides, mut quarters) = ([0; 2], [0; 4]);
    for seed in 0..40 {
        let mut rng = Rng::for_rules(seed);
        let ship = anywhere(&mut rng);
        let mut alien = Alien::arriving(Kind::Large, ship, &mut rng);
        let start = alien.body.at;
        assert!(space::shortest_offset(ship, start).length() > 170.0);
        while !alien.has_left() {
            let inside = |&corner: &Vec2| WORLD.expand(0.001).contains(alien.body.at + corner);
            assert!(alien.outline().corners.iter().all(inside));
            if let Some(shot) = alien.fly(None, &mut rng) {
                quarters[shot.body.velocity.is_negative_bitmask() as usize] += 1;
            }
        }
        assert!((alien.body.at.x - start.x).abs() >= WORLD.size().x);
        sides[usize::from(start.x > 0.0)] += 1;
    }
    assert!(sides.iter().all(|&n| n > 10) && quarters.iter().all(|&n| n > 40), "{quarters:?}");
}

#[test]
fn the_alien_pays_fifty_and_it_or_its_shot_costs_a_life() {
    let (far, here) = (vec2(100.0, 100.0), WORLD.centre());
    for (alien, shot, score, lives) in [
        (far, Some(shot_at(far, Side::Player)), 50, 3),
        (far, Some(shot_at(far, Side::Alien)), 0, 3),
        (far, Some(shot_at(here, Side::Alien)), 0, 2),
        (here, None, 50, 2),
    ] {
        let mut game = empty(1);
        (game.alien, game.shots) = (Some(hovering_alien(alien)), Vec::from_iter(shot));
        tick(&mut game, &Input::default());
        assert_eq!((game.score, game.lives, game.alien.is_some()), (score, lives, score == 0));
    }
}

#[test]
fn the_aliens_shot_breaks_an_asteroid_for_no_points() {
    let mut game = empty(1);
    game.rocks.push(still(Size::Large, Vec2::ZERO));
    game.shots.push(shot_at(Vec2::ZERO, Side::Alien));
    tick(&mut game, &Input::default());
    assert_eq!((game.rocks.len(), game.shots.len(), game.score), (2, 0, 0));
}

#[test]
fn every_thousand_points_give_a_life() {
    let mut game = empty(1);
    for _ in 0..300 {
        game.award(15, &mut Vec::new());
        assert_eq!(game.lives, 3 + game.score / 1000);
    }
}

#[test]
fn the_last_wreck_ends_the_game_unless_it_earns_a_life() {
    for (score, outcome) in [(0, Some(Outcome::Lost)), (990, None)] {
        let mut game = empty(1);
        (game.lives, game.score) = (1, score);
        game.rocks.push(still(Size::Small, WORLD.centre()));
        wait(&mut game, 1.8);
        assert_eq!(game.outcome, outcome);
        assert_eq!(game.ship.is_none(), outcome.is_some());
    }
}

#[test]
fn the_heartbeat_quickens_with_time_and_as_the_level_is_cleared() {
    let beats = |game: &mut State| {
        let beat = |event: &Event| matches!(event, Event::Heartbeat { .. });
        wait(game, 10.0).into_iter().filter(beat).count()
    };
    let [mut fresh, mut nearly_clear] = [Size::Large, Size::Small].map(|size| {
        let mut game = empty(1);
        game.rocks.push(still(size, Vec2::ZERO));
        game
    });
    let counts: Vec<usize> = (0..9).map(|_| beats(&mut fresh)).collect();
    assert!(counts.is_sorted() && counts[8] > 2 * counts[0], "{counts:?}");
    assert!(beats(&mut nearly_clear) > 2 * counts[0]);
}

#[test]
fn the_autopilot_clears_levels_and_nothing_piles_up() {
    for seed in 0..6 {
        let (mut game, mut aliens) = (State::new(&NORMAL, seed, false), 0);
        for _ in 0..ticks(240.0) {
            tick_on_autopilot(&mut game);
            aliens += u32::from(game.alien.is_some_and(|alien| alien.age_ticks == 1));
            assert!(game.shots.len() < 12 && game.rocks.len() <= 4 * game.level as usize);
        }
        let seconds = game.ticks as f32 * TICK_SECONDS;
        assert!(game.level >= 7 && aliens >= 3, "{seed}: level {} in {seconds} s", game.level);
    }
}
