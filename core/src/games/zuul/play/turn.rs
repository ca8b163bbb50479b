//! One move: the world's rules, the usual results, and the passing of time.

use super::report::Report;
use crate::games::zuul::sounds;
use crate::games::zuul::state::{Ending, Mark, State, Step};
use crate::games::zuul::world::{Effect, Order, Place, RuleId, Target, Verb, World};
use crate::scene::palette;
use crate::words::counted;

/// How many rules may follow from one order, so that rules that call each other come to an end.
const MAX_RULES_PER_ORDER: u32 = 16;
/// The player is warned when this many moves are left.
const WARNINGS: [u32; 2] = [10, 3];

pub struct Turn<'a> {
    pub world: &'a World,
    pub state: &'a mut State,
    pub report: &'a mut Report,
    /// Whether the player let time pass on purpose.
    pub waited: bool,
    /// Whether the next walk retraces a step.
    pub retreating: bool,
    rules_followed: u32,
}

impl<'a> Turn<'a> {
    pub fn new(world: &'a World, state: &'a mut State, report: &'a mut Report) -> Self {
        Self { world, state, report, waited: false, retreating: false, rules_followed: 0 }
    }

    /// Carries out one of the player's own orders.
    pub fn obey(&mut self, order: Order) {
        self.rules_followed = 0;
        self.perform(order);
    }

    pub fn perform(&mut self, order: Order) {
        self.waited |= order.verb == Verb::Wait;
        if self.state.vitals.ending.is_some() || !self.prepare(order) {
            return;
        }
        let rule = self.rule_for(order);
        if rule.is_none_or(|rule| self.follow(rule)) {
            self.usual(order);
        }
        if let Some(rule) = rule {
            self.award(rule);
        }
    }

    /// The rule that names most of an order, and among those the one with most conditions.
    fn rule_for(&self, order: Order) -> Option<RuleId> {
        let (world, any) = (self.world, Target::None);
        let patterns = [
            order,
            Order { second: any, ..order },
            Order { first: any, ..order },
            Order::new(order.verb, any),
        ];
        let mut rules = patterns.iter().filter_map(|order| world.triggers.get(order)).flatten();
        let rule = rules.find(|&&rule| self.state.meets(world, &world[rule].conditions));
        rule.copied().filter(|_| self.rules_followed < MAX_RULES_PER_ORDER)
    }

    /// Follows a rule, and says whether the usual result should come too.
    fn follow(&mut self, rule: RuleId) -> bool {
        let (world, mut proceed) = (self.world, false);
        self.rules_followed += 1;
        self.report.say(&world[rule].text);

        for &effect in &world[rule].effects {
            match effect {
                Effect::Flag(flag, on) => drop(self.state.mark(Mark::Flag(flag), on)),
                Effect::Move(thing, place) => self.state.put(world, thing, place),
                Effect::Bring(thing) => {
                    self.state.put(world, thing, Place::Room(self.state.room()))
                }
                Effect::Go(room) => self.arrive(room, Some(Step::Jumped), None),

                Effect::Score(_) => {}
                Effect::Lose => self.state.vitals.ending = Some(Ending::Lost),
                Effect::Try(order) => self.perform(order),
                Effect::Proceed => proceed = true,
            }
        }
        proceed
    }

    /// Gives a rule's points, the first time only.
    fn award(&mut self, rule: RuleId) {
        let points = self.world[rule].points();
        if points == 0 || !self.state.mark(Mark::Scored(rule), true) {
            return;
        }
        self.state.vitals.points = self.state.vitals.points.saturating_add(points);
        self.report.remark(format!("[+{}]", counted(points, "point")), palette::GREEN);
        self.report.cue = Some(sounds::POINTS);
    }

    fn usual(&mut self, Order { verb, first, second }: Order) {
        let other = if let Target::Thing(thing) = second { Some(thing) } else { None };
        match (verb, first) {
            (Verb::Go, _) => self.go(first),
            (Verb::Back, _) => self.back(),
            (Verb::Look, _) => self.look(),
            (Verb::Exits, _) => self.list_exits(),
            (Verb::Inventory, _) => self.inventory(),
            (Verb::Wait, _) => self.report.say("Time passes."),
            (Verb::Arrive, _) => {}
            (Verb::Charge | Verb::Fire, _) => self.work_beamer(verb, first),
            (Verb::Added(index), _) => {
                let name =
                    if let Target::Thing(it) = first { &self.world[it].definite } else { "that" };
                self.report.say(self.world.verbs.reply(index).replace("{it}", name));
            }
            (_, Target::Thing(thing)) => self.handle(verb, thing, other),
            (Verb::Talk, _) => self.report.say("There is nobody here to talk to."),
            _ => self.report.say("Nothing happens."),
        }
    }

    /// Counts a move, and lets the rest of the world make its own.
    pub fn pass_time(&mut self, order: Order) {
        let world = self.world;
        self.state.vitals.moves = self.state.vitals.moves.saturating_add(1);
        if self.state.vitals.ending.is_none() && !self.has_won() {
            self.stir_people(order);
            let event = world.events.get(&self.state.vitals.moves);
            if let Some(text) = event {
                self.report.say(text);
                self.report.cue = Some(sounds::CHIME);
            }
            match (self.state.moves_left(world), &world.limit) {
                _ if self.has_won() => {}
                (Some(0), Some((_, text))) => {
                    self.report.say(text);
                    self.state.vitals.ending = Some(Ending::OutOfTime);
                }
                (Some(left), _) if WARNINGS.contains(&left) => {
                    self.report.remark(format!("[{} left]", counted(left, "move")), palette::RED);
                }
                _ => {}
            }
        }
        self.announce_ending();
    }

    /// Checks the goal, and tells its story if it is met.
    fn has_won(&mut self) -> bool {
        let goal = self.world.goal.as_ref();
        let met = goal.filter(|goal| self.state.meets(self.world, &goal.conditions));
        if let Some(goal) = met {
            self.report.say(&goal.text);
            self.state.vitals.ending = Some(Ending::Won);
        }
        met.is_some()
    }

    pub fn announce_ending(&mut self) {
        let (verdict, color) = match self.state.vitals.ending {
            None => return,
            Some(Ending::Won) => ("You have won", palette::GREEN),
            Some(Ending::Lost) => ("You have lost", palette::RED),
            Some(Ending::OutOfTime) => ("Time is up. You have lost", palette::RED),
        };
        self.report.remark(format!("*** {verdict} ***"), color);
        self.tell_score();
    }
}
