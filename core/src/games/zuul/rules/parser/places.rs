//! Resolves the names of rooms.

use std::ops::Range;

use super::command::{ParseError, ParseResult};
use super::grammar::Parser;
use crate::games::zuul::rules::world::{Action, RoomId, Target, Verb};

impl Parser<'_> {
    /// Whether a lenient parser takes these words for the name of `room`.
    pub(super) fn names_room(&self, range: Range<usize>, room: RoomId) -> bool {
        let words = self.words.get(range).unwrap_or_default();
        let words = match words {
            [name @ .., last] if last == "room" && !name.is_empty() => name,
            _ => words,
        };
        self.world.is_lenient
            && !words.is_empty()
            && words.iter().all(|word| self.world[room].is_called(word))
    }

    /// The rooms with this name that the player has been in.
    pub(super) fn seen_rooms(&self, range: Range<usize>) -> Vec<RoomId> {
        let seen = self.state.chart.rooms().map(|(room, _)| room);
        let mut rooms: Vec<RoomId> =
            seen.filter(|&room| self.names_room(range.clone(), room)).collect();
        let name = self.words[range].join(" ");
        let is_exact = |room: &RoomId| {
            let room = &self.world[*room];
            room.name.to_lowercase() == name || room.heading.to_lowercase() == name
        };
        if rooms.iter().any(is_exact) {
            rooms.retain(is_exact);
        }
        rooms
    }

    /// Whether these words name a room that the player has been in, or one next door.
    pub(super) fn is_known_place(&self, range: Range<usize>) -> bool {
        let mut exits = self.world[self.state.room()].exits.iter();
        self.world.is_lenient
            && !range.is_empty()
            && (exits.any(|exit| self.names_room(range.clone(), exit.to))
                || !self.seen_rooms(range).is_empty())
    }

    /// Where `go` leads, for words that name no direction.
    pub(super) fn destination(&self, place: Range<usize>) -> ParseResult<Target> {
        let (world, here) = (self.world, &self.world[self.state.room()]);
        let mut exits = here.exits.iter().filter(|_| !here.transporter);
        let next_door = exits.find(|exit| self.names_room(place.clone(), exit.to));
        let rooms = self.seen_rooms(place.clone());
        if let Some(exit) = next_door
            && !rooms.contains(&self.state.room())
        {
            return Ok(Target::Direction(exit.way));
        }
        let thing = self.thing(Verb::Go, place.clone());
        let leads_on = thing.as_ref().is_ok_and(|&thing| {
            world[thing].kind.is_door()
                || self.rule_for(Action::new(Verb::Go, Target::Thing(thing))).is_some()
        });
        match (&rooms[..], thing) {
            (_, Ok(thing)) if leads_on || rooms.is_empty() => Ok(Target::Thing(thing)),
            (&[room], _) => Ok(Target::Room(room)),
            ([], Err(error)) if error.follow_up.is_some() => Err(error),
            ([], _) => Err(format!(
                "You do not know the way to \"{}\". Name an exit, or a room that you have seen.",
                self.words[place].join(" ")
            )
            .into()),
            _ => {
                let names: Vec<&str> = rooms.iter().map(|&room| &*world[room].heading).collect();
                Err(ParseError::ambiguous(&names, self.words, place.start))
            }
        }
    }
}
