//! Finds a sentence's verb, and what each of its other words is for.

use std::ops::Range;

use super::vocabulary::{self, AND, MAX_WORDS, PREPOSITIONS, is, is_direction, mentions};
use crate::games::zuul::rules::state::State;
use crate::games::zuul::rules::world::{
    Arguments, Kind, Target, ThingId, Verb, World, spelled_out,
};

const VERB_FIRST: &str = "Start with a verb, such as TAKE or EXAMINE. HELP lists more.";

/// A sentence that has been understood.
#[derive(Debug)]
pub struct Command {
    pub verb: Verb,
    /// The verb is applied to each in turn.
    pub objects: Vec<Target>,
    pub second: Target,
    /// The things that the player left out, and the parser supplied.
    pub assumed: Vec<ThingId>,
}

impl Command {
    pub fn new(verb: Verb, first: Target) -> Self {
        Self { verb, objects: vec![first], second: Target::None, assumed: Vec::new() }
    }
}

/// Why a sentence was not understood.
#[derive(Debug)]
pub struct ParseError {
    pub reply: String,
    pub follow_up: Option<FollowUp>,
}

impl From<String> for ParseError {
    fn from(reply: String) -> Self {
        Self { reply, follow_up: None }
    }
}

/// How the player's next line can complete a sentence that could not be parsed.
#[derive(Clone, Debug)]
pub enum FollowUp {
    /// The reply is inserted before the word at this index.
    Answer(Vec<String>, usize),
    /// If the reply is yes, this is the sentence.
    Confirmation(Vec<String>),
}

impl FollowUp {
    /// The whole sentence, if `reply` is an answer and not a new command.
    pub fn completed(self, world: &World, reply: &[String]) -> Option<Vec<String>> {
        match (self, reply.first()?.as_str()) {
            (Self::Confirmation(meant), "y" | "yes") => Some(meant),
            (Self::Confirmation(_), _) => None,
            (Self::Answer(mut words, gap), first) => {
                let names_thing = reply.iter().all(|word| world.nouns.contains(word));
                let wants_help = matches!(world.verbs.find(first), Some(Verb::Help | Verb::Hint));
                let answers =
                    !wants_help && (names_thing || !vocabulary::starts_command(world, first));
                words.splice(gap..gap, reply.iter().cloned());
                answers.then_some(words)
            }
        }
    }
}

pub type ParseResult<T> = Result<T, ParseError>;

/// Parses one sentence in the context of the current room.
pub struct Parser<'a> {
    pub world: &'a World,
    pub state: &'a State,
    /// The things that were last spoken of, the latest first.
    pub recent: &'a [ThingId],
    pub words: &'a [String],
}

