//! The names, looks and music of the Campaign's worlds.

use super::levels::campaign::LEVELS_PER_WORLD;
use super::music::campaign;
use super::rules::State;
use super::rules::level::LevelSet;
use crate::scene::{Backdrop, Color, palette};
use crate::sound::Tune;

pub struct World {
    pub name: &'static str,
    pub color: Color,
    pub backdrop: Backdrop,
    pub music: &'static Tune,
}

pub static WORLDS: [World; 4] = [
    World {
        name: "Neon City",
        color: palette::PINK,
        backdrop: Backdrop::City,
        music: &campaign::CITY,
    },
    World {
        name: "The Harbour",
        color: palette::BLUE,
        backdrop: Backdrop::Sea,
        music: &campaign::HARBOUR,
    },
    World {
        name: "The Dunes",
        color: palette::ORANGE,
        backdrop: Backdrop::Desert,
        music: &campaign::DUNES,
    },
    World {
        name: "The Volcano",
        color: palette::RED,
        backdrop: Backdrop::Volcano,
        music: &campaign::VOLCANO,
    },
];

/// The world that `game` is in, if its levels are in worlds.
pub fn of(game: &State) -> Option<&'static World> {
    WORLDS.get(game.level_info().world?)
}

/// What the level with this index is called: `2-3` in a world, and otherwise `9`.
pub fn level_number(levels: &LevelSet, level: usize) -> String {
    match levels[level].world {
        Some(world) => format!("{}-{}", world + 1, level % LEVELS_PER_WORLD + 1),
        None => (level + 1).to_string(),
    }
}
