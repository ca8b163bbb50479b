//! The rows that a seed gives: chains of heavy shapes, hung from each other by thin necks.

use std::collections::VecDeque;
use std::ops::Range;

use crate::games::breakout::rules::bonus::{Bonus, Effect};
use crate::games::breakout::rules::{Brick, Hue, Kind, Layout};
use crate::rng::Rng;

const COLUMNS: usize = Layout::Tall.columns();
/// The columns of each chain. The ball can climb the gaps between them.
const LANES: [Range<usize>; 3] = [0..4, 5..9, 10..14];
const BRICK_POINTS: u16 = 10;
const SHAPE_HUES: [Hue; 4] = [Hue::Pink, Hue::Blue, Hue::Green, Hue::Orange];
/// Necks are the one yellow thing in the wall.
const NECK: Brick = Brick::new(Kind::Plain(Hue::Yellow), 1, BRICK_POINTS);
/// A shorter neck would hide behind the shape that hangs from it.
const NECK_ROWS: [usize; 2] = [3, 4];
const BOMB: Brick = Brick::new(Kind::Explosive, 1, BRICK_POINTS);
const BOMB_CHANCE: f32 = 0.2;
const BONUS_CHANCE: f32 = 0.25;
const BONUSES: [Bonus; 8] = [
    Bonus::Ball,
    Bonus::Ball,
    Bonus::Wider,
    Bonus::Timed(Effect::Net),
    Bonus::Timed(Effect::Gun),
    Bonus::Timed(Effect::Explosive),
    Bonus::Timed(Effect::Energy),
    Bonus::Narrower,
];
/// Each from the bottom up, in the four columns of a lane. Every row touches the next.
const SHAPES: [&[&str]; 8] = [
    &[".##.", "####", ".##."],
    &["####", "####"],
    &[".##.", "####"],
    &["#..#", "####"],
    &["###.", ".###"],
    &[".###", "###."],
    &[".##.", ".##.", "####"],
    &["####", "#..#", "####"],
];

pub type Tile = (Option<Brick>, Option<Bonus>);

/// An endless wall, from the bottom up. It depends on nothing but its seed.
#[derive(Clone, Debug)]
pub struct Rows {
    rng: Rng,
    /// What is left of each lane's latest shape and its neck.
    lanes: [VecDeque<[Tile; 4]>; LANES.len()],
    /// The column of each lane's latest neck, which the next shape must cover.
    necks: [Option<usize>; LANES.len()],
}

impl Rows {
    pub fn new(seed: u64) -> Self {
        // A stream of its own, so that play has no effect on the rows.
        let rng = Rng::for_rules(Rng::for_rules(seed).bits());
        Self { rng, lanes: Default::default(), necks: Default::default() }
    }

    pub fn next_row(&mut self) -> [Tile; COLUMNS] {
        let mut row = [(None, None); COLUMNS];
        for (lane, columns) in LANES.into_iter().enumerate() {
            if self.lanes[lane].is_empty() {
                self.add_shape(lane);
            }
            row[columns].copy_from_slice(&self.lanes[lane].pop_front().unwrap_or_default());
        }
        row
    }

    /// A brick that holds up a piece whose own support has been destroyed.
    pub fn spare_neck() -> Brick {
        NECK
    }

    fn add_shape(&mut self, lane: usize) {
        let (rng, neck) = (&mut self.rng, self.necks[lane]);
        let has = |row: &str, column: usize| row.as_bytes()[column] == b'#';
        let fitting: Vec<_> = SHAPES
            .into_iter()
            .filter(|shape| neck.is_none_or(|neck| has(shape[0], neck)))
            .collect();
        let shape = fitting[rng.below(fitting.len())];
        let brick =
            Brick::new(Kind::Plain(SHAPE_HUES[rng.below(SHAPE_HUES.len())]), 1, BRICK_POINTS);
        let mut rows: Vec<[Tile; 4]> = (shape.iter())
            .map(|row| std::array::from_fn(|column| (has(row, column).then_some(brick), None)))
            .collect();

        let mut tiles: Vec<&mut Tile> =
            rows.iter_mut().flatten().filter(|tile| tile.0.is_some()).collect();
        let count = tiles.len();
        if rng.chance(BOMB_CHANCE) {
            tiles[rng.below(count)].0 = Some(BOMB);
        }
        if rng.chance(BONUS_CHANCE) {
            tiles[rng.below(count)].1 = Some(BONUSES[rng.below(BONUSES.len())]);
        }

        let top: Vec<usize> =
            (0..4).filter(|&column| has(shape[shape.len() - 1], column)).collect();
        let neck = top[rng.below(top.len())];
        let stem = std::array::from_fn(|column| ((column == neck).then_some(NECK), None));
        rows.extend(std::iter::repeat_n(stem, NECK_ROWS[rng.below(NECK_ROWS.len())]));
        (self.lanes[lane], self.necks[lane]) = (rows.into(), Some(neck));
    }
}
