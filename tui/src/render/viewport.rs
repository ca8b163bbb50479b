//! Where the world lies on the terminal's dots.

use dotcade_core::geometry::{Rect, Vec2, WORLD, vec2};
use dotcade_core::scene::{Area, COLUMN_WIDTH, COLUMNS, Fit, Grid, LINES};

use crate::size::Size;

/// Dots across a cell. Cells are taken to be twice as high as wide, so that dots are square.
pub const CELL_WIDTH: i32 = 2;
/// Dots down a cell.
pub const CELL_HEIGHT: i32 = 4;
/// Settles which way to round a place that falls exactly between two cells.
pub const ROUNDING_BIAS: f32 = 0.01;
/// How much wider than true the world may be drawn, to make a grid even.
const MAX_STRETCH: f32 = 1.25;
/// Longer lines than this are hard to read.
const WIDEST: Size = Size::new(140, 50);
/// How the scale below a grid may compare with the scale within it.
const SCALE_BELOW_GRID: std::ops::Range<f32> = 0.65..1.35;
/// Rows that fill whole lines can be tinted, which is worth this much in size.
const WHOLE_LINES_BONUS: f32 = 1.15;

/// The mapping between world and dots. Across, it is linear. Down, it is linear between knots, so
/// that a grid's rows can be a whole number of dots high whatever is left for the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    /// The dots that the world covers.
    pub dots: Area,
    /// World y and dot y, both rising.
    knots: Vec<[f32; 2]>,
}

impl Viewport {
    pub fn new(size: Size, fit: Fit) -> Self {
        let room = [i32::from(size.columns) * CELL_WIDTH, i32::from(size.lines) * CELL_HEIGHT];
        let (width, knots) = match fit {
            Fit::Aspect => {
                let height = (room[1].min(room[0] * 3 / 4) / CELL_HEIGHT).max(1) * CELL_HEIGHT;
                (nearest_multiple(height as f32 * 4.0 / 3.0, CELL_WIDTH), evenly(height))
            }
            Fit::Text => {
                let times = (size.columns / COLUMNS as u16).min(size.lines / LINES as u16).max(1);
                let columns = (WORLD.size().x / COLUMN_WIDTH) as i32 * i32::from(times);
                (columns * CELL_WIDTH, evenly(LINES as i32 * i32::from(times) * CELL_HEIGHT))
            }
            Fit::Wide => {
                let (columns, lines) =
                    (size.columns.min(WIDEST.columns), size.lines.min(WIDEST.lines));
                (i32::from(columns) * CELL_WIDTH, evenly(i32::from(lines) * CELL_HEIGHT))
            }
            Fit::Grid(grid) => around_grid(room, grid),
        };
        let height = knots.last().map_or(0, |knot| knot[1] as i32);
        let left = ((room[0] - width) / 2).div_euclid(CELL_WIDTH) * CELL_WIDTH;
        let top = ((room[1] - height) / 2).div_euclid(CELL_HEIGHT) * CELL_HEIGHT;
        Self { dots: Area::new(left, top, width, height), knots }
    }

    /// The cells that the world covers.
    pub fn cells(&self) -> Area {
        cells_of(self.dots)
    }

    /// Dots to a world unit, across and on average down.
    pub fn scale(&self) -> Vec2 {
        vec2(self.dots.width() as f32, self.dots.height() as f32) / WORLD.size()
    }

    pub fn to_dots(&self, place: Vec2) -> Vec2 {
        self.corner() + vec2(place.x * self.scale().x, self.between_knots(place.y, 0))
    }

    /// The line for characters whose middle is at `place`.
    pub fn line_of(&self, place: Vec2) -> i32 {
        (self.to_dots(place).y / cell_size().y - ROUNDING_BIAS) as i32
    }

    /// The nearest whole dots to the corners of `rect`.
    pub fn area(&self, rect: Rect) -> Area {
        let (min, max) = (self.to_dots(rect.min).round(), self.to_dots(rect.max).round());
        Area { left: min.x as i32, top: min.y as i32, right: max.x as i32, bottom: max.y as i32 }
    }

    /// Where a place falls in cells when the knots are left out, which keeps text evenly spaced.
    pub fn to_cells_evenly(&self, place: Vec2) -> Vec2 {
        (self.corner() + place * self.scale()) / cell_size()
    }

    /// The place in the world at this many cells across and down.
    pub fn cells_to_world(&self, cells: Vec2) -> Vec2 {
        let dots = cells * cell_size() - self.corner();
        vec2(dots.x / self.scale().x, self.between_knots(dots.y, 1))
    }

    fn corner(&self) -> Vec2 {
        vec2(self.dots.left as f32, self.dots.top as f32)
    }

    /// Maps `value` from coordinate `from` of the knots to the other.
    fn between_knots(&self, value: f32, from: usize) -> f32 {
        let inner = &self.knots[1..self.knots.len() - 1];
        let index = inner.iter().take_while(|knot| knot[from] <= value).count();
        let (a, b, to) = (self.knots[index], self.knots[index + 1], 1 - from);
        a[to] + (value - a[from]) * (b[to] - a[to]) / (b[from] - a[from])
    }
}

