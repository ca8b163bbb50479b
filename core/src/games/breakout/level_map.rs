//! A set of levels, as the LEVELS screen shows it.

use super::rules::boss::Boss;
use super::rules::level::{LevelInfo, LevelSet};
use super::rules::tuning::Tuning;
use super::view;
use super::worlds::{self, WORLDS};
use crate::game::{LevelMap, MAX_STARS, MapLevel};
use crate::text;

pub fn of(levels: LevelSet, tuning: &Tuning) -> LevelMap {
    let playable = levels.iter().enumerate().filter(|(_, level)| level.is_playable());
    let map_level = |(index, level): (usize, &LevelInfo)| MapLevel {
        index,
        number: worlds::level_number(&levels, index),
        title: level.title.clone(),
        goals: goals(level, tuning),
    };
    let worlds = if levels[0].world.is_some() { &WORLDS[..] } else { &[] };
    LevelMap {
        levels: playable.map(map_level).collect(),
        worlds: worlds.iter().map(|world| (world.name, world.color)).collect(),
        preview: Box::new(move |index, frame, scene| match levels[index].boss {
            Some(kind) => view::preview_boss(&Boss::new(kind), frame, scene),
            None => view::preview_wall(&levels.wall(index), frame, scene),
        }),
    }
}

/// What each of a level's stars asks for.
pub fn goals(level: &LevelInfo, tuning: &Tuning) -> [String; MAX_STARS as usize] {
    let par = text::clock_time(tuning.par_seconds(level));
    ["Clear it".to_owned(), "Lose no life".to_owned(), format!("Under {par}")]
}
