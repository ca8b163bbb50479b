//! Getting about: exits, the way back, the transporter and the beamer.

use super::report::capital;
use super::turn::Turn;
use crate::games::zuul::sounds;
use crate::games::zuul::state::Step;
use crate::games::zuul::world::{self, Exit, Kind, Order, Place, RoomId, Target, Verb, Way};

impl Turn<'_> {
    pub fn go(&mut self, target: Target) {
        let room = &self.world[self.state.room()];
        let exit = room.exits.iter().find(|exit| match target {
            Target::Way(way) => exit.way == way,
            Target::Thing(thing) => exit.door == Some(thing),
            Target::None | Target::Room(_) => false,
        });
        match (exit, target) {
            (_, Target::Way(_)) if room.transporter => return self.transport(),
            (Some(exit), Target::Thing(_)) => {
                return self.perform(Order::new(Verb::Go, Target::Way(exit.way)));
            }
            (Some(&exit), _) => return self.walk(exit),
            (None, Target::None) => self.report.say("Which way do you want to go?"),
            (None, Target::Thing(_)) => self.report.say("That will not take you anywhere."),
            (None, Target::Room(_)) => {
                self.report.say("You cannot go that way. Name an exit, or a room next door.")
            }
            (None, _) => self.report.say("You cannot go that way."),
        }
        self.list_exits();
    }

    fn walk(&mut self, exit: Exit) {
        if let Some(door) = exit.door.filter(|&door| self.state.is_locked(self.world, door)) {
            return self.report.say(format!("{} is locked.", capital(&self.world[door].definite)));
        }
        self.report.cue = Some(if exit.trapdoor { sounds::FALL } else { sounds::STEPS });
        let step = if exit.trapdoor { Step::Fell } else { Step::From(self.state.room()) };
        let retreating = std::mem::take(&mut self.retreating) && !exit.trapdoor;
        self.arrive(exit.to, (!retreating).then_some(step), Some(exit.way));
    }

    pub fn back(&mut self) {
        let room = &self.world[self.state.room()];
        match self.state.trail.back() {
            _ if room.transporter => self.transport(),
            None => self.report.say("You cannot go back any further."),
            Some(Step::Fell) => self.report.say("You cannot climb back up through the trap door."),
            Some(Step::Jumped) => {
                self.report.say("You did not walk here, so you cannot walk back.")
            }
            Some(&Step::From(last)) => match room.exits.iter().find(|exit| exit.to == last) {
                // The way back is an exit like any other, with its door and its rules.
                Some(exit) => {
                    self.retreating = true;
                    self.perform(Order::new(Verb::Go, Target::Way(exit.way)));
                }
                None => {
                    self.report.cue = Some(sounds::STEPS);
                    self.arrive(last, None, None);
                }
            },
        }
    }

    fn transport(&mut self) {
        let other = self.state.vitals.rng.below(self.world.rooms.len() - 1);
        let room = RoomId(other + usize::from(other >= self.state.room().0));
        self.report.say("The room lurches, and you are somewhere else.");
        self.report.cue = Some(sounds::BEAM);
        self.arrive(room, Some(Step::Jumped), None);
    }

    /// Brings the player into `room`, by a new `step` or else by taking back the last.
    pub fn arrive(&mut self, room: RoomId, step: Option<Step>, way: Option<Way>) {
        match step {
            Some(step) => self.state.step(step),
            None => self.state.retrace(),
        }
        let [column, row] = self.state.chart.spot(self.state.room()).unwrap_or_default();
        let [across, down] = way.and_then(|way| world::offset(&self.world[way])).unwrap_or([0, 0]);
        self.state.enter(room, self.world[room].spot.unwrap_or([column + across, row + down]));
        self.look();
        self.perform(Order::new(Verb::Arrive, Target::Room(room)));
    }

    pub fn work_beamer(&mut self, verb: Verb, target: Target) {
        let world = self.world;
        let Target::Thing(beamer) = target else {
            let found = self.state.in_reach(world).find(|&it| world[it].kind == Kind::Beamer);
            return match found {
                Some(beamer) => self.perform(Order::new(verb, Target::Thing(beamer))),
                None => self.report.say("You have nothing to do that with."),
            };
        };
        let name = capital(&world[beamer].definite);
        if world[beamer].kind != Kind::Beamer {
            return self.report.say(format!("{name} does not work like that."));
        }
        if self.state.place(beamer) != Place::Carried && !self.pick_up_first(beamer) {
            return;
        }
        let here = self.state.room();
        match (verb, self.state.vitals.charge) {
            (Verb::Charge, _) => {
                self.state.vitals.charge = Some(here);
                self.report.say(format!("{name} hums. It is charged: FIRE it to return here."));
                self.report.cue = Some(sounds::CHARGE);
            }
            (_, None) => self.report.say(format!("{name} clicks. You must CHARGE it first.")),
            (_, Some(room)) if room == here => {
                self.report.say("It would only bring you here. You save the charge.");
            }
            (_, Some(room)) => {
                self.state.vitals.charge = None;
                self.report.say(format!("{name} flashes, and its charge is spent."));
                self.report.cue = Some(sounds::BEAM);
                self.arrive(room, Some(Step::Jumped), None);
            }
        }
    }
}
