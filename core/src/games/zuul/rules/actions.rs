//! The default result of each verb.

use super::event::Event;
use super::response::capitalize;
use super::state::Milestone;
use super::turn::Turn;
use super::world::{Action, Kind, Place, Target, ThingId, Verb};

impl Turn<'_> {
    /// Takes whatever the action needs the player to hold. Returns false if that is impossible.
    pub fn prepare(&mut self, action: Action) -> bool {
        let needed = match action.verb {
            Verb::Give | Verb::Put | Verb::Drop => action.first,
            Verb::Unlock | Verb::Lock => action.second,
            _ => Target::None,
        };
        match needed {
            // The world has its own answer for a thing that nobody could hold.
            Target::Thing(thing)
                if self.world.is_lenient
                    && action.verb == Verb::Put
                    && !self.world[thing].kind.is_portable()
                    && self.world.triggers.contains_key(&action) =>
            {
                true
            }
            Target::Thing(thing) if self.state.place(thing) != Place::Carried => {
                let is_here = self.state.place(thing) == Place::Room(self.state.room());
                if action.verb != Verb::Drop && is_here && self.world[thing].kind.is_portable() {
                    return self.pick_up_first(thing);
                }
                self.response.say(format!("You are not carrying {}.", self.world[thing].definite));
                false
            }
            _ => true,
        }
    }

    pub fn pick_up_first(&mut self, thing: ThingId) -> bool {
        self.perform(Action::new(Verb::Take, Target::Thing(thing)));
        self.state.place(thing) == Place::Carried
    }

    pub fn handle(&mut self, verb: Verb, thing: ThingId, other: Option<ThingId>) {
        let world = self.world;
        let (kind, name) = (world[thing].kind, &world[thing].definite);
        let is_person = |thing: ThingId| world[thing].kind == Kind::Person;
        let reply = match (verb, other) {
            (Verb::Examine, _) => return self.examine(thing),
            (Verb::Take, _) => self.take(thing),
            (Verb::Drop, _) => {
                self.state.put(world, thing, Place::Room(self.state.room()));
                self.response.event = Some(Event::Dropped);
                format!("You drop {name}.")
            }
            (Verb::Give, Some(other)) if is_person(other) => {
                format!("{} does not want {name}.", world[other].definite)
            }
            (Verb::Give, Some(other)) => {
                format!("You cannot give things to {}.", world[other].definite)
            }
            (Verb::Put, _) => format!("That is no place for {name}. You could DROP it."),
            (Verb::Ask | Verb::Talk, _) if kind == Kind::Person => {
                format!("{name} has nothing to say about that.")
            }
            (Verb::Ask | Verb::Talk, _) => format!("You get no answer from {name}."),
            (Verb::Use, Some(door)) if world[door].kind.is_door() => {
                return self.unlock(door, thing);
            }
            (Verb::Use, _)
                if kind == Kind::Beamer
                    && world.is_lenient
                    && self.state.vitals.charge.is_some() =>
            {
                return self.perform(Action::new(Verb::Fire, Target::Thing(thing)));
            }
            (Verb::Use, _) if kind == Kind::Beamer => {
                "CHARGE it in one room, then FIRE it in another.".to_owned()
            }
            (Verb::Open, Some(key)) if self.state.is_locked(world, thing) => {
                return self.unlock(thing, key);
            }
            (Verb::Open | Verb::Unlock | Verb::Lock, _) => self.use_lock(verb, thing, other),
            _ => format!("You will have to say how to use {name}."),
        };
        self.response.say_paragraph(&capitalize(&reply));
    }

    fn unlock(&mut self, door: ThingId, key: ThingId) {
        self.perform(Action::between(Verb::Unlock, door, key));
    }

    fn take(&mut self, thing: ThingId) -> String {
        let (world, load) = (self.world, self.state.load());
        let (name, weight, limit) = (&world[thing].definite, world[thing].weight, world.carry);
        match world[thing].kind {
            _ if self.state.place(thing) == Place::Carried => format!("You already have {name}."),
            Kind::Person => format!("{name} would not care for that."),
            kind if !kind.is_portable() => format!("You cannot take {name}."),
            _ if weight > limit => {
                format!("{name} is too heavy: it weighs {weight}, and you can carry {limit}.")
            }
            _ if load.0 + weight.0 > limit.0 => format!(
                "{name} is too heavy for now: it weighs {weight}, and you are carrying {load} of \
                 {limit}. Drop something first."
            ),
            _ => {
                self.state.put(world, thing, Place::Carried);
                self.response.event = Some(Event::Took);
                format!("You take {name}.")
            }
        }
    }

    fn use_lock(&mut self, verb: Verb, door: ThingId, tool: Option<ThingId>) -> String {
        let (world, locked) = (self.world, self.state.is_locked(self.world, door));
        let name = &world[door].definite;
        let Kind::Door { key } = world[door].kind else {
            return match verb {
                Verb::Open => format!("You cannot open {name}."),
                _ => format!("There is no lock on {name}."),
            };
        };
        match (verb, tool) {
            (Verb::Open | Verb::Lock, _) if locked => format!("{name} is locked."),
            (Verb::Open | Verb::Unlock, _) if !locked => format!("{name} is already open."),
            (_, Some(tool)) if tool == key => {
                self.state.mark(Milestone::Unlocked(door), locked);
                self.response.event = Some(Event::UsedLock);
                if locked {
                    format!("You unlock {name}, and it swings open.")
                } else {
                    format!("You shut {name} and lock it.")
                }
            }
            (_, Some(tool)) => format!("{} does not fit the lock.", world[tool].definite),
            (_, None) => "You need a key for that.".to_owned(),
        }
    }
}
