//! The bricks.

use super::paddle;
use super::sweep::{Contact, Sweep};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Color, Grid, palette};

pub const COLUMNS: usize = 20;
pub const ROWS: usize = 4;
const TOP: f32 = 16.0;
const BRICK_SIZE: Vec2 = vec2(32.0, 20.0);
const ROW_COLORS: [Color; ROWS] = [palette::PINK, palette::ORANGE, palette::GREEN, palette::BLUE];
const ROW_POINTS: [u32; ROWS] = [40, 30, 20, 10];

pub const GRID: Grid = Grid {
    columns: COLUMNS as u16,
    rows: ROWS as u16,
    top: TOP,
    row_height: BRICK_SIZE.y,
    ledge: paddle::TOP,
};

/// The place of a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    pub fn rect(self) -> Rect {
        let corner = vec2(self.column as f32, self.row as f32) * BRICK_SIZE + vec2(0.0, TOP);
        Rect { min: corner, max: corner + BRICK_SIZE }
    }

    pub fn color(self) -> Color {
        ROW_COLORS[self.row]
    }

    pub fn points(self) -> u32 {
        ROW_POINTS[self.row]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    standing: [[bool; COLUMNS]; ROWS],
}

impl Wall {
    /// A wall with a brick in each cell that `has_brick`.
    pub fn new(has_brick: impl Fn(Cell) -> bool) -> Self {
        let row = |row| std::array::from_fn(|column| has_brick(Cell { column, row }));
        Self { standing: std::array::from_fn(row) }
    }

    pub fn bricks(&self) -> impl Iterator<Item = Cell> {
        self.bricks_within(0..COLUMNS, 0..ROWS)
    }

    pub fn remove(&mut self, cell: Cell) {
        self.standing[cell.row][cell.column] = false;
    }

    /// The first brick in the way of `sweep`.
    pub fn first_hit(&self, sweep: &Sweep) -> Option<(Contact, Cell)> {
        let bounds = sweep.bounds();
        let first = (bounds.min - vec2(0.0, TOP)) / BRICK_SIZE;
        let end = (bounds.max - vec2(0.0, TOP)) / BRICK_SIZE + 1.0;
        let columns = first.x as usize..(end.x as usize).min(COLUMNS);
        let rows = first.y as usize..(end.y as usize).min(ROWS);
        (self.bricks_within(columns, rows))
            .filter_map(|cell| Some((sweep.against(cell.rect())?, cell)))
            .min_by(|(a, _), (b, _)| a.precedence().total_cmp(&b.precedence()))
    }

    fn bricks_within(
        &self,
        columns: std::ops::Range<usize>,
        rows: std::ops::Range<usize>,
    ) -> impl Iterator<Item = Cell> {
        let cells =
            rows.flat_map(move |row| columns.clone().map(move |column| Cell { column, row }));
        cells.filter(|cell| self.standing[cell.row][cell.column])
    }
}
