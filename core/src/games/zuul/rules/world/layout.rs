//! Reads the lines that lay out rooms and things.

use std::collections::hash_map::Entry;

use super::model::{Exit, Kind, Person, Place, Room, RoomId, Thing, ThingId};
use super::reader::Reader;
use super::source::{ReadResult, Words};
use super::weight::Weight;

impl Reader {
    pub fn room(&mut self, mut words: Words) -> ReadResult {
        let name = words.word("the room's name")?;
        match self.rooms.entry(name.to_lowercase()) {
            Entry::Occupied(first) => {
                Err(format!("room `{name}` is defined twice, first on line {}", first.get().1))
            }
            Entry::Vacant(entry) => {
                entry.insert((RoomId(self.world.rooms.len()), self.line));
                let (name, heading, description) = (name.into(), name.into(), words.text());
                self.world.rooms.push(Room { name, heading, description, ..Room::default() });
                Ok(())
            }
        }
    }

    pub fn exit(&mut self, mut words: Words) -> ReadResult {
        let from = words.word("the exit's room")?;
        let (name, to) = (words.word("its direction")?, words.word("the room that it leads to")?);
        let ends = [from, to].map(|room| self.note(self.room_named(room)));
        if let [Some(room), Some(to)] = ends {
            let way = self.way(name);
            let exits = &mut self.world.rooms[room.0].exits;
            let &mut (_, first) = self.exits.entry((room, way)).or_insert((exits.len(), self.line));
            if first != self.line {
                return Err(format!(
                    "exit `{name}` of `{from}` is defined twice, first on line {first}"
                ));
            }
            exits.push(Exit { way, to, door: None, trapdoor: false });
        }
        words.end()
    }

    fn add_thing(&mut self, name: &str, kind: Kind, start: Place) -> ThingId {
        let (id, thing) = (name.to_lowercase(), ThingId(self.world.things.len()));
        self.things.entry(id.clone()).and_modify(|shared| *shared = None).or_insert(Some(thing));
        let parts = id.split(['_', '-']).filter(|part| !part.is_empty() && *part != id);
        self.world.things.push(Thing {
            words: parts.chain([id.as_str()]).map(str::to_owned).collect(),
            id,
            pronoun: None,
            listed: name.to_owned(),
            definite: format!("the {name}"),
            description: String::new(),
            kind,
            weight: Weight::default(),
            start,
        });
        thing
    }

    pub fn item(&mut self, mut words: Words) -> ReadResult {
        let name = words.word("the item's name")?;
        let mut rest = words;
        let is_only_a_place = self.next_place(&mut rest).is_ok() && rest.is_empty();
        let weight = if is_only_a_place || words.is_empty() {
            Err(format!("the weight is missing: write `item {name} WEIGHT ROOM`"))
        } else {
            words.word("the weight").and_then(Weight::read)
        };
        let weight = self.note(weight);
        let place = self.note(self.next_place(&mut words));
        let item = self.add_thing(name, Kind::Item, place.unwrap_or(Place::Nowhere));
        self.world.things[item.0].weight = weight.unwrap_or_default();
        words.end()
    }

    pub fn person(&mut self, mut words: Words) -> ReadResult {
        let name = words.word("the person's name")?;
        let place = self.note(self.next_place(&mut words));
        let thing = self.add_thing(name, Kind::Person, place.unwrap_or(Place::Nowhere));
        self.world.people.push(Person { thing, rounds: Vec::new(), chatter: Vec::new() });
        words.end()
    }

    /// Adds a thing that is in no list, by its name and synonyms.
    fn add_unlisted(&mut self, words: &mut Words) -> ReadResult<ThingId> {
        let mut names = words.choices("a name")?;
        let thing = self.add_thing(&names.remove(0), Kind::Scenery, Place::Nowhere);
        self.world.things[thing.0].words.extend(names);
        Ok(thing)
    }

    pub fn topic(&mut self, mut words: Words) -> ReadResult {
        self.add_unlisted(&mut words).and(words.end())
    }

    pub fn scenery(&mut self, mut words: Words) -> ReadResult {
        let thing = self.add_unlisted(&mut words)?;
        for name in words.choices("a room")? {
            match self.room_named(&name) {
                Err(_) if name == "everywhere" => self.world.everywhere.push(thing),
                room => self.world.rooms[room?.0].scenery.push(thing),
            }
        }
        self.world.things[thing.0].description = words.text();
        Ok(())
    }

    /// The exit that a room and a direction pick, as that room and a place among its exits.
    fn next_exit(&mut self, words: &mut Words) -> ReadResult<(RoomId, usize)> {
        let (room, name) = (self.next_room(words)?, words.word("a direction")?);
        let way = self.way(name);
        let index = self.exits.get(&(room, way)).map(|&(index, _)| (room, index));
        index.ok_or_else(|| format!("room `{}` has no exit `{name}`", self.world[room].name))
    }

    pub fn door(&mut self, mut words: Words) -> ReadResult {
        let door = self.add_unlisted(&mut words)?;
        let (near, index) = self.next_exit(&mut words)?;
        self.world.things[door.0].kind = Kind::Door { key: self.next_thing(&mut words)? };
        let far = self.world[near].exits[index].to;
        for (side, other) in [(near, far), (far, near)] {
            let room = &mut self.world.rooms[side.0];
            room.scenery.push(door);
            for exit in room.exits.iter_mut().filter(|exit| exit.to == other) {
                exit.door = Some(door);
            }
        }
        words.end()
    }

    pub fn trapdoor(&mut self, mut words: Words) -> ReadResult {
        let (room, index) = self.next_exit(&mut words)?;
        self.world.rooms[room.0].exits[index].trapdoor = true;
        words.end()
    }

    pub fn transporter(&mut self, mut words: Words) -> ReadResult {
        let room = self.next_room(&mut words)?;
        self.world.rooms[room.0].transporter = true;
        if self.world.rooms.len() < 2 {
            return Err("a transporter needs another room to lead to".into());
        }
        words.end()
    }

    pub fn make(&mut self, kind: Kind, mut words: Words) -> ReadResult {
        let thing = self.next_thing(&mut words)?;
        let thing = &mut self.world.things[thing.0];
        if thing.kind != Kind::Item {
            return Err(format!("`{}` is not an ordinary item", thing.id));
        }
        thing.kind = kind;
        words.end()
    }
}
