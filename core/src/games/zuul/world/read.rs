//! Reads a world's file: the order of work, and the lines that lay out rooms and things.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::compass::COMPASS;
use super::model::{Exit, Kind, Person, Place, Room, RoomId, Thing, ThingId, Way, World};
use super::source::{self, Checked, Words, lower};
use super::weight::Weight;
use crate::words::Problem;

/// The verbs and scenery that every world has.
const COMMON: &str = include_str!("common.world");
const USUAL_CARRY: Weight = Weight::whole(20);

type Handler = fn(&mut Reader, Words) -> Checked;

/// Each keyword's lines are read before the next one's, so a file may give them in any order.
const KEYWORDS: [(&str, Handler); 27] = [
    ("room", Reader::room),
    ("exit", Reader::exit),
    ("item", Reader::item),
    ("person", Reader::person),
    ("scenery", Reader::scenery),
    ("topic", Reader::topic),
    ("door", Reader::door),
    ("trapdoor", Reader::trapdoor),
    ("transporter", Reader::transporter),
    ("beamer", |reader, words| reader.make(Kind::Beamer, words)),
    ("fixed", |reader, words| reader.make(Kind::Fixed, words)),
    ("heading", Reader::heading),
    ("map", Reader::map),
    ("name", Reader::name),
    ("describe", Reader::describe),
    ("verb", Reader::verb),
    ("on", Reader::rule),
    ("detail", Reader::detail),
    ("roam", Reader::roam),
    ("chatter", Reader::chatter),
    ("hint", Reader::hint),
    ("at", Reader::event),
    ("goal", Reader::goal),
    ("limit", Reader::limit),
    ("carry", Reader::carry),
    ("intro", Reader::intro),
    ("walkthrough", Reader::walkthrough),
];
/// The keywords of which a world has one line at most.
const SINGLE: [&str; 5] = ["goal", "limit", "carry", "intro", "walkthrough"];

/// The world that `text` describes, or all that is wrong with it.
pub fn read(text: &str) -> Result<World, Vec<Problem>> {
    let (common, own) = (source::statements(COMMON), source::statements(text));
    let mut reader = Reader::default();
    reader.world.carry = USUAL_CARRY;
    reader.world.fingerprint = source::fingerprint(common.iter().chain(&own));
    for (name, ..) in COMPASS {
        reader.way(name);
    }

    let mut by_keyword = KEYWORDS.map(|_| Vec::new());
    for statement in common.iter().chain(&own) {
        match KEYWORDS.iter().position(|(keyword, _)| *keyword == statement.keyword) {
            Some(index) => by_keyword[index].push(statement),
            None => reader.problems.push(unknown_keyword(statement.line, &statement.keyword)),
        }
    }
    if by_keyword[0].is_empty() {
        reader.problems.push(Problem::new(1, "there is no room: add `room NAME DESCRIPTION`"));
    }
    reader.rooms.reserve(by_keyword[0].len());
    reader.exits.reserve(by_keyword[1].len());
    for ((keyword, handler), statements) in KEYWORDS.iter().zip(by_keyword) {
        for statement in &statements {
            reader.line = statement.line;
            let result = match statements[0].line {
                first if first != statement.line && SINGLE.contains(keyword) => {
                    Err(format!("`{keyword}` is given twice, first on line {first}"))
                }
                _ => handler(&mut reader, statement.words()),
            };
            reader.note(result);
        }
    }
    reader.finish()
}

fn unknown_keyword(line: usize, word: &str) -> Problem {
    let mut keywords = KEYWORDS.iter().map(|(keyword, _)| keyword);
    let close = keywords.find(|keyword| strsim::osa_distance(keyword, word) == 1);
    let advice = close.map(|keyword| format!(": did you mean `{keyword}`?")).unwrap_or_default();
    Problem::new(line, format!("`{word}` is not a keyword{advice}"))
}

/// A flag, as far as the file has been read.
pub(super) struct Flag {
    pub index: usize,
    pub first_line: usize,
    pub is_set: bool,
}

#[derive(Default)]
pub(super) struct Reader {
    pub world: World,
    pub line: usize,
    pub flags: FxHashMap<String, Flag>,
    problems: Vec<Problem>,
    /// Each with the line that defines it.
    rooms: FxHashMap<String, (RoomId, usize)>,
    /// Each with its place among its room's exits, and its line.
    exits: FxHashMap<(RoomId, Way), (usize, usize)>,
    /// A name that several things share picks none.
    things: FxHashMap<String, Option<ThingId>>,
}

impl Reader {
    /// Keeps any mistake, so that the rest of its line can still be checked.
    pub fn note<T>(&mut self, result: Checked<T>) -> Option<T> {
        result.map_err(|cause| self.problems.push(Problem::new(self.line, cause))).ok()
    }

    pub fn room_named(&self, name: &str) -> Checked<RoomId> {
        let room = self.rooms.get(&*lower(name));
        room.map(|&(room, _)| room).ok_or_else(|| format!("unknown room `{name}`"))
    }

