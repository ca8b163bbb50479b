//! Finds the pixels that a GIF must repaint to keep up with the picture.

use dotcade_core::scene::Area;
use rustc_hash::FxHashMap;

use super::palette::{self, Demand, distance};
use crate::render::{HEIGHT, WIDTH};

/// The index of a pixel that is left as it was.
pub const TRANSPARENT: u8 = 0;
/// How far off a pixel may be in a frame in which it changes, as a [`distance`]: 10 in each channel.
const MOVING_TOLERANCE: u32 = 300;
/// A changing pixel that is off by no more than this is not repainted yet. With more, a glow that
/// drifts, or a new backdrop, would come in blotches.
const MAX_LAG: u32 = 12;
/// The same for a still pixel. At 12, rings show in Asteroids' nebulae.
const STILL_TOLERANCE: u32 = 2;

/// One frame of a GIF.
pub struct Patch {
    pub area: Area,
    /// As `0x00RRGGBB`. The first stands for [`TRANSPARENT`].
    pub palette: Vec<u32>,
    /// The pixels of `area`, in reading order.
    pub indices: Vec<u8>,
}

impl Patch {
    /// A patch that changes nothing.
    pub fn blank() -> Self {
        Self { area: Area::new(0, 0, 1, 1), palette: vec![0], indices: vec![TRANSPARENT] }
    }
}

/// Tracks what a viewer of the GIF sees.
pub struct Patcher {
    /// `None` until a pixel is first painted.
    shown: Vec<Option<u32>>,
    /// The true picture, one frame ago.
    previous: Vec<u32>,
    /// Holds every pixel that may be further off than a still one should be.
    unsettled: Option<Area>,
}

/// A pixel that is too far off.
struct Flaw {
    offset: usize,
    /// The index of its [`Demand`].
    demand: usize,
}

impl Default for Patcher {
    fn default() -> Self {
        let pixels = WIDTH * HEIGHT;
        Self { shown: vec![None; pixels], previous: vec![0; pixels], unsettled: None }
    }
}

impl Patcher {
    /// The patch that shows `pixels`, which have changed only within `damage`, if one is needed.
    /// What its palette has no room for is put right by the next ones.
    pub fn patch(&mut self, pixels: &[u32], damage: &[Area]) -> Option<Patch> {
        let search = damage.iter().copied().chain(self.unsettled.take()).reduce(enclose)?;
        let (mut flaws, demands) = self.find_flaws(pixels, search);
        let (colors, nearest) = palette::choose(&demands, u8::MAX);
        flaws.retain(|flaw| {
            let (wanted, offered) =
                (pixels[flaw.offset], colors[usize::from(nearest[flaw.demand])]);
            let shown = &mut self.shown[flaw.offset];
            let is_better = distance(offered, wanted) < error(*shown, wanted);
            if is_better {
                *shown = Some(offered);
            }
            is_better
        });

        let area = flaws.iter().map(|flaw| pixel_at(flaw.offset)).reduce(enclose)?;
        let mut indices = vec![TRANSPARENT; (area.width() * area.height()) as usize];
        for flaw in &flaws {
            let Area { left, top, .. } = pixel_at(flaw.offset);
            let place = (top - area.top) * area.width() + left - area.left;
            indices[place as usize] = nearest[flaw.demand] + 1;
        }
        Some(Patch { area, palette: std::iter::once(0).chain(colors).collect(), indices })
    }

    fn find_flaws(&mut self, pixels: &[u32], search: Area) -> (Vec<Flaw>, Vec<Demand>) {
        let (mut flaws, mut demands) = (Vec::new(), Vec::new());
        let mut demand_of: FxHashMap<u32, usize> = FxHashMap::default();
        for row in (search.top..search.bottom).map(|y| y as usize * WIDTH) {
            let offsets = row + search.left as usize..row + search.right as usize;
            for (offset, &color) in offsets.clone().zip(&pixels[offsets]) {
                let shown = self.shown[offset];
                let is_still = std::mem::replace(&mut self.previous[offset], color) == color;
                if shown == Some(color) || error(shown, color) <= STILL_TOLERANCE {
                    continue;
                }
                let pixel = pixel_at(offset);
                self.unsettled = Some(self.unsettled.map_or(pixel, |area| enclose(area, pixel)));
                // The first frame is the one that a preview shows.
                let is_strict = is_still || shown.is_none();
                let tolerance = if is_strict { STILL_TOLERANCE } else { MOVING_TOLERANCE };
                if is_strict || error(shown, color) > MAX_LAG {
                    let index = *demand_of.entry(color).or_insert_with(|| {
                        demands.push(Demand { color, pixels: 0, tolerance });
                        demands.len() - 1
                    });
                    let demand = &mut demands[index];
                    demand.pixels += 1;
                    demand.tolerance = demand.tolerance.min(tolerance);
                    flaws.push(Flaw { offset, demand: index });
                }
            }
        }
        (flaws, demands)
    }
}

fn error(shown: Option<u32>, wanted: u32) -> u32 {
    shown.map_or(u32::MAX, |shown| distance(shown, wanted))
}

fn pixel_at(offset: usize) -> Area {
    Area::new((offset % WIDTH) as i32, (offset / WIDTH) as i32, 1, 1)
}

fn enclose(a: Area, b: Area) -> Area {
    Area {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    }
}
