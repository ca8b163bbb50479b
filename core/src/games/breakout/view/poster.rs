//! The menu's poster, and the picker's preview of a level set.

use super::field::{draw_ball, draw_paddle};
use super::{boss, style};
use crate::games::breakout::levels::{self, CLASSIC_ROWS};
use crate::games::breakout::rules::boss::Boss;
use crate::games::breakout::rules::wall::Wall;
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{COLUMN_WIDTH, LINE_HEIGHT, Pattern, Scene, palette};
use crate::text;

/// Two cells of a terminal across, and half a line down.
const PREVIEW_BRICK: Vec2 = vec2(2.0 * COLUMN_WIDTH, LINE_HEIGHT / 2.0);

const PREVIEW_SIZE: Vec2 =
    vec2(PREVIEW_BRICK.x * levels::COLUMNS as f32, PREVIEW_BRICK.y * levels::ROWS as f32);
const BOSS_PREVIEW_SCALE: f32 = 0.75;

pub fn poster(frame: Rect, scene: &mut Scene) {
    const BRICK: Vec2 = vec2(40.0, 24.0);
    const WALL: [&str; 3] = ["#######", "####.##", "##....#"];
    let corner = vec2(frame.centre().x - 3.5 * BRICK.x, frame.min.y);
    for (row, (bricks, (hue, _))) in WALL.into_iter().zip(CLASSIC_ROWS).enumerate() {
        for (column, _) in bricks.match_indices('#') {
            let min = corner + vec2(column as f32, row as f32) * BRICK;
            let rect = Rect { min, max: min + BRICK };
            style::draw_brick(rect, (style::hue(hue), Pattern::Solid), scene);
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
    draw_paddle(Rect::around(frame.at(0.33, 0.95), vec2(80.0, 12.0)), None, 0.0, scene);
    draw_ball(ball, 9.0, scene);
}

/// The first level that would be played, over its title and author.
pub fn preview(text: &str, frame: Rect, scene: &mut Scene) {
    let Some(level) = levels::read(text).flatten().find(|level| level.bricks_to_clear() > 0) else {
        scene.label(frame.centre(), "Nothing to break", palette::DIM);
        return;
    };
    preview_wall(&level.wall(), frame, scene);
    let columns = (PREVIEW_SIZE.x / COLUMN_WIDTH) as usize;
    for (line, name, color) in
        [(0.5, &level.title, palette::TEXT), (1.5, &level.author, palette::DIM)]
    {
        let at = vec2(frame.centre().x, frame.min.y + PREVIEW_SIZE.y + line * LINE_HEIGHT);
        scene.label(at, text::truncate(name, columns), color);
    }
}

pub fn preview_wall(wall: &Wall, frame: Rect, scene: &mut Scene) {
    let corner = vec2(frame.centre().x - PREVIEW_SIZE.x / 2.0, frame.min.y);
    for (cell, brick) in wall.bricks() {
        let min = corner + vec2(cell.column as f32, cell.row as f32) * PREVIEW_BRICK;
        style::draw_brick(Rect { min, max: min + PREVIEW_BRICK }, style::brick(brick, 0), scene);
    }
}

pub fn preview_boss(boss: &Boss, frame: Rect, scene: &mut Scene) {
    let bounds = boss.parts.iter().map(|part| part.rect).fold(boss.parts[0].rect, Rect::union);
    let shrink = |point: Vec2| frame.centre() + (point - bounds.centre()) * BOSS_PREVIEW_SCALE;
    boss::draw_body(boss, |rect| Rect { min: shrink(rect.min), max: shrink(rect.max) }, scene);
}
