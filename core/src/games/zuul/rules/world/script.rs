//! Reads rules: `on VERB THINGS if CONDITIONS then EFFECTS: TEXT`.

use super::model::{Action, Condition, Effect, Fact, Place, Rule, RuleId, Target, ThingId};
use super::reader::{Flag, Reader};
use super::source::{ReadResult, Words, lower};
use super::verbs::{Arguments, Verb};

/// The most actions that one rule's alternatives may expand to.
const MAX_ORDERS: usize = 256;

impl Reader {
    pub fn rule(&mut self, words: Words) -> ReadResult {
        let (head, text) = words.head_and_text();
        let (head, effects) = head.divided("then");
        let (head, conditions) = head.divided("if");
        let conditions = self.conditions(conditions);
        let effects = self.each_clause(effects, Self::effect);
        let orders = self.orders(head)?;

        let (world, rule) = (&mut self.world, Rule { conditions, effects, text });
        world.full_score = world.full_score.saturating_add(rule.points());
        for action in orders {
            if let (Verb::Ask, Target::Thing(topic)) = (action.verb, action.second) {
                world.topics.insert(topic);
            }
            world.triggers.entry(action).or_default().push(RuleId(world.rules.len()));
        }
        world.rules.push(rule);
        Ok(())
    }

    pub fn conditions(&mut self, words: Option<Words>) -> Vec<Condition> {
        self.each_clause(words, Self::condition)
    }

    fn each_clause<T>(
        &mut self,
        words: Option<Words>,
        read: fn(&mut Self, &mut Words) -> ReadResult<T>,
    ) -> Vec<T> {
        let read_whole = |mut clause: Words| {
            let result = read(self, &mut clause).and_then(|value| clause.end().map(|()| value));
            self.note(result)
        };
        words.into_iter().flat_map(Words::clauses).filter_map(read_whole).collect()
    }

    /// Expands the alternatives of a verb and up to two things into actions.
    fn orders(&self, mut words: Words) -> ReadResult<Vec<Action>> {
        let verbs = words.choices("a verb")?;
        let mut slot = || words.choices("a thing").unwrap_or_else(|_| vec!["anything".into()]);
        let (objects, seconds) = (slot(), slot());
        words.end()?;
        if verbs.len().saturating_mul(objects.len()).saturating_mul(seconds.len()) > MAX_ORDERS {
            return Err(format!("the alternatives make more than {MAX_ORDERS} commands"));
        }
        let mut orders = Vec::new();
        for name in &verbs {
            let verb = self.verb_named(name)?;
            for first in &objects {
                let first = self.target(verb, first)?;
                for second in &seconds {
                    orders.push(Action { verb, first, second: self.target(verb, second)? });
                }
            }
        }
        Ok(orders)
    }

    fn verb_named(&self, name: &str) -> ReadResult<Verb> {
        match self.world.verbs.find(name) {
            _ if name == "arrive" => Ok(Verb::Arrive),
            Some(verb)
                if verb != Verb::Wait && self.world.verbs.needs(verb) == Arguments::Nothing =>
            {
                Err(format!("rules cannot use `{name}`"))
            }
            verb => verb.ok_or_else(|| format!("unknown verb `{name}`: add `verb {name}`")),
        }
    }

    fn target(&self, verb: Verb, name: &str) -> ReadResult<Target> {
        match (verb, self.world.way_named(name)) {
            _ if name == "anything" => Ok(Target::None),
            (Verb::Arrive, _) => self.room_named(name).map(Target::Room),
            (Verb::Go, Some(way)) => Ok(Target::Direction(way)),
            _ => self.thing_named(name).map(Target::Thing),
        }
    }

    fn flag(&mut self, name: &str, is_set: bool) -> usize {
        let new = Flag { index: self.flags.len(), first_line: self.line, is_set };
        let flag = self.flags.entry(name.to_lowercase()).or_insert(new);
        flag.is_set |= is_set;
        flag.index
    }

    fn condition(&mut self, words: &mut Words) -> ReadResult<Condition> {
        let wanted = !words.passes("not");
        let word = words.word("a condition")?;
        let fact = match &*lower(word) {
            "in" => Fact::In(self.next_room(words)?),
            "seen" => Fact::Seen(self.next_room(words)?),
            "has" => Fact::At(self.next_thing(words)?, Place::Carried),
            "near" => Fact::Near(self.next_thing(words)?),
            "locked" => Fact::Locked(self.next_thing(words)?),
            _ if words.passes("in") => Fact::At(self.thing_named(word)?, self.next_place(words)?),
            _ if words.is_empty() => Fact::Flag(self.flag(word, false)),
            "charged" => Fact::Charged(self.next_room(words)?),
            _ => return Err(format!("`{word}` does not begin a condition, or lacks a comma")),
        };
        Ok(Condition { fact, wanted })
    }

    fn next_movable(&self, words: &mut Words) -> ReadResult<ThingId> {
        let thing = self.next_thing(words)?;
        if self.world[thing].kind.is_scenery() {
            return Err(format!("`{}` cannot move: make it an item", self.world[thing].id));
        }
        Ok(thing)
    }

    fn effect(&mut self, words: &mut Words) -> ReadResult<Effect> {
        Ok(match &*lower(words.word("an effect")?) {
            "set" => Effect::Flag(self.flag(words.word("a flag")?, true), true),
            "clear" => Effect::Flag(self.flag(words.word("a flag")?, false), false),
            "move" => Effect::Move(self.next_movable(words)?, self.next_place(words)?),
            "bring" => Effect::Bring(self.next_movable(words)?),
            "go" => Effect::Go(self.next_room(words)?),
            "score" => Effect::Score(words.number("points")?),
            "lose" => Effect::Lose,
            "proceed" => Effect::Proceed,
            "try" => match self.orders(std::mem::replace(words, Words("")))?[..] {
                [action] => Effect::Try(action),
                _ => return Err("`try` takes one command, with no alternatives".into()),
            },
            other => return Err(format!("`{other}` is not an effect")),
        })
    }
}
