//! The built-in levels.

use crate::diagnostic::Diagnostic;
use crate::games::breakout::rules::Layout;
use crate::games::breakout::rules::boss::BossKind;
use crate::games::breakout::rules::level::{LevelInfo, LevelSet};
use crate::games::breakout::rules::wall::Wall;

/// The walls, as a level set.
pub const TEXT: &str = include_str!("campaign.txt");
const WALLS_PER_WORLD: usize = 5;
/// Counting its boss.
pub const LEVELS_PER_WORLD: usize = WALLS_PER_WORLD + 1;

/// The times to beat. The model player of middle skill beats each about half of the time.
const PAR_SECONDS: [[u32; LEVELS_PER_WORLD]; BossKind::ALL.len()] = [
    [80, 60, 75, 45, 40, 85],
    [65, 85, 100, 40, 110, 65],
    [50, 55, 65, 55, 45, 85],
    [95, 85, 100, 50, 110, 80],
];

/// The walls in worlds, each of which ends in a boss.
pub fn in_worlds() -> Result<LevelSet, Vec<Diagnostic>> {
    let walls = super::set(TEXT)?;
    let mut levels = Vec::new();
    for (world, (own, boss)) in walls.chunks(WALLS_PER_WORLD).zip(BossKind::ALL).enumerate() {
        levels.extend(own.iter().map(|wall| LevelInfo { world: Some(world), ..wall.clone() }));
        levels.push(LevelInfo {
            title: format!("The {}", boss.name()),
            author: String::new(),
            layout: Layout::Tall,
            bricks_to_clear: 0,
            par_seconds: 0,
            world: Some(world),
            boss: Some(boss),
        });
    }
    for (level, &seconds) in levels.iter_mut().zip(PAR_SECONDS.as_flattened()) {
        level.par_seconds = seconds;
    }
    Ok(LevelSet::new(levels, move |level| match level % LEVELS_PER_WORLD {
        WALLS_PER_WORLD => Wall::empty(),
        _ => walls.wall(level - level / LEVELS_PER_WORLD),
    }))
}

/// The index among the levels [`in_worlds`] of the wall with this index.
pub fn level_of_wall(wall: usize) -> usize {
    wall + wall / WALLS_PER_WORLD
}
