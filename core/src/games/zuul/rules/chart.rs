//! Where the rooms that have been visited lie on the map.

use std::collections::BTreeMap;

use super::world::{MapCell, RoomId};

/// Where to try when a room's own spot is taken, nearest first.
const AROUND: [MapCell; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];

/// The visited rooms. Each keeps the spot that it was first given.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    spots: BTreeMap<RoomId, MapCell>,
    rooms: BTreeMap<MapCell, RoomId>,
}

impl Chart {
    pub fn spot(&self, room: RoomId) -> Option<MapCell> {
        self.spots.get(&room).copied()
    }

    pub fn room_at(&self, spot: MapCell) -> Option<RoomId> {
        self.rooms.get(&spot).copied()
    }

    pub fn rooms(&self) -> impl ExactSizeIterator<Item = (RoomId, MapCell)> {
        self.spots.iter().map(|(&room, &spot)| (room, spot))
    }

    /// Puts a new room at `wanted`, or beside it, or failing that past the map's eastern edge.
    pub fn add(&mut self, room: RoomId, wanted: MapCell) {
        let beside =
            AROUND.map(|[x, y]| [wanted[0].saturating_add(x), wanted[1].saturating_add(y)]);
        let free = [wanted].into_iter().chain(beside).find(|spot| !self.rooms.contains_key(spot));
        let edge = self.rooms.last_key_value().map_or(0, |([column, _], _)| *column);
        let spot = free.unwrap_or([edge.saturating_add(1), wanted[1]]);
        self.spots.insert(room, spot);
        self.rooms.insert(spot, room);
    }

    pub fn remove(&mut self, room: RoomId) {
        if let Some(spot) = self.spots.remove(&room) {
            self.rooms.remove(&spot);
        }
    }
}