/// The cells that any of `dots` fall in.
pub fn cells_of(dots: Area) -> Area {
    Area {
        left: dots.left.div_euclid(CELL_WIDTH),
        top: dots.top.div_euclid(CELL_HEIGHT),
        right: (dots.right + CELL_WIDTH - 1).div_euclid(CELL_WIDTH),
        bottom: (dots.bottom + CELL_HEIGHT - 1).div_euclid(CELL_HEIGHT),
    }
}

pub fn cell_size() -> Vec2 {
    vec2(CELL_WIDTH as f32, CELL_HEIGHT as f32)
}

fn nearest_multiple(value: f32, of: i32) -> i32 {
    (value / of as f32).round() as i32 * of
}

fn evenly(height: i32) -> Vec<[f32; 2]> {
    vec![[0.0, 0.0], [WORLD.size().y, height as f32]]
}

/// The largest fit in which every cell of `grid` is the same whole number of dots.
fn around_grid([room_width, room_height]: [i32; 2], grid: Grid) -> (i32, Vec<[f32; 2]>) {
    let columns = i32::from(grid.columns.max(1));
    let widest =
        room_width.min((room_height as f32 * 4.0 / 3.0 * MAX_STRETCH) as i32 + 2 * columns / 3);
    let width = (widest / columns / CELL_WIDTH).max(1) * CELL_WIDTH * columns;
    let room_height = room_height.min(nearest_multiple(width as f32 * 0.75 * 1.1, CELL_HEIGHT));

    let even_pitches = (CELL_HEIGHT..room_height / 2).step_by(2);
    let fits = even_pitches.chain([3]).filter_map(|pitch| {
        let knots = knots_for(grid, pitch, room_height)?;
        let worth = match pitch % CELL_HEIGHT {
            0 => WHOLE_LINES_BONUS,
            2 => 1.0,
            _ => 0.5,
        };
        let distortion = (pitch as f32 / grid.row_height - knots.last()?[1] / WORLD.size().y).abs();
        Some((knots.last()?[1] * worth - distortion, knots))
    });
    let best = fits.max_by(|(a, _), (b, _)| a.total_cmp(b));
    (width, best.map_or_else(|| evenly(room_height.max(CELL_HEIGHT)), |(_, knots)| knots))
}

/// The knots that make each row `pitch` dots high, if that leaves the rest a fair share.
fn knots_for(grid: Grid, pitch: i32, room: i32) -> Option<Vec<[f32; 2]>> {
    let scale = pitch as f32 / grid.row_height;
    let top = nearest_multiple(grid.top * scale, CELL_HEIGHT).max(CELL_HEIGHT);
    let bottom = top + pitch * i32::from(grid.rows);
    let world_bottom = grid.top + grid.row_height * f32::from(grid.rows);
    let below = WORLD.size().y - world_bottom;
    let height = room
        .min(nearest_multiple(bottom as f32 + below * scale * SCALE_BELOW_GRID.end, CELL_HEIGHT));
    let scale_below = (height - bottom) as f32 / below;
    let baseline =
        nearest_multiple(bottom as f32 + (grid.baseline - world_bottom) * scale_below, CELL_HEIGHT);
    let baseline = baseline.min(height - 2 * CELL_HEIGHT);
    let knots = [
        (0.0, 0),
        (grid.top, top),
        (world_bottom, bottom),
        (grid.baseline, baseline),
        (WORLD.size().y, height),
    ];
    (scale_below >= scale * SCALE_BELOW_GRID.start && baseline > bottom)
        .then(|| knots.map(|(world, dots)| [world, dots as f32]).to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASSIC: Grid =
        Grid { columns: 20, rows: 4, top: 16.0, row_height: 20.0, baseline: 432.0 };

    fn sizes() -> impl Iterator<Item = Size> {
        (60..260)
            .step_by(7)
            .flat_map(|columns| (20..80).map(move |lines| Size::new(columns, lines)))
    }

    #[test]
    fn every_brick_is_the_same_size_and_the_world_is_on_the_screen() {
        for size in sizes() {
            let viewport = Viewport::new(size, Fit::Grid(CLASSIC));
            let screen = Area::new(0, 0, size.columns.into(), size.lines.into());
            assert_eq!(viewport.cells().intersection(screen), Some(viewport.cells()), "{size}");
            let brick = |index: i32| {
                let (x, y) = ((index % 20) as f32 * 32.0, 16.0 + (index / 20) as f32 * 20.0);
                let area = viewport.area(Rect::new(x, y, 32.0, 20.0));
                (area.width(), area.height())
            };
            assert!((0..80).all(|index| brick(index) == brick(0)), "{size}");
        }
    }

    #[test]
    fn a_place_maps_to_dots_and_back() {
        for size in sizes() {
            for fit in [Fit::Aspect, Fit::Text, Fit::Grid(CLASSIC)] {
                let viewport = Viewport::new(size, fit);
                for place in
                    [vec2(0.0, 3.0), vec2(200.0, 50.0), vec2(333.0, 300.0), vec2(640.0, 470.0)]
                {
                    let back = viewport.cells_to_world(viewport.to_dots(place) / cell_size());
                    assert!(back.abs_diff_eq(place, 0.01), "{size} {fit:?} {place}");
                }
            }
        }
    }
}
