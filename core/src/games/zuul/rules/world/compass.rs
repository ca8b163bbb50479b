//! The directions that every player knows, and where they lead on a map.

/// A place on the map: a column, then a row.
pub type MapCell = [i32; 2];

/// Each direction's name, its short form and its step on the map.
pub const COMPASS: [(&str, &str, MapCell); 12] = [
    ("north", "n", [0, -1]),
    ("south", "s", [0, 1]),
    ("east", "e", [1, 0]),
    ("west", "w", [-1, 0]),
    ("northeast", "ne", [1, -1]),
    ("northwest", "nw", [-1, -1]),
    ("southeast", "se", [1, 1]),
    ("southwest", "sw", [-1, 1]),
    ("up", "u", [0, -1]),
    ("down", "d", [0, 1]),
    ("in", "inside", [1, 0]),
    ("out", "outside", [-1, 0]),
];

/// The full name of a direction that may be in its short form.
pub fn spelled_out(word: &str) -> &str {
    COMPASS.iter().find(|(_, short, _)| *short == word).map_or(word, |(name, ..)| name)
}

/// The step on the map for a direction, if it is one of the usual ones.
pub fn offset(word: &str) -> Option<MapCell> {
    let word = spelled_out(word);
    COMPASS.iter().find(|(name, ..)| *name == word).map(|&(.., step)| step)
}
