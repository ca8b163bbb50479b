//! What only Rush shows: the line, the countdown to the next row, and pieces as they fall.

use super::style;
use crate::games::breakout::rules::rush::versus::Versus;
use crate::games::breakout::rules::rush::{DANGER_ROW, Rush};
use crate::games::breakout::rules::{Brick, Layout, State};
use crate::geometry::{Rect, Vec2, WORLD, vec2};
use crate::scene::{Line, Miniature, Scene, Subject, palette};
use crate::text;
use crate::time::TICK_SECONDS;

/// With no more room than this, the line turns red.
const DANGER_ROWS: usize = 3;
const FUSE_COLUMNS: f32 = 10.0;
const DASHES: usize = 28;
const COUNTDOWN_BAR: Rect = Rect::new(450.0, 6.0, 170.0, 8.0);
/// In units a second squared.
const GRAVITY: f32 = 900.0;
const FADE_FROM_Y: f32 = 300.0;
const GONE_AT_Y: f32 = 410.0;

/// A brick that has been cut loose. Nothing collides with it.
#[derive(Clone, Copy, Debug)]
pub struct FallingBrick {
    at: Vec2,
    speed: f32,
    brick: Brick,
}

impl FallingBrick {
    pub fn new(at: Vec2, brick: Brick) -> Self {
        Self { at, speed: 0.0, brick }
    }

    /// Returns whether it is still in view.
    pub fn tick(&mut self) -> bool {
        self.speed += GRAVITY * TICK_SECONDS;
        self.at.y += self.speed * TICK_SECONDS;
        self.at.y < GONE_AT_Y
    }

    pub fn draw(&self, scene: &mut Scene) {
        let opacity = ((GONE_AT_Y - self.at.y) / (GONE_AT_Y - FADE_FROM_Y)).min(1.0) * 0.7;
        let rect = Rect::around(self.at, Layout::Tall.cell_size()).expand(-3.0);
        scene.rect(rect, style::brick(self.brick, 0).0).faded(opacity).as_detail();
    }
}

pub fn draw_line(game: &State, scene: &mut Scene) {
    let layout = game.wall.layout;
    let y = layout.ceiling() + layout.cell_size().y * DANGER_ROW as f32 + 2.0;
    let is_close = game.rows_to_spare() <= DANGER_ROWS;
    let (color, glow) = if is_close { (palette::RED, 8.0) } else { (palette::FAINT, 0.0) };
    let pitch = WORLD.size().x / DASHES as f32;
    // It is dashed while it is safe, and whole once it is close, so that colour is not the only sign.
    let length = if is_close { pitch } else { pitch / 2.0 };
    for dash in 0..DASHES {
        let from = vec2(dash as f32 * pitch + (pitch - length) / 2.0, y);
        scene.line(from, from + Vec2::X * length, 2.0, color).glowing(glow);
    }
}

pub fn draw_countdown(rush: &Rush, scene: &mut Scene) {
    let color = if rush.is_row_imminent() { palette::RED } else { palette::VIOLET };
    let bar = COUNTDOWN_BAR;
    scene.rect(bar, palette::FAINT).faded(0.5).decorative();
    scene
        .rect(Rect { max: bar.at(rush.progress(), 1.0), ..bar }, color)
        .glowing(4.0)
        .depicting(Subject::Solid);
}

pub fn announcement(rush: &Rush) -> Line {
    if rush.is_row_imminent() {
        Line::new("ROW!", palette::RED)
    } else {
        Line::new("NEXT", palette::VIOLET)
    }
}

/// The rows that rivals have sent, with a fuse that burns down until the first of them lands.
pub fn attack_warning(versus: &Versus) -> Option<Line> {
    let rows = text::pluralize(versus.incoming_rows() as u32, "row").to_uppercase();
    let fuse = "=".repeat(((1.0 - versus.imminence()) * FUSE_COLUMNS).ceil() as usize);
    let warning = Line::default().and_inverse(format!(" {rows} COMING "), palette::RED);
    (versus.incoming_rows() > 0).then(|| warning.and(fuse, palette::RED))
}

/// The wall as far down as the line.
pub fn miniature(game: &State) -> Miniature {
    let layout = game.wall.layout;
    let cells = layout.cells().take(DANGER_ROW * layout.columns());
    let color = |cell| Some(style::brick(game.wall.brick(cell)?, game.wall.clock).0);
    Miniature { columns: layout.columns(), cells: cells.map(color).collect() }
}
