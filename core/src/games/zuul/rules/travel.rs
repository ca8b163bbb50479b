//! Getting about: exits, the way back, the transporter and the beamer.

use super::event::Event;
use super::response::capitalize;
use super::state::Step;
use super::turn::Turn;
use super::world::{self, Action, DirectionId, Exit, Kind, Place, RoomId, Target, Verb};
use crate::scene::palette;

impl Turn<'_> {
    pub fn go(&mut self, target: Target) {
        let room = &self.world[self.state.room()];
        let exit = room.exits.iter().find(|exit| match target {
            Target::Direction(way) => exit.way == way,
            Target::Thing(thing) => exit.door == Some(thing),
            Target::None | Target::Room(_) => false,
        });
        match (exit, target) {
            (_, Target::Direction(_)) if room.transporter => return self.transport(),
            (Some(exit), Target::Thing(_)) => return self.take_exit(exit.way),
            (Some(&exit), _) => return self.walk(exit),
            (None, Target::Direction(way))
                if self.world.is_lenient && self.world[way] == "out" && room.exits.len() == 1 =>
            {
                return self.take_exit(room.exits[0].way);
            }
            (None, Target::None) => self.response.say("Which way do you want to go?"),
            (None, Target::Thing(thing))
                if self.world.is_lenient && self.world[thing].kind != Kind::Scenery =>
            {
                let name = capitalize(&self.world[thing].definite);
                return self.response.say(format!("{name} is right here."));
            }
            (None, Target::Thing(_)) => self.response.say("That will not take you anywhere."),
            (None, Target::Room(_)) => {
                self.response.say("You cannot go that way. Name an exit, or a room next door.")
            }
            (None, _) => self.response.say("You cannot go that way."),
        }
        self.list_exits();
    }

    /// Goes `way` as if the player had typed it, so that its rules apply.
    fn take_exit(&mut self, way: DirectionId) {
        self.perform(Action::new(Verb::Go, Target::Direction(way)));
    }

    fn walk(&mut self, exit: Exit) {
        if let Some(door) = exit.door.filter(|&door| self.state.is_locked(self.world, door)) {
            return self
                .response
                .say(format!("{} is locked.", capitalize(&self.world[door].definite)));
        }
        self.response.event = Some(if exit.trapdoor { Event::Fell } else { Event::Walked });
        let step = if exit.trapdoor { Step::Fell } else { Step::From(self.state.room()) };
        let retreating = std::mem::take(&mut self.retreating) && !exit.trapdoor;
        self.arrive(exit.to, (!retreating).then_some(step), Some(exit.way));
    }

    pub fn back(&mut self) {
        let room = &self.world[self.state.room()];
        match self.state.trail.back() {
            _ if room.transporter => self.transport(),
            None => self.response.say("You cannot go back any further."),
            Some(Step::Fell) => {
                self.response.say("You cannot climb back up through the trap door.")
            }
            Some(Step::Jumped) => {
                self.response.say("You did not walk here, so you cannot walk back.")
            }
            Some(&Step::From(last)) => match room.exits.iter().find(|exit| exit.to == last) {
                // The way back is an exit like any other, with its door and its rules.
                Some(exit) => {
                    self.retreating = true;
                    self.take_exit(exit.way);
                }
                None => {
                    self.response.event = Some(Event::Walked);
                    self.arrive(last, None, None);
                }
            },
        }
    }

    fn transport(&mut self) {
        let other = self.state.vitals.rng.below(self.world.rooms.len() - 1);
        let room = RoomId(other + usize::from(other >= self.state.room().0));
        self.response.say("The room lurches, and you are somewhere else.");
        self.response.event = Some(Event::Teleported);
        self.arrive(room, Some(Step::Jumped), None);
    }

    /// Brings the player into `room`, by a new `step` or else by taking back the last.
    pub fn arrive(&mut self, room: RoomId, step: Option<Step>, way: Option<DirectionId>) {
        match step {
            Some(step) => self.state.step(step),
            None => self.state.retrace(),
        }
        let [column, row] = self.state.chart.spot(self.state.room()).unwrap_or_default();
        let [across, down] = way.and_then(|way| world::offset(&self.world[way])).unwrap_or([0, 0]);
        self.state.enter(room, self.world[room].spot.unwrap_or([column + across, row + down]));
        if std::mem::take(&mut self.passing) {
            self.response.system_message(format!("{}...", self.world[room].heading), palette::DIM);
        } else {
            self.look();
        }
        self.perform(Action::new(Verb::Arrive, Target::Room(room)));
    }

    pub fn use_beamer(&mut self, verb: Verb, target: Target) {
        let world = self.world;
        let Target::Thing(beamer) = target else {
            let found = self.state.in_reach(world).find(|&it| world[it].kind == Kind::Beamer);
            return match found {
                Some(beamer) => self.perform(Action::new(verb, Target::Thing(beamer))),
                None => self.response.say("You have nothing to do that with."),
            };
        };
        let name = capitalize(&world[beamer].definite);
        if world[beamer].kind != Kind::Beamer {
            return self.response.say(format!("{name} does not work like that."));
        }
        if self.state.place(beamer) != Place::Carried && !self.pick_up_first(beamer) {
            return;
        }
        let here = self.state.room();
        match (verb, self.state.vitals.charge) {
            (Verb::Charge, _) => {
                self.state.vitals.charge = Some(here);
                self.response.say(format!("{name} hums. It is charged: FIRE it to return here."));
                self.response.event = Some(Event::Charged);
            }
            (_, None) => self.response.say(format!("{name} clicks. You must CHARGE it first.")),
            (_, Some(room)) if room == here => {
                self.response.say("It would only bring you here. You save the charge.");
            }
            (_, Some(room)) => {
                self.state.vitals.charge = None;
                self.response.say(format!("{name} flashes, and its charge is spent."));
                self.response.event = Some(Event::Teleported);
                self.arrive(room, Some(Step::Jumped), None);
            }
        }
    }
}
