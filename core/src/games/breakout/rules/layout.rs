//! Where the cells of a wall lie in the world.

use serde::{Deserialize, Serialize};

use super::paddle;
use crate::geometry::{Rect, Vec2, WORLD, vec2};
use crate::scene::Grid;

const ROW_HEIGHT: f32 = 20.0;

/// The place of a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

/// Rows of cells that span the world's width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// Four rows of twenty, which the ball can get above.
    Classic,
    /// The grid of a level file, against the ceiling, and one more row that bricks can grow into.
    Tall,
}

impl Layout {
    pub const fn columns(self) -> usize {
        match self {
            Self::Classic => 20,
            Self::Tall => 14,
        }
    }

    pub const fn rows(self) -> usize {
        match self {
            Self::Classic => 4,
            Self::Tall => 19,
        }
    }

    /// The y that balls bounce off.
    pub const fn ceiling(self) -> f32 {
        match self {
            Self::Classic => WORLD.min.y,
            Self::Tall => self.top(),
        }
    }

    const fn top(self) -> f32 {
        match self {
            Self::Classic => 16.0,
            Self::Tall => 20.0,
        }
    }

    pub fn bottom(self) -> f32 {
        self.top() + self.rows() as f32 * ROW_HEIGHT
    }

    pub fn cell_size(self) -> Vec2 {
        vec2(WORLD.size().x / self.columns() as f32, ROW_HEIGHT)
    }

    pub fn grid(self) -> Grid {
        let (columns, rows) = (self.columns() as u16, self.rows() as u16);
        Grid { columns, rows, top: self.top(), row_height: ROW_HEIGHT, baseline: paddle::TOP }
    }

    /// Neighbours share their edges to the last bit, so that no seam has a step in it.
    pub fn rect(self, Cell { column, row }: Cell) -> Rect {
        let corner = |column: usize, row: usize| {
            vec2(column as f32, row as f32) * self.cell_size() + vec2(0.0, self.top())
        };
        Rect { min: corner(column, row), max: corner(column + 1, row + 1) }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_within(WORLD)
    }

    /// The cells that `area` touches, in reading order.
    pub fn cells_within(self, area: Rect) -> impl Iterator<Item = Cell> {
        let first = (area.min - vec2(0.0, self.top())) / self.cell_size();
        let end = (area.max - vec2(0.0, self.top())) / self.cell_size() + 1.0;
        let columns = first.x as usize..(end.x as usize).min(self.columns());
        let rows = first.y as usize..(end.y as usize).min(self.rows());
        rows.flat_map(move |row| columns.clone().map(move |column| Cell { column, row }))
    }

    /// The eight cells around `cell`, or fewer at an edge.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.cells_within(self.rect(cell).expand(1.0)).filter(move |&other| other != cell)
    }

    /// The four cells that share a side with `cell`, or fewer at an edge.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.around(cell).filter(move |other| other.row == cell.row || other.column == cell.column)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns() && cell.row < self.rows()
    }

    /// The row-major index of `cell`.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.columns() + cell.column
    }
}
