//! Where things are: the slots, five rows of levers, the bins, and then three lines of text.

use super::board::{Board, COLUMNS, ROWS};
use crate::geometry::{Vec2, WORLD, vec2};
use crate::scene::Grid;

pub const COLUMN_WIDTH: f32 = WORLD.size().x / COLUMNS as f32;
pub const BALL_RADIUS: f32 = 13.0;
pub const WAITING_Y: f32 = 19.0;

const TOP: f32 = 48.0;
const ROW_HEIGHT: f32 = 60.0;
const PIVOT_DEPTH: f32 = 34.0;
/// Keeps shapes off the exact edges of a terminal's dots, where each would round its own way.
const ROUNDING_BIAS: Vec2 = vec2(0.05, 0.05);

/// The middle of a ball that lies in a bin.
pub const BIN_Y: f32 = TOP + ROWS as f32 * ROW_HEIGHT + 18.0;
/// Below this, a click drops no ball.
pub const BOTTOM: f32 = TOP + (ROWS + 1) as f32 * ROW_HEIGHT;

/// The bins count as a sixth row. The baseline is where the target's line begins.
pub const GRID: Grid = Grid {
    columns: COLUMNS as u16,
    rows: ROWS as u16 + 1,
    top: TOP,
    row_height: ROW_HEIGHT,
    baseline: 437.0,
};

/// The middle of a column.
pub fn column_x(column: usize) -> f32 {
    (column as f32 + 0.5) * COLUMN_WIDTH + ROUNDING_BIAS.x
}

pub fn column_at(x: f32) -> usize {
    ((x / COLUMN_WIDTH) as usize).min(COLUMNS - 1)
}

/// The height of a row's pivots.
pub fn row_y(row: usize) -> f32 {
    TOP + row as f32 * ROW_HEIGHT + PIVOT_DEPTH + ROUNDING_BIAS.y
}

impl Board {
    pub fn pivot(&self, lever: usize) -> Vec2 {
        let (row, left) = self.plan.levers[lever];
        vec2((left + 1) as f32 * COLUMN_WIDTH + ROUNDING_BIAS.x, row_y(row))
    }
}

/// The position of the `nth` ball in a bin, from zero: three side by side, then on top.
pub fn bin_position(column: usize, nth: usize) -> Vec2 {
    const SEATS: [Vec2; 5] =
        [vec2(0.0, 0.0), vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(-0.5, -0.8), vec2(0.5, -0.8)];
    const SPACING: f32 = 2.0 * BALL_RADIUS + 3.0;
    vec2(column_x(column), BIN_Y) + SEATS[nth % SEATS.len()] * SPACING
}
