//! Breakout's pictures: the field, the poster and the page of rules.

use super::ball;
use super::paddle::{self, Paddle};
use super::rules::{self, Breakout};
use super::wall::{self, Cell};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Align, Brick, COLUMNS, Fit, Form, Line, Scene, Text, palette};
use crate::words;

const HINT_LINE: usize = 12;

pub fn field(game: &Breakout, scene: &mut Scene) {
    scene.fit = Fit::Grid(wall::GRID);
    for cell in game.wall.bricks() {
        scene.add(Form::Brick(Brick { rect: cell.rect() }), cell.color());
    }
    game.sparks.draw(scene);
    for (age, at) in game.trail.iter().enumerate().skip(2).step_by(2).rev() {
        let left = 1.0 - age as f32 / game.trail.len() as f32;
        let color = palette::VIOLET.mix(palette::CYAN, left);
        scene.disc(*at, ball::RADIUS * (0.25 + 0.65 * left), color).faded(0.32 * left).decorative();
    }
    draw_paddle(game.paddle.rect(), game.flash_ticks as f32 / rules::FLASH_TICKS as f32, scene);
    match game.ball {
        Some(ball) => draw_ball(ball.at, ball::RADIUS, scene),
        None => {
            let hint = "Press and drag to play, or Space and the arrows";
            scene.say(HINT_LINE, Line::new(hint, palette::TEXT));
        }
    }

    let mut score =
        Line::new("SCORE ", palette::DIM).and(words::grouped(game.score), palette::YELLOW);
    if game.multiplier() > 1 {
        score = score.and(format!("  ×{}", game.multiplier()), palette::PINK);
    }
    scene.status(score, Line::new(words::minutes(game.seconds()), palette::DIM));
}

fn draw_ball(at: Vec2, radius: f32, scene: &mut Scene) {
    scene.disc(at, radius, palette::WHITE).glowing(radius * 1.4);
}

/// The outer thirds, which steer, are marked. `flash` runs from 1 at a hit down to 0.
fn draw_paddle(body: Rect, flash: f32, scene: &mut Scene) {
    scene.bar(body, palette::CYAN).glowing(10.0 + 10.0 * flash);
    let steering = (1.0 - paddle::MIRROR_SHARE) / 2.0;
    for (from, to) in [(0.0, steering), (1.0 - steering, 1.0)] {
        let third = Rect { min: body.at(from, 0.0), max: body.at(to, 1.0) };
        scene.bar(third, palette::BLUE).decorative();
    }
    scene.bar(Rect { min: body.at(0.0, 0.7), ..body }, palette::NIGHT).faded(0.3).decorative();
    scene.bar(Rect { max: body.at(1.0, 0.2), ..body }, palette::TEXT).faded(0.7).decorative();
    if flash > 0.0 {
        scene.bar(body, palette::TEXT).faded(flash).decorative();
    }
}

pub fn poster(frame: Rect, scene: &mut Scene) {
    const BRICK: Vec2 = vec2(40.0, 24.0);
    const WALL: [&str; 3] = ["#######", "####.##", "##....#"];
    let corner = vec2(frame.centre().x - 3.5 * BRICK.x, frame.min.y);
    for (row, bricks) in WALL.into_iter().enumerate() {
        for (column, _) in bricks.match_indices('#') {
            let min = corner + vec2(column as f32, row as f32) * BRICK;
            let rect = Rect { min, max: min + BRICK };
            scene.add(Form::Brick(Brick { rect }), Cell { column, row }.color());
        }
    }
    let (bounce, ball) = (frame.at(0.36, 0.86), frame.at(0.56, 0.52));
    for step in 1..6 {
        let along = step as f32 / 6.0;
        scene
            .disc(bounce.lerp(ball, along), 1.0 + 4.0 * along, palette::VIOLET)
            .faded(along * 0.6)
            .decorative();
    }
    draw_paddle(Rect::around(frame.at(0.33, 0.95), vec2(80.0, 12.0)), 0.0, scene);
    draw_ball(ball, 9.0, scene);
}

pub fn guide(scene: &mut Scene) {
    let paddle = Paddle { x: 320.0, width: 180.0 };
    let body = Rect::around(vec2(paddle.x, 186.0), vec2(paddle.width, 12.0));
    for offset in [-0.95, -0.6, 0.6, 0.95] {
        let at = vec2(paddle.x + offset * paddle.width / 2.0, body.min.y - 8.0);
        let mut ball = ball::Ball { at, direction: Vec2::Y };
        paddle.send_back(&mut ball);
        scene.line(at, at + ball.direction * 72.0, 1.5, palette::VIOLET);
        draw_ball(at + ball.direction * 80.0, 7.0, scene);
    }
    draw_paddle(body, 0.0, scene);

    let topic = |name: &str, text: &str| {
        Line::new(format!("{name:<8}"), palette::CYAN).and(text, palette::TEXT)
    };
    let lines = vec![
        topic("Aim", "The middle of the paddle is a mirror."),
        topic("", "The ends steer: further out, flatter shot."),
        topic("Bricks", "10 to 40 points, more in higher rows."),
        topic("Streak", "Break a brick on every flight, and each"),
        topic(
            "",
            &format!(
                "{} raise the multiplier, up to ×{}.",
                rules::BRICKS_PER_MULTIPLE,
                rules::MAX_MULTIPLIER
            ),
        ),
        topic(
            "Speed",
            &format!(
                "A win pays {} for each second under {}.",
                rules::POINTS_PER_SECOND_UNDER_PAR,
                words::minutes(rules::PAR_SECONDS)
            ),
        ),
    ];
    scene.texts.push(Text::block(COLUMNS / 2, 10, Align::Centre, lines));
}