impl Parser<'_> {
    pub fn command(&self) -> ParseResult<Command> {
        let (world, all) = (self.world, 0..self.words.len());
        if all.len() > MAX_WORDS {
            return Err(format!("That is more than {MAX_WORDS} words. Try fewer.").into());
        }
        match self.words.join(" ").as_str() {
            _ if all.len() == 1
                && self.words[0] != "quit"
                && self.exit_named(&self.words[0]).is_some() =>
            {
                return self.parse_go(all);
            }
            "exit" | "leave" | "leave room" => {
                return Ok(Command::new(Verb::Go, self.way("out")));
            }
            sentence if sentence.starts_with("i ") => return Err(VERB_FIRST.to_owned().into()),
            _ => {}
        }
        let Some((verb, rest)) = self.verb() else { return self.without_verb() };
        if let Some(command) = self.movement_in_disguise(verb, rest.clone()) {
            return command;
        }
        match world.verbs.needs(verb) {
            Arguments::Nothing if self.has_stray_object(verb, rest.clone()) => {
                Err(self.not_followed(rest))
            }
            Arguments::Nothing => Ok(Command::new(verb, Target::None)),
            Arguments::Direction => self.parse_go(rest),
            Arguments::Topic => self.question(self.trimmed(rest)),
            needs => self.action(verb, needs, rest),
        }
    }

    /// Reads `move north`, `leave canteen`, `find yard` and `go take lamp`, if it is lenient.
    fn movement_in_disguise(&self, verb: Verb, rest: Range<usize>) -> Option<ParseResult<Command>> {
        let (world, place) = (self.world, self.trimmed(rest.clone()));
        if !world.is_lenient || world.verbs.is_own(&self.words[0]) {
            return None;
        }
        let last = &self.words[rest.clone().last()?];
        let is_thing = !self.matching(place.clone()).is_empty();
        let is_place = || is_direction(world, last) || self.is_known_place(place.clone());
        let starts_with_verb = !place.is_empty() && {
            let next = &self.words[place.start];
            let is_name = world.nouns.contains(next) || is_direction(world, next);
            !is_name && world.verbs.find(next).is_some_and(|verb| verb != Verb::Back)
        };
        match self.words[0].as_str() {
            "leave" if self.names_room(place.clone(), self.state.room()) => {
                Some(Ok(Command::new(Verb::Go, self.way("out"))))
            }
            "move" | "find" | "explore" | "follow" if !is_thing && is_place() => {
                Some(self.parse_go(rest))
            }
            "go" | "try" if starts_with_verb && !is_place() => {
                Some(Parser { words: &self.words[place.clone()], ..*self }.command())
            }
            "try" if !is_thing && is_place() => Some(self.parse_go(rest)),
            _ if verb == Verb::Back && !place.is_empty() && is_place() => Some(self.parse_go(rest)),
            _ => None,
        }
    }

    /// Whether a verb that takes no object was given one, as in `save the dog`.
    fn has_stray_object(&self, verb: Verb, rest: Range<usize>) -> bool {
        self.world.is_lenient
            && matches!(verb, Verb::Back | Verb::Save | Verb::Restore | Verb::Undo | Verb::Quit)
            && self.words[rest].iter().any(|word| self.world.nouns.contains(word))
    }

    /// The verb, and the words that are left. Its second word may come next or last.
    fn verb(&self) -> Option<(Verb, Range<usize>)> {
        let (verbs, end) = (&self.world.verbs, self.words.len());
        let first = self.words.first()?;
        let phrase = |at: usize| verbs.find(&format!("{first}-{}", self.words.get(at)?));
        (phrase(1).map(|verb| (verb, 2..end)))
            .or_else(|| if end > 2 { Some((phrase(end - 1)?, 1..end - 1)) } else { None })
            .or_else(|| verbs.find(first).map(|verb| (verb, 1..end)))
    }

    fn without_verb(&self) -> ParseResult<Command> {
        let (world, end) = (self.world, self.words.len());
        let first = self.words.first().map_or("", String::as_str);
        let is_place =
            || self.is_known_place(self.trimmed(0..end)) && self.matching(0..end).is_empty();
        if is_direction(world, first) || is_place() {
            return self.parse_go(0..end);
        }
        if first == "exit" && self.names_room(1..end, self.state.room()) {
            return Ok(Command::new(Verb::Go, self.way("out")));
        }

        match self.matching(0..1).first() {
            Some(&thing) if world[thing].kind == Kind::Person && end > 1 => self.question(0..end),
            Some(&thing) => {
                let reply = format!("What do you want to do with {}?", world[thing].definite);
                Err(reply.into())
            }
            None if vocabulary::is_known(world, first) => Err(VERB_FIRST.to_owned().into()),
            None => Err(self.unknown_word(0)),
        }
    }

    /// The exit of this room that `word` names, in full or in short.
    fn exit_named(&self, word: &str) -> Option<Target> {
        let world = self.world;
        let mut ways = world[self.state.room()].exits.iter().map(|exit| exit.way);
        let exact = ways.clone().find(|&way| world[way] == word);
        let alike = || ways.find(|&way| spelled_out(&world[way]) == spelled_out(word));
        exact.or_else(alike).map(Target::Direction)
    }

    fn way(&self, word: &str) -> Target {
        let ways = &self.world.ways_by_name;
        let way = ways.get(word).or_else(|| ways.get(spelled_out(word)));
        way.map_or(Target::None, |&way| Target::Direction(way))
    }

    fn parse_go(&self, range: Range<usize>) -> ParseResult<Command> {
        let world = self.world;
        let Some(last) = range.clone().last() else {
            return Ok(Command::new(Verb::Go, Target::None));
        };
        let joined = self.words[range.clone()].concat();
        let word = if is_direction(world, &joined) { &joined } else { self.words[last].as_str() };
        if let Some(way) = self.way_along_thing(range.clone()) {
            return Ok(Command::new(Verb::Go, way));
        }
        let place = self.trimmed(range);
        let is_called = |heading: &str| {
            heading.split(' ').any(|part| part.to_lowercase() == word) && !place.is_empty()
        };
        let next_door = world[self.state.room()].exits.iter().find(|exit| {
            let room = &world[exit.to];
            !world[self.state.room()].transporter
                && (is_called(&room.name) || is_called(&room.heading))
        });
        let target = match (self.exit_named(word), self.way(word), next_door) {
            (Some(way), ..) => way,
            _ if world.verbs.find(word) == Some(Verb::Back) => {
                return Ok(Command::new(Verb::Back, Target::None));
            }
            // A room may be called like a direction, as `outside` often is.
            _ if (word == "outside" || self.words.iter().any(|it| it == "to"))
                && self.is_known_place(place.clone()) =>
            {
                self.destination(place)?
            }
            (_, way @ Target::Direction(_), _) => way,
            _ if world.is_lenient && !place.is_empty() => {
                self.destination(self.after_way(place))?
            }
            (.., Some(exit)) => Target::Direction(exit.way),
            _ if place.is_empty() => Target::None,
            _ => match self.thing(Verb::Go, place) {
                Ok(thing) => Target::Thing(thing),
                Err(error) if error.follow_up.is_some() => return Err(error),
                Err(_) => Target::Room(self.state.room()),
            },
        };
        Ok(Command::new(Verb::Go, target))
    }

    /// The direction in `down ladder` or `out shed`, which outranks where the thing leads.
    fn way_along_thing(&self, range: Range<usize>) -> Option<Target> {
        let (word, rest) = (self.words[range.start].as_str(), range.start + 1..range.end);
        let applies = match word {
            "up" | "down" => !self.matching(rest).is_empty(),
            "out" => self.names_room(rest, self.state.room()),
            _ => false,
        };
        (self.world.is_lenient && applies).then(|| self.way(word))
    }

    /// The place in `north to hall`, `back into yard` or `over to door`.
    fn after_way(&self, range: Range<usize>) -> Range<usize> {
        let is_to = |&index: &usize| matches!(&*self.words[index], "to" | "into" | "through");
        let link = (range.start..range.end - 1).rfind(is_to);
        link.map_or(range.start, |link| link + 1)..range.end
    }

    /// `range` without the small words at its start.
    fn trimmed(&self, mut range: Range<usize>) -> Range<usize> {
        while !range.is_empty() && self.is_link(range.start) {
            range.start += 1;
        }
        range
    }

    fn is_link(&self, index: usize) -> bool {
        is(self.world, PREPOSITIONS, &self.words[index]) || self.words[index] == ","
    }

    /// Asks for words to go on the end of the sentence, after `link`.
    fn ask_for_more(&self, reply: String, link: Option<&str>) -> ParseError {
        let words: Vec<String> = self.words.iter().cloned().chain(link.map(Into::into)).collect();
        let gap = words.len();
        ParseError { reply, follow_up: Some(FollowUp::Answer(words, gap)) }
    }

    pub(super) fn only_person(&self) -> Option<ThingId> {
        let here = self.state.here().filter(|&thing| self.world[thing].kind == Kind::Person);
        let people: Vec<ThingId> = here.collect();
        if let [only] = people[..] { Some(only) } else { None }
    }

    /// Reads `guard about the map`.
    fn question(&self, range: Range<usize>) -> ParseResult<Command> {
        let mut ends = (range.start + 1..=range.end).rev();
        let named = ends.find(|&end| !self.matching(range.start..end).is_empty());
        let unaddressed = self.words[..range.start].iter().any(|it| it == "about" || it == "for");
        if self.world.is_lenient
            && unaddressed
            && let Some(command) = self.unaddressed_request(range.clone())
        {
            return command;
        }
        let (person, topic) = match (named, self.only_person()) {
            (_, Some(person)) if unaddressed => (person, range),
            (Some(end), _) if !unaddressed => {
                (self.thing(Verb::Ask, range.start..end)?, self.trimmed(end..range.end))
            }
            _ if range.is_empty() || unaddressed => {
                let follow_up = Some(FollowUp::Answer(self.words.to_vec(), 1));
                return Err(ParseError { reply: "Whom do you want to ask?".into(), follow_up });
            }
            _ => (self.thing(Verb::Ask, range.start..range.start + 1)?, range),
        };
        if topic.is_empty() {
            let reply = format!("What do you want to ask {} about?", self.world[person].definite);
            return Err(self.ask_for_more(reply, Some("about")));
        }
        let second = self.topic(person, topic)?;
        Ok(Command { second, ..Command::new(Verb::Ask, Target::Thing(person)) })
    }

    /// Reads `for lamp` if it lies here, and any question when there is nobody to hear it.
    fn unaddressed_request(&self, range: Range<usize>) -> Option<ParseResult<Command>> {
        let wants_it = self.words[..range.start].iter().any(|word| word == "for");
        let verb = if wants_it { Verb::Take } else { Verb::Examine };
        let is_alone = !self.state.here().any(|thing| self.world[thing].kind == Kind::Person);
        match self.thing(verb, range) {
            Ok(thing) if is_alone || (wants_it && self.is_likely_object(verb, thing)) => {
                Some(Ok(Command::new(verb, Target::Thing(thing))))
            }
            _ => is_alone.then(|| Err("There is nobody here to ask.".to_owned().into())),
        }
    }

    fn action(&self, verb: Verb, needs: Arguments, rest: Range<usize>) -> ParseResult<Command> {
        let (world, range) = (self.world, self.trimmed(rest.clone()));
        let last = rest.last().map(|index| self.words[index].as_str());
        match (verb, last) {
            (Verb::Look | Verb::Examine, Some(word))
                if range.len() <= 1 && is_direction(world, word) && !world.nouns.contains(word) =>
            {
                return Ok(Command::new(Verb::Exits, Target::None));
            }
            (Verb::Examine, Some("room" | "around")) if self.matching(range.clone()).is_empty() => {
                return Ok(Command::new(Verb::Look, Target::None));
            }
            (Verb::Look | Verb::Examine, _)
                if self.names_room(range.clone(), self.state.room())
                    && self.matching(range.clone()).is_empty() =>
            {
                return Ok(Command::new(Verb::Look, Target::None));
            }
            (Verb::Take, Some("up" | "down" | "out"))
                if range.is_empty() && self.words[0] == "get" =>
            {
                return self.parse_go(1..self.words.len());
            }
            (Verb::Talk, _) if self.words.iter().any(|word| word == "about") => {
                return self.question(range);
            }
            (Verb::Talk, _) => return self.greeting(range),
            _ => {}
        }
        if range.is_empty() {
            return match (needs, self.obvious_object(verb)) {
                (Arguments::OptionalThing, _) => Ok(Command::new(verb, Target::None)),
                (_, Some(thing)) => {
                    let mut command = self.complete(verb, needs, vec![thing], None)?;
                    command.assumed.insert(0, thing);
                    Ok(command)
                }
                _ => Err(self.ask_for_more(format!("What do you want to {}?", self.said()), None)),
            };
        }
        let verb = if verb == Verb::Look { Verb::Examine } else { verb };
        let (first, second) = self.split_nouns(range);
        if let (Verb::Take, &[person]) = (verb, &self.matching(second.clone())[..])
            && world[person].kind == Kind::Person
            && (!world.is_lenient || self.matching(first.clone()).is_empty())
        {
            let second = self.topic(person, first)?;
            return Ok(Command { second, ..Command::new(Verb::Ask, Target::Thing(person)) });
        }
        let objects = match self.things(verb, first) {
            Err(_) if needs == Arguments::OptionalThing && matches!(verb, Verb::Added(_)) => {
                return Ok(Command::new(verb, Target::None));
            }
            things => things?,
        };
        let is_just_here = self.names_room(second.clone(), self.state.room())
            && self.matching(second.clone()).is_empty();
        // As in `set lever to day`.
        let is_setting = world.is_lenient
            && matches!(verb, Verb::Added(_))
            && self.words[second.start - 1] == "to"
            && self.words[second.clone()].iter().all(|word| {
                let mut texts = objects.iter().map(|&thing| &world[thing].description);
                !world.nouns.contains(word) && texts.any(|text| mentions(text, word))
            });
        let second = if second.is_empty() || is_just_here || is_setting {
            None
        } else {
            Some(self.thing(Verb::Use, second)?)
        };
        self.complete(verb, needs, objects, second)
    }

    /// Makes a command of a verb and its things, and supplies or asks for a second that it lacks.
    fn complete(
        &self,
        verb: Verb,
        needs: Arguments,
        mut objects: Vec<ThingId>,
        second: Option<ThingId>,
    ) -> ParseResult<Command> {
        let world = self.world;
        let assumed = match (second, &objects[..]) {
            (None, &[first]) => self.obvious_second(verb, first),
            _ => None,
        };
        let mut second = second.or(assumed);
        if let (None, Arguments::Two(link), &[thing, ..]) = (second, needs, &objects[..]) {
            return self.ask_for_second_noun(verb, link, thing);
        }
        if let ([first], Some(second)) = (&mut objects[..], &mut second)
            && self.is_offer(verb)
            && world[*first].kind == Kind::Person
            && world[*second].kind != Kind::Person
        {
            std::mem::swap(first, second);
        }
        let objects = objects.into_iter().map(Target::Thing).collect();
        Ok(Command {
            verb,
            objects,
            second: second.map_or(Target::None, Target::Thing),
            assumed: Vec::from_iter(assumed),
        })
    }

    fn greeting(&self, range: Range<usize>) -> ParseResult<Command> {
        let anyone = self.state.here().any(|thing| self.world[thing].kind == Kind::Person);
        let person = match self.only_person() {
            _ if !range.is_empty() => Some(self.thing(Verb::Talk, self.split_nouns(range).0)?),
            None if anyone => {
                return Err(self.ask_for_more("Whom do you want to talk to?".into(), None));
            }
            person => person,
        };
        Ok(Command::new(Verb::Talk, person.map_or(Target::None, Target::Thing)))
    }

    /// The verb in the player's own word, unless that is a single letter.
    pub(super) fn said(&self) -> &str {
        if self.words[0] == "x" { "examine" } else { &self.words[0] }
    }

    /// Asks for the second thing of a command, where there could be one.
    fn ask_for_second_noun(&self, verb: Verb, link: &str, first: ThingId) -> ParseResult<Command> {
        let thing = &self.world[first];
        let reply = match (verb, thing.kind) {
            (Verb::Give, Kind::Person) => format!("What do you want to give {}?", thing.definite),
            (Verb::Give, _) => format!("Whom do you want to give {} to?", thing.definite),
            (Verb::Unlock, _) if !self.state.is_locked(self.world, first) => {
                return Ok(Command::new(verb, Target::Thing(first)));
            }
            (Verb::Lock, kind) if !matches!(kind, Kind::Door { .. }) => {
                return Ok(Command::new(verb, Target::Thing(first)));
            }
            _ => format!("What do you want to {} {} {link}?", self.said(), thing.definite),
        };
        Err(self.ask_for_more(reply, Some(link)))
    }

    /// Divides `coin to guard`, or `coin guard`, into its two parts. The second may be empty.
    fn split_nouns(&self, Range { start, end }: Range<usize>) -> (Range<usize>, Range<usize>) {
        let word_is = |class, index: usize| is(self.world, class, &self.words[index]);
        let linked = (start..end).find(|&index| word_is(PREPOSITIONS, index));
        let is_list = (start..end).any(|index| word_is(AND, index));
        let bare = || (start + 1..=end).rev().find(|&at| !self.matching(start..at).is_empty());
        let middle = linked.or_else(|| if is_list { None } else { bare() }).unwrap_or(end);
        (start..middle, self.trimmed(middle..end))
    }
}
