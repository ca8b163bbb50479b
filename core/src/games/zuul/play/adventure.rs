//! The conversation with the player: lines, questions, hints, undoing and saving.

use std::collections::VecDeque;
use std::sync::Arc;

use super::report::{PARAGRAPH_BREAK, Report, capital};
use super::saves;
use super::turn::Turn;
use crate::game::{Refusal, Setup};
use crate::games::zuul::parser::{self, Command, Parser, Sequel};
use crate::games::zuul::sounds;
use crate::games::zuul::state::{Change, State, Vitals};
use crate::games::zuul::world::{Order, Target, ThingId, Verb, World};
use crate::scene::{Line, palette};

const MAX_UNDO_MOVES: usize = 1000;
/// How many things pronouns can reach back to.
const RECENT_THINGS: usize = 4;

/// A move that can be taken back.
#[derive(Clone, Debug)]
struct Move {
    words: String,
    before: Vitals,
    changes: Vec<Change>,
}

/// One game in one world.
#[derive(Clone, Debug)]
pub struct Adventure {
    pub world: Arc<World>,
    pub state: State,
    moves: VecDeque<Move>,
    saved: Option<String>,
    recent: Vec<ThingId>,
    last_command: Vec<String>,
    sequel: Option<Sequel>,
    /// The number of the last hint, and which of its parts was given.
    last_hint: Option<(u32, usize)>,
}

impl Adventure {
    /// Starts a game, or goes on with the one that `setup` resumes.
    pub fn new(world: Arc<World>, setup: &Setup) -> Result<Self, Refusal> {
        let state = match &setup.resumed {
            Some(text) => saves::read(&world, text)?,
            None => State::new(&world, setup.seed),
        };
        Ok(Self {
            saved: setup.notes.get(&saves::key(&world)).cloned(),
            world,
            state,
            moves: VecDeque::new(),
            recent: Vec::new(),
            last_command: Vec::new(),
            sequel: None,
            last_hint: None,
        })
    }

    pub fn opening(&mut self) -> Report {
        let (mut report, world) = (Report::default(), &*self.world);
        if !world.title.is_empty() {
            report.remark(&world.title, palette::PINK);
        }
        if self.state.vitals.moves == 0 {
            report.say(&world.intro);
        }
        report.remark("Type HELP for commands.", palette::DIM);
        report.paragraphs.push(Line::default());
        Turn::new(world, &mut self.state, &mut report).look();
        report
    }

    /// The whole game as text.
    pub fn written(&self) -> String {
        saves::write(&self.world, &self.state)
    }

    /// Carries out the commands of a line, up to the first that is not understood.
    pub fn answer(&mut self, line: &str) -> Report {
        let mut report = Report::default();
        let sentences = parser::sentences(&self.world, line);
        if sentences.is_empty() {
            report.remark("Type a command, or HELP.", palette::DIM);
        }
        for words in sentences {
            let completed = self.sequel.take().and_then(|it| it.completed(&self.world, &words));
            let understood = self.obey(completed.unwrap_or(words), &mut report);
            if !understood || report.quit || self.state.vitals.ending.is_some() {
                break;
            }
        }
        report
    }

    fn obey(&mut self, words: Vec<String>, report: &mut Report) -> bool {
        let (world, state) = (&*self.world, &self.state);
        let command = match (Parser { world, state, recent: &self.recent, words: &words }).command()
        {
            Ok(command) => command,
            Err(confusion) => {
                report.remark(confusion.reply, palette::VIOLET);
                report.cue = Some(sounds::PUZZLED);
                self.sequel = confusion.sequel;
                return false;
            }
        };
        let mut turn = Turn::new(world, &mut self.state, report);
        match command.verb {
            Verb::Quit => {
                report.remark("Thank you for playing. Goodbye.", palette::DIM);
                report.quit = true;
            }
            Verb::Undo => self.undo(report),
            Verb::Restore => self.restore(report),
            _ if turn.state.vitals.ending.is_some() => turn.announce_ending(),
            Verb::Again if self.last_command.is_empty() => {
                report.say("There is nothing to repeat.")
            }
            Verb::Again => return self.repeat(report),
            Verb::Help => turn.help(),
            Verb::Score => turn.tell_score(),
            Verb::Map => turn.map(),
            Verb::Hint => self.hint(report),
            Verb::Save => self.save(words.last().is_some_and(|word| word == "anyway"), report),
            _ => self.act(&command, &words, report),
        }
        if command.verb != Verb::Again {
            self.last_command = words;
        }
        true
    }