    pub fn thing_named(&self, name: &str) -> Checked<ThingId> {
        let thing = self.things.get(&*lower(name)).ok_or_else(|| format!("unknown thing `{name}`"));
        thing?.ok_or_else(|| format!("more than one thing is called `{name}`"))
    }

    pub fn next_room(&self, words: &mut Words) -> Checked<RoomId> {
        self.room_named(words.word("a room")?)
    }

    pub fn next_thing(&self, words: &mut Words) -> Checked<ThingId> {
        self.thing_named(words.word("a thing")?)
    }

    pub fn next_place(&self, words: &mut Words) -> Checked<Place> {
        let name = words.word("a room")?;
        self.room_named(name).map(Place::Room).or_else(|unknown| match &*lower(name) {
            "nowhere" => Ok(Place::Nowhere),
            "player" => Ok(Place::Carried),
            _ => Err(unknown),
        })
    }

    fn way(&mut self, name: &str) -> Way {
        let (name, World { ways, ways_by_name, .. }) = (lower(name), &mut self.world);
        ways_by_name.get(&*name).copied().unwrap_or_else(|| {
            ways.push(name.to_string());
            *ways_by_name.entry(name.into_owned()).or_insert(Way(ways.len() - 1))
        })
    }

    fn room(&mut self, mut words: Words) -> Checked {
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

    fn exit(&mut self, mut words: Words) -> Checked {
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

    fn item(&mut self, mut words: Words) -> Checked {
        let name = words.word("the item's name")?;
        let weight = self.note(words.word("its weight").and_then(Weight::read));
        let place = self.note(self.next_place(&mut words));
        let item = self.add_thing(name, Kind::Item, place.unwrap_or(Place::Nowhere));
        self.world.things[item.0].weight = weight.unwrap_or_default();
        words.end()
    }

    fn person(&mut self, mut words: Words) -> Checked {
        let name = words.word("the person's name")?;
        let place = self.note(self.next_place(&mut words));
        let thing = self.add_thing(name, Kind::Person, place.unwrap_or(Place::Nowhere));
        self.world.people.push(Person { thing, rounds: Vec::new(), chatter: Vec::new() });
        words.end()
    }

    /// Adds a thing that is in no list, by its name and synonyms.
    fn add_unlisted(&mut self, words: &mut Words) -> Checked<ThingId> {
        let mut names = words.choices("a name")?;
        let thing = self.add_thing(&names.remove(0), Kind::Scenery, Place::Nowhere);
        self.world.things[thing.0].words.extend(names);
        Ok(thing)
    }

    fn topic(&mut self, mut words: Words) -> Checked {
        self.add_unlisted(&mut words).and(words.end())
    }

    fn scenery(&mut self, mut words: Words) -> Checked {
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
    fn next_exit(&mut self, words: &mut Words) -> Checked<(RoomId, usize)> {
        let (room, name) = (self.next_room(words)?, words.word("a direction")?);
        let way = self.way(name);
        let index = self.exits.get(&(room, way)).map(|&(index, _)| (room, index));
        index.ok_or_else(|| format!("room `{}` has no exit `{name}`", self.world[room].name))
    }

    fn door(&mut self, mut words: Words) -> Checked {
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

    fn trapdoor(&mut self, mut words: Words) -> Checked {
        let (room, index) = self.next_exit(&mut words)?;
        self.world.rooms[room.0].exits[index].trapdoor = true;
        words.end()
    }

    fn transporter(&mut self, mut words: Words) -> Checked {
        let room = self.next_room(&mut words)?;
        self.world.rooms[room.0].transporter = true;
        if self.world.rooms.len() < 2 {
            return Err("a transporter needs another room to lead to".into());
        }
        words.end()
    }

    fn make(&mut self, kind: Kind, mut words: Words) -> Checked {
        let thing = self.next_thing(&mut words)?;
        let thing = &mut self.world.things[thing.0];
        if thing.kind != Kind::Item {
            return Err(format!("`{}` is not an ordinary item", thing.id));
        }
        thing.kind = kind;
        words.end()
    }

    fn finish(mut self) -> Result<World, Vec<Problem>> {
        for (name, flag) in self.flags.iter().filter(|(_, flag)| !flag.is_set) {
            self.problems.push(Problem::new(flag.first_line, format!("no rule sets `{name}`")));
        }
        if !self.problems.is_empty() {
            self.problems.sort_by(|a, b| (a.line, &a.cause).cmp(&(b.line, &b.cause)));
            self.problems.dedup();
            return Err(self.problems);
        }
        let World { things, nouns, rules, triggers, .. } = &mut self.world;
        nouns.extend(things.iter().flat_map(|thing| thing.words.iter().cloned()));
        for candidates in triggers.values_mut() {
            candidates.sort_by_key(|rule| std::cmp::Reverse(rules[rule.0].conditions.len()));
        }
        Ok(self.world)
    }
}
