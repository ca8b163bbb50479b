//! What characters do by themselves.

use super::response::capitalize;
use super::state::{Change, Milestone};
use super::turn::Turn;
use super::world::{self, Action, Exit, Person, Place, RoomId, Target};
use crate::scene::palette;

/// The chance, on each move, that a wanderer leaves a room.
const WANDER_CHANCE: f32 = 0.3;
/// The chance, on each move, that someone who is with the player speaks up.
const CHATTER_CHANCE: f32 = 0.4;

impl Turn<'_> {
    /// Lets each character move or speak. One whom the player has just dealt with stays put.
    pub fn move_characters(&mut self, action: Action) {
        let moved = |change: &Change| match change {
            Change::Moved { thing, .. } => Some(Target::Thing(*thing)),
            _ => None,
        };
        let mut busy: Vec<Target> = self.state.undo_log.iter().filter_map(moved).collect();
        busy.extend([action.first, action.second]);
        let mut spoken = false;
        for person in &self.world.people {
            let Place::Room(room) = self.state.place(person.thing) else { continue };
            if busy.contains(&Target::Thing(person.thing)) || self.wander(person, room) {
                continue;
            }
            if room == self.state.room() && !spoken {
                spoken = self.chatter(person);
            }
        }
    }

    fn wander(&mut self, person: &Person, from: RoomId) -> bool {
        let (world, state) = (self.world, &mut *self.state);
        let round = person.rounds.iter().find(|(conditions, _)| state.meets(world, conditions));
        let Some((_, rooms)) = round else { return false };
        if !state.vitals.rng.chance(WANDER_CHANCE) {
            return false;
        }
        let is_open = |exit: &&Exit| rooms.contains(&exit.to) && state.is_open(world, exit);
        let exits: Vec<&Exit> = world[from].exits.iter().filter(is_open).collect();
        let Some(exit) = exits.get(state.vitals.rng.below(exits.len())) else { return false };
        state.put(world, person.thing, Place::Room(exit.to));

        let (name, way) = (capitalize(&world[person.thing].definite), &world[exit.way]);
        let news = match world::offset(way) {
            _ if exit.to == state.room() => format!("{name} wanders in."),
            _ if from != state.room() => return true,
            Some(_) => format!("{name} goes {way}."),
            None => format!("{name} leaves by way of {way}."),
        };
        self.response.system_message(news, palette::PINK);
        true
    }

    /// Perhaps makes a remark that has not been heard yet.
    fn chatter(&mut self, person: &Person) -> bool {
        let (world, state) = (self.world, &mut *self.state);
        let fresh: Vec<usize> = (0..person.chatter.len())
            .filter(|&index| !state.marks.contains(&Milestone::Said(person.thing, index)))
            .filter(|&index| state.meets(world, &person.chatter[index].conditions))
            .collect();
        if fresh.is_empty() || !state.vitals.rng.chance(CHATTER_CHANCE) {
            return false;
        }
        let index = fresh[state.vitals.rng.below(fresh.len())];
        state.mark(Milestone::Said(person.thing, index), true);
        self.response.say(&person.chatter[index].text);
        true
    }
}