    /// The last command is set aside meanwhile, since words that named an exit of another room may
    /// mean `again` in this one.
    fn repeat(&mut self, report: &mut Report) -> bool {
        let words = std::mem::take(&mut self.last_command);
        let understood = self.obey(words.clone(), report);
        self.last_command = words;
        understood
    }

    /// Makes a move. It takes time only if it changes something.
    fn act(&mut self, command: &Command, words: &[String], report: &mut Report) {
        let Command { verb, second, .. } = *command;
        let before = self.state.vitals.clone();
        let mut turn = Turn::new(&self.world, &mut self.state, report);
        let mut order = Order::new(verb, Target::None);
        for &first in &command.firsts {
            order = Order { verb, first, second };
            if let (Target::Thing(thing), Verb::Examine, 2..) = (first, verb, command.firsts.len())
            {
                turn.report
                    .remark(format!("{}:", capital(&turn.world[thing].definite)), palette::YELLOW);
            }
            turn.obey(order);
        }
        if turn.waited || !turn.state.journal.is_empty() || turn.state.vitals != before {
            turn.pass_time(order);
            if self.moves.len() == MAX_UNDO_MOVES {
                self.moves.pop_front();
            }
            let changes = std::mem::take(&mut self.state.journal);
            self.moves.push_back(Move { words: words.join(" "), before, changes });
        }
        let latest_last =
            if verb == Verb::Ask { [order.first, second] } else { [second, order.first] };
        for target in latest_last {
            if let Target::Thing(thing) = target {
                self.recent.retain(|&other| other != thing);
                self.recent.insert(0, thing);
                self.recent.truncate(RECENT_THINGS);
            }
        }
    }

    fn undo(&mut self, report: &mut Report) {
        match self.moves.pop_back() {
            None => report.say("There is nothing to undo."),
            Some(Move { words, before, changes }) => {
                let room = self.state.room();
                self.state.revert(&self.world, before, changes);
                report.remark(format!("Undone: {words}."), palette::VIOLET);
                report.cue = Some(sounds::UNDO);
                if room != self.state.room() {
                    Turn::new(&self.world, &mut self.state, report).look();
                }
            }
        }
    }

    /// Gives the first hint that applies, more bluntly each time that it is asked for.
    fn hint(&mut self, report: &mut Report) {
        let (world, state) = (&*self.world, &self.state);
        let Some((&number, hint)) =
            world.hints.iter().find(|(_, it)| state.meets(world, &it.conditions))
        else {
            let aim =
                if world.goal.is_some() { "" } else { " This world has no goal: just explore." };
            return report.say(format!("There is no hint to give.{aim}"));
        };
        let parts: Vec<&str> = hint.text.split(PARAGRAPH_BREAK).map(str::trim).collect();
        let given = self.last_hint.filter(|&(last, _)| last == number);
        let part = given.map_or(0, |(_, part)| (part + 1).min(parts.len() - 1));
        self.last_hint = Some((number, part));
        let more = if part + 1 < parts.len() { " (HINT again for more.)" } else { "" };
        report.paragraphs.push(Line::new(parts[part], palette::VIOLET).and(more, palette::DIM));
    }

    fn save(&mut self, anyway: bool, report: &mut Report) {
        let unreadable = self.saved.as_ref().and_then(|text| saves::read(&self.world, text).err());
        if let Some(refusal) = unreadable.filter(|_| !anyway) {
            return report
                .remark(sentence(refusal) + " To replace it, type SAVE ANYWAY.", palette::RED);
        }
        let text = self.written();
        report.saved = Some((saves::key(&self.world), text.clone()));
        self.saved = Some(text);
        report.remark("Saved. RESTORE brings you back to this moment.", palette::VIOLET);
        report.cue = Some(sounds::CHARGE);
    }

    fn restore(&mut self, report: &mut Report) {
        match self.saved.as_ref().map(|text| saves::read(&self.world, text)) {
            None => report.say("There is no saved game of this world."),
            Some(Err(refusal)) => report.remark(sentence(refusal), palette::RED),
            Some(Ok(state)) => {
                self.state = state;
                self.moves.clear();
                report.remark("Restored.", palette::VIOLET);
                report.cue = Some(sounds::UNDO);
                Turn::new(&self.world, &mut self.state, report).look();
            }
        }
    }
}

fn sentence(refusal: Refusal) -> String {
    capital(&format!("{refusal}."))
}
