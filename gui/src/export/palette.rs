//! Chooses the colours of one frame.
//!
//! The usual quantisers average colours, which shifts flat areas and bands dark gradients. This one
//! only picks colours that are in the picture, and no more of them than it needs.

/// The most that a colour's [`distance`] times its pixels may be. It keeps large areas true, where
/// the eye would notice what it misses in a spark.
const MAX_COST: u64 = 4000;

/// A colour that some pixels should have, as `0x00RRGGBB`.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub color: u32,
    pub pixels: u32,
    /// The greatest [`distance`] at which another colour will do.
    pub tolerance: u32,
}

/// The square of the distance between two colours.
pub fn distance(a: u32, b: u32) -> u32 {
    let channel = |shift: u32| ((a >> shift) as u8).abs_diff((b >> shift) as u8);
    [channel(16), channel(8), channel(0)].iter().map(|&gap| u32::from(gap).pow(2)).sum()
}

/// Up to `max_colors` colours, and for each of `demands` the index of the nearest.
///
/// It takes the worst-served colour again and again, until all are near enough.
pub fn choose(demands: &[Demand], max_colors: u8) -> (Vec<u32>, Vec<u8>) {
    let mut palette = Vec::new();
    let mut nearest = vec![0; demands.len()];
    let mut errors = vec![u32::MAX; demands.len()];
    let mut worst = demands.iter().max_by_key(|demand| demand.pixels).map(|demand| demand.color);
    for index in 0..max_colors {
        let Some(color) = worst.take() else { break };
        palette.push(color);
        let mut worst_cost = 0;
        for ((demand, error), nearest) in demands.iter().zip(&mut errors).zip(&mut nearest) {
            let distance = distance(demand.color, color);
            if distance < *error {
                (*error, *nearest) = (distance, index);
            }
            let cost = u64::from(*error) * u64::from(demand.pixels);
            if cost > worst_cost && (*error > demand.tolerance || cost > MAX_COST) {
                (worst, worst_cost) = (Some(demand.color), cost);
            }
        }
    }
    (palette, nearest)
}
