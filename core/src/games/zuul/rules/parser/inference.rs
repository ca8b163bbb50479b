//! Supplies an object that the player left out, where only one makes sense.

use super::grammar::Parser;
use crate::games::zuul::rules::world::{Action, Effect, Kind, Rule, Target, ThingId, Verb};

impl Parser<'_> {
    /// The thing that `verb` on its own must mean.
    pub(super) fn obvious_object(&self, verb: Verb) -> Option<ThingId> {
        let world = self.world;
        let is_door = |thing: &ThingId| world[*thing].kind.is_door();
        let action = |thing| Action::new(verb, Target::Thing(thing));
        match verb {
            _ if !world.is_lenient => None,
            Verb::Examine => None,
            Verb::Give => {
                only(self.people().filter_map(|person| self.obvious_second(verb, person)))
            }
            Verb::Take | Verb::Drop | Verb::Put => only(
                self.state.nearby(self.world).filter(|&thing| self.is_likely_object(verb, thing)),
            ),
            Verb::Unlock | Verb::Lock => only(self.state.nearby(self.world).filter(is_door)),
            _ => (self.only_with_rule(action, |_| true))
                .or_else(|| self.only_with_rule(action, advances_story))
                .or_else(|| {
                    only(
                        self.state
                            .nearby(self.world)
                            .filter(|it| verb == Verb::Open && is_door(it)),
                    )
                }),
        }
    }

    /// The thing that must complete `verb` and `first`: a key, a gift, a recipient or a place.
    pub(super) fn obvious_second(&self, verb: Verb, first: ThingId) -> Option<ThingId> {
        let action = |first, second| Action::between(verb, first, second);
        let scripted = || self.only_with_rule(|second| action(first, second), advances_story);
        match (verb, self.world[first].kind) {
            _ if !self.world.is_lenient => None,
            (Verb::Unlock | Verb::Lock | Verb::Open, Kind::Door { key }) => {
                let is_needed = self.state.is_locked(self.world, first) != (verb == Verb::Lock);
                self.state.nearby(self.world).find(|&thing| is_needed && thing == key)
            }
            (Verb::Give, Kind::Person) => {
                self.only_with_rule(|gift| action(gift, first), advances_story)
            }
            (Verb::Give, _) => scripted().or_else(|| self.only_person()),
            (Verb::Put, _) => {
                self.only_with_rule(|place| action(first, place), |rule| !rule.effects.is_empty())
            }
            (_, kind) if kind != Kind::Person && self.is_offer(verb) => self.only_person(),
            _ => None,
        }
    }

    /// Whether `verb` takes a thing and a person, in either order.
    pub(super) fn is_offer(&self, verb: Verb) -> bool {
        verb == Verb::Give || (self.world.is_lenient && self.world.verbs.is_common(verb, "show"))
    }

    /// The one thing nearby whose `action` the world has a `wanted` rule for just now.
    fn only_with_rule(
        &self,
        action: impl Fn(ThingId) -> Action,
        wanted: fn(&Rule) -> bool,
    ) -> Option<ThingId> {
        only(
            self.state
                .nearby(self.world)
                .filter(|&thing| self.rule_for(action(thing)).is_some_and(wanted)),
        )
    }

    /// The rule that names exactly this action, and applies now.
    pub(super) fn rule_for(&self, action: Action) -> Option<&Rule> {
        self.state.rule_for(self.world, action).map(|rule| &self.world[rule])
    }
}

fn advances_story(rule: &Rule) -> bool {
    rule.effects.iter().any(|effect| matches!(effect, Effect::Flag(..) | Effect::Score(_)))
}

/// The one thing, if there is exactly one.
pub fn only(mut things: impl Iterator<Item = ThingId>) -> Option<ThingId> {
    let first = things.next()?;
    things.next().is_none().then_some(first)
}
