//! The field: bricks, bonuses, paddle and balls.

use super::effects::Effects;
use super::{boss, laser, rush, style};
use crate::games::breakout::rules::bonus::Effect;
use crate::games::breakout::rules::{Kind, Layout, NET_Y, State, ball, paddle};
use crate::geometry::{Rect, Vec2, WORLD, vec2};
use crate::scene::{Color, Fit, Geometry, Scene, Subject, palette};
use crate::time::ticks;

const SHOT_LENGTH: f32 = 9.0;
/// It rides on top of its capsule.
const PICTOGRAM_OFFSET: Vec2 = vec2(0.0, -21.0);
const BEACON_TICKS: u32 = ticks(1.0);
const NET_BLINK_TICKS: u32 = ticks(0.125);

const BALL_TINTS: [(Effect, Color); 4] = [
    (Effect::Energy, palette::YELLOW),
    (Effect::Explosive, palette::RED),
    (Effect::Weak, palette::FAINT),
    (Effect::Chaos, palette::PINK),
];

const PADDLE_TINTS: [(Effect, Color); 2] =
    [(Effect::Frozen, palette::TEXT), (Effect::Sticky, palette::GREEN)];

pub fn draw(game: &State, effects: &Effects, scene: &mut Scene) {
    let first_running = |colors: &[(Effect, Color)]| {
        colors.iter().find(|(effect, _)| game.timers.has(*effect)).map(|(_, color)| *color)
    };
    let ball_tint = first_running(&BALL_TINTS);
    scene.fit = Fit::Grid(game.wall.layout.grid());
    let ceiling = game.wall.layout.ceiling();
    if ceiling > WORLD.min.y {
        let beam = Rect { max: vec2(WORLD.max.x, ceiling), ..WORLD };
        scene.rect(beam, palette::PANEL).faded(0.8).decorative();
    }
    if game.rush.is_some() {
        rush::draw_line(game, scene);
    }
    if !game.timers.has(Effect::Darkness) || game.outcome.is_some() {
        draw_wall(game, scene);
    }
    if let Some(boss) = &game.boss {
        boss::draw(boss, scene);
    }
    if game.laser.is_some() && game.is_live() {
        laser::draw(game, scene);
    }
    effects.draw(ball_tint.unwrap_or(palette::CYAN), scene);
    if game.is_live() {
        draw_bonuses(game, scene);
    }

    let body = game.paddle.rect();
    if game.paddle_is_solid() {
        draw_paddle(body, first_running(&PADDLE_TINTS), scene.flash(effects.flash()), scene);
    } else {
        scene.rect(body, palette::CYAN).faded(0.12).depicting(Subject::Paddle);
        for end in [body.at(0.0, 0.5), body.at(1.0, 0.5)] {
            scene.disc(end, 2.0, palette::DIM);
        }
    }
    if game.interlude.is_none() {
        for flight in &game.flights {
            if let Some(color) = ball_tint {
                scene.disc(flight.ball.at, ball::RADIUS + 2.5, color).faded(0.8).decorative();
            }
            draw_ball(flight.ball.at, ball::RADIUS, scene);
        }
    }
    if game.wall.layout == Layout::Tall && game.is_live() && game.flights.is_empty() {
        draw_ball(game.paddle.held_ball_position(0.0), ball::RADIUS, scene);
    }
}

fn draw_wall(game: &State, scene: &mut Scene) {
    let (wall, last_few) = (&game.wall, game.is_down_to_last_bricks());
    let unmasked = game.shows_invisible_bricks();
    for (cell, brick) in wall.bricks() {
        if unmasked || brick.kind != Kind::Invisible {
            style::draw_brick(wall.layout.rect(cell), style::brick(brick, wall.clock), scene);
        }
    }
    if last_few && game.is_live() {
        let beat = scene.flash((wall.clock % BEACON_TICKS) as f32 / BEACON_TICKS as f32);
        for (cell, _) in wall.bricks().filter(|(_, brick)| brick.is_breakable()) {
            let rect = wall.layout.rect(cell);
            let ring = Geometry::Ring { centre: rect.centre(), radius: 24.0 + 24.0 * beat };
            scene.add(ring, palette::YELLOW).faded(0.8 * (1.0 - beat)).decorative();
            for (across, side, arrow) in [(0.0, -1.0, ">"), (1.0, 1.0, "<")] {
                let at = rect.at(across, 0.5) + vec2(side * 7.0, 0.0);
                let beside = wall.layout.cells_within(Rect { min: at, max: at }).next();
                if beside.and_then(|cell| wall.brick(cell)).is_none_or(|next| !next.is_breakable())
                {
                    scene.label(at, arrow, palette::YELLOW);
                }
            }
        }
    }
}

fn draw_bonuses(game: &State, scene: &mut Scene) {
    let is_ending = !game.timers.has(Effect::Net);
    let blink = is_ending && (scene.less_motion || game.net_ticks / NET_BLINK_TICKS % 2 == 1);
    if game.net_ticks > 0 {
        let net = Rect::new(0.0, NET_Y, WORLD.max.x, 3.0);
        let dimmed = if scene.less_motion { 0.5 } else { 0.25 };
        scene.rect(net, palette::GREEN).glowing(8.0).faded(if blink { dimmed } else { 1.0 });
    }
    for capsule in &game.capsules {
        style::draw_capsule(capsule, PICTOGRAM_OFFSET, scene);
    }
    for &tip in &game.gun.shots {
        scene.line(tip, tip + vec2(0.0, SHOT_LENGTH), 3.0, palette::YELLOW).glowing(5.0);
    }
    if game.timers.has(Effect::Gun) {
        scene
            .rect(Rect::around(vec2(game.paddle.x, paddle::TOP), vec2(8.0, 12.0)), palette::YELLOW);
    }
}

pub fn draw_ball(at: Vec2, radius: f32, scene: &mut Scene) {
    scene.disc(at, radius, palette::WHITE).glowing(radius * 1.4).depicting(Subject::Ball);
}

/// The outer thirds, which steer, are marked. `flash` runs from 1 at a hit down to 0.
pub fn draw_paddle(body: Rect, tint: Option<Color>, flash: f32, scene: &mut Scene) {
    scene.rect(body, palette::CYAN).glowing(10.0 + 10.0 * flash).depicting(Subject::Paddle);
    if let Some(color) = tint {
        scene.rect(body, color);
    }
    let steering = (1.0 - paddle::MIRROR_SHARE) / 2.0;
    for (from, to) in [(0.0, steering), (1.0 - steering, 1.0)] {
        let third = Rect { min: body.at(from, 0.0), max: body.at(to, 1.0) };
        scene.rect(third, tint.map_or(palette::BLUE, |color| color.scaled(0.75))).decorative();
    }
    scene.rect(Rect { min: body.at(0.0, 0.7), ..body }, palette::NIGHT).faded(0.3).decorative();
    scene.rect(Rect { max: body.at(1.0, 0.2), ..body }, palette::TEXT).faded(0.7).decorative();
    if flash > 0.0 {
        scene.rect(body, palette::TEXT).faded(flash).decorative();
    }
}
