//! Finds the parts of a picture that differ from the frame before, so that only they are redrawn.

use std::hash::{BuildHasher, Hash};

use dotcade_core::scene::Area;
use rustc_hash::FxBuildHasher;

/// A picture cut into tiles, each with a hash of all that is drawn on it, in order.
#[derive(Clone, Debug)]
pub struct DamageTracker {
    whole: Area,
    tile_width: i32,
    tile_height: i32,
    tiles_across: usize,
    shown: Vec<Option<u64>>,
    drawn: Vec<u64>,
}

impl DamageTracker {
    /// Tracks a picture of this size, all of which is yet to be drawn. All sizes are positive.
    pub fn new(width: i32, height: i32, tile_width: i32, tile_height: i32) -> Self {
        let tiles_across = (width as usize).div_ceil(tile_width as usize);
        let tiles = tiles_across * (height as usize).div_ceil(tile_height as usize);
        Self {
            whole: Area::new(0, 0, width, height),
            tile_width,
            tile_height,
            tiles_across,
            shown: vec![None; tiles],
            drawn: vec![0; tiles],
        }
    }

    /// Records that this frame has `item` within `bounds`.
    pub fn draw(&mut self, bounds: Area, item: &impl Hash) {
        let Some(bounds) = bounds.intersection(self.whole) else { return };
        let item = FxBuildHasher.hash_one(item);
        let first = (bounds.left / self.tile_width) as usize;
        let last = ((bounds.right - 1) / self.tile_width) as usize;
        for row in bounds.top / self.tile_height..=(bounds.bottom - 1) / self.tile_height {
            for tile in &mut self.drawn[row as usize * self.tiles_across..][first..=last] {
                *tile = FxBuildHasher.hash_one((*tile, item));
            }
        }
    }

    /// Ends the frame, and returns non-overlapping areas that cover every change.
    pub fn finish(&mut self) -> Vec<Area> {
        let mut areas: Vec<Area> = Vec::new();
        let rows = self.shown.chunks_mut(self.tiles_across);
        for (row, (shown, drawn)) in rows.zip(self.drawn.chunks(self.tiles_across)).enumerate() {
            let mut run: Option<Area> = None;
            for (column, (shown, &drawn)) in shown.iter_mut().zip(drawn).enumerate() {
                if shown.replace(drawn) == Some(drawn) {
                    if let Some(run) = run.take() {
                        merge(&mut areas, run);
                    }
                } else {
                    let (left, top) =
                        (column as i32 * self.tile_width, row as i32 * self.tile_height);
                    let tile = Area::new(left, top, self.tile_width, self.tile_height);
                    run.get_or_insert(tile).right = tile.right;
                }
            }
            if let Some(run) = run {
                merge(&mut areas, run);
            }
        }
        self.drawn.fill(0);
        areas.into_iter().filter_map(|area| area.intersection(self.whole)).collect()
    }
}

fn merge(areas: &mut Vec<Area>, run: Area) {
    let above = (areas.iter_mut().rev())
        .find(|area| (area.left, area.right, area.bottom) == (run.left, run.right, run.top));
    match above {
        Some(area) => area.bottom = run.bottom,
        None => areas.push(run),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_tiles_that_a_thing_left_or_entered_are_redrawn() {
        let mut damage = DamageTracker::new(100, 100, 10, 10);
        let mut frame = |ball: Area| {
            damage.draw(Area::new(0, 0, 100, 20), &"wall");
            damage.draw(ball, &ball);
            damage.finish()
        };
        assert_eq!(frame(Area::new(51, 51, 4, 4)), [Area::new(0, 0, 100, 100)]);
        assert_eq!(frame(Area::new(51, 51, 4, 4)), []);
        assert_eq!(frame(Area::new(51, 61, 4, 4)), [Area::new(50, 50, 10, 20)]);
    }
}
