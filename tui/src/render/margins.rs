//! Miniatures in the columns on either side of the world, where a terminal has any to spare.

use dotcade_core::scene::{Area, Line, MarginPanel};
use dotcade_core::text;

use super::primitive::Primitive;
use super::ui;
use super::viewport::{CELL_HEIGHT, CELL_WIDTH, Viewport};
use crate::size::Size;

/// The wall of the field takes one column, and another keeps a miniature clear of it.
const CLEARANCE_COLUMNS: i32 = 2;
/// A caption, and a line for the floor.
const EXTRA_LINES: i32 = 2;
const MAX_DOTS_PER_CELL: i32 = 4;

pub fn place(
    panels: &[MarginPanel],
    viewport: &Viewport,
    size: Size,
    primitives: &mut Vec<Primitive>,
) {
    let Some(grid) = panels.iter().map(|panel| &panel.miniature).find(|it| it.columns > 0) else {
        return;
    };
    let (grid_columns, grid_rows) = (grid.columns as i32, (grid.cells.len() / grid.columns) as i32);
    let (field, lines) = (viewport.cells(), i32::from(size.lines));
    let (room, per_side) = (field.left - CLEARANCE_COLUMNS, panels.len().div_ceil(2) as i32);
    let pitch = lines / per_side;
    let scale = [
        room * CELL_WIDTH / grid_columns,
        (pitch - EXTRA_LINES + 1) * CELL_HEIGHT / (grid_rows + 1),
    ]
    .map(|most| most.min(MAX_DOTS_PER_CELL));
    let [across, down] = [scale[0].min(2 * scale[1]), scale[1].min(scale[0])];
    if across < 1 || down < 1 {
        return;
    }
    let columns = (grid_columns * across + CELL_WIDTH - 1) / CELL_WIDTH;
    primitives.push(Primitive::Layer(Area::new(
        0,
        0,
        i32::from(size.columns) * CELL_WIDTH,
        lines * CELL_HEIGHT,
    )));
    for (index, MarginPanel { caption, color, miniature, floor }) in (0..).zip(panels) {
        let column = if index % 2 == 0 { room - columns } else { field.right + CLEARANCE_COLUMNS };
        let line = index / 2 * pitch;
        ui::place_line(
            &Line::new(text::truncate(caption, columns as usize), *color),
            column,
            line,
            primitives,
        );
        let (left, top) = (column * CELL_WIDTH, (line + 1) * CELL_HEIGHT);
        for (y, row) in (0..).zip(miniature.cells.chunks(miniature.columns.max(1))) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let dots =
                    Area::new(left + x * across, top + y * down, run.len() as i32 * across, down);
                primitives.extend(run[0].map(|color| Primitive::Fill(dots, color)));
                x += run.len() as i32;
            }
        }
        if miniature.columns > 0 {
            primitives.push(Primitive::Fill(
                Area::new(left, top + grid_rows * down, grid_columns * across, 1),
                *floor,
            ));
        }
    }
}
