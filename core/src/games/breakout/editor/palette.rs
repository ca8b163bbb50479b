//! The bricks and bonuses that the editor offers.

use crate::editor::{Brush, Layer};
use crate::games::breakout::rules::bonus;
use crate::games::breakout::view;
use crate::scene::palette;

const BONUSES_PER_ROW: usize = 3;
const PLAIN: &str = "Breaks at one hit";
const HEALS: &str = "Regains a hit every 4 s, up to three";

/// The letter, name, meaning and caption of each brick.
const BRICKS: [&[(char, &str, &str, &str)]; 10] = [
    &[('d', "Red", PLAIN, ""), ('e', "Orange", PLAIN, ""), ('h', "Yellow", PLAIN, "Plain")],
    &[('f', "Green", PLAIN, ""), ('g', "Blue", PLAIN, ""), ('i', "Pink", PLAIN, "")],
    &[('j', "Pale", PLAIN, ""), ('k', "Grey", PLAIN, "")],
    &[
        ('a', "Strong 1", "Takes one hit", ""),
        ('b', "Strong 2", "Takes two hits", ""),
        ('c', "Strong 3", "Takes three hits", "Strong"),
    ],
    &[
        ('x', "Healing 1", HEALS, ""),
        ('y', "Healing 2", HEALS, ""),
        ('z', "Healing 3", HEALS, "Healing"),
    ],
    &[
        ('*', "Bomb", "Blows up its neighbours", "Bomb"),
        ('!', "Seed", "Sprouts new bricks around it", "Seed"),
    ],
    &[('v', "Hidden", "Unseen until hit, then strong", "Hidden")],
    &[('#', "Stone", "A wall that only FIRE breaks", "Stone")],
    &[('@', "Bumper", "Stone that scatters the ball", "Bumper")],
    &[('E', "Steel", "A wall that nothing breaks", "Steel")],
];

pub fn of(layer: Layer) -> Vec<Vec<Brush>> {
    let brick = |&(letter, name, meaning, caption): &(char, &str, &'static str, &str)| Brush {
        letter,
        name: name.to_owned(),
        meaning,
        caption: caption.to_owned(),
        color: palette::TEXT,
    };
    let bonus = |&(letter, bonus): &(char, bonus::Bonus)| Brush {
        letter,
        name: view::bonus_name(bonus),
        meaning: view::bonus_meaning(bonus),
        caption: view::bonus_name(bonus),
        color: view::bonus_color(bonus),
    };
    match layer {
        Layer::Bricks => BRICKS.iter().map(|row| row.iter().map(brick).collect()).collect(),
        Layer::Bonuses => {
            bonus::ALL.chunks(BONUSES_PER_ROW).map(|row| row.iter().map(bonus).collect()).collect()
        }
    }
}
