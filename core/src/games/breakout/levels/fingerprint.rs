//! The hash by which scores and progress know a level.

use crate::games::breakout::rules::Brick;
use crate::games::breakout::rules::bonus::Bonus;

/// Hashes the letters of each cell's brick and bonus. Letters that play alike hash alike.
pub fn level_hash(cells: impl Iterator<Item = (char, char)>) -> u32 {
    let canonical = |(brick, bonus): (char, char)| {
        let brick = match brick {
            'F'..='K' => brick.to_ascii_lowercase(),
            _ if Brick::of(brick).is_some() => brick,
            _ => '.',
        };
        let bonus = if bonus != '.' && Bonus::of(bonus).is_some() { bonus } else { '.' };
        [brick as u8, bonus as u8]
    };
    crc32fast::hash(&cells.flat_map(canonical).collect::<Vec<u8>>())
}
