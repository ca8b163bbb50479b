//! A game as text, for `save` and `restore`.

use std::collections::{BTreeSet, HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::chart::Chart;
use super::state::{Milestone, State, Status, Step};
use super::world::{MapCell, Place, RoomId, ThingId, World};
use crate::game::{LoadError, read_save};

const VERSION: u32 = 1;
/// No map that was drawn in play reaches this many columns or rows from its middle.
const MAX_SPOT: u32 = 1 << 28;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    world: u32,
    vitals: Status,
    marks: BTreeSet<Milestone>,
    trail: VecDeque<Step>,
    chart: Vec<(RoomId, MapCell)>,
    /// The things that are not where they began.
    moved: Vec<(ThingId, Place)>,
}

impl Saved {
    fn fits(&self, world: &World) -> bool {
        let is_room = |room: RoomId| room.0 < world.rooms.len();
        let charted: HashSet<RoomId> = self.chart.iter().map(|&(room, _)| room).collect();
        let on_map = |spot: &MapCell| spot.iter().all(|at| at.unsigned_abs() < MAX_SPOT);
        self.chart.iter().all(|(room, spot)| is_room(*room) && on_map(spot))
            && charted.len() == self.chart.len()
            && charted.contains(&self.vitals.room)
            && self.vitals.charge.is_none_or(is_room)
            && self.trail.iter().all(|step| !matches!(step, Step::From(room) if !is_room(*room)))
            && self.moved.iter().all(|(thing, place)| {
                thing.0 < world.things.len()
                    && !matches!(place, Place::Room(room) if !is_room(*room))
            })
    }
}

/// The name of the note that holds this world's saved game.
pub fn key(world: &World) -> String {
    format!("save{:08x}", world.fingerprint)
}

pub fn write(world: &World, state: &State) -> String {
    let places = (0..world.things.len()).map(ThingId).map(|thing| (thing, state.place(thing)));
    let saved = Saved {
        version: VERSION,
        world: world.fingerprint,
        vitals: state.vitals.clone(),
        marks: state.marks.clone(),
        trail: state.trail.clone(),
        chart: state.chart.rooms().collect(),
        moved: places.filter(|&(thing, place)| place != world[thing].start).collect(),
    };
    serde_json::to_string(&saved).unwrap_or_default()
}

pub fn read(world: &World, text: &str) -> Result<State, LoadError> {
    let saved: Saved = read_save(text, VERSION)?;
    if saved.world != world.fingerprint {
        return Err(LoadError::WrongContent("world"));
    }
    if !saved.fits(world) {
        return Err(LoadError::Damaged);
    }
    let mut state = State::new(world, 0);
    (state.vitals, state.marks, state.trail) = (saved.vitals, saved.marks, saved.trail);
    state.chart = Chart::default();
    for (room, spot) in saved.chart {
        state.chart.add(room, spot);
    }
    for (thing, place) in saved.moved {
        state.put(world, thing, place);
    }
    state.undo_log.clear();
    Ok(state)
}
