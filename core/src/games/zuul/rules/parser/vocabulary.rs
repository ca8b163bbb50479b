//! Tokenizing, completion and spelling correction.

use crate::games::zuul::rules::state::State;
use crate::games::zuul::rules::world::World;

/// More words than this are not one command.
pub const MAX_WORDS: usize = 40;
pub const ARTICLES: &[&str] =
    &["the", "a", "an", "some", "my", "your", "his", "this", "of", "one", "please"];
pub const PREPOSITIONS: &[&str] = &[
    "to", "with", "in", "into", "inside", "on", "onto", "at", "from", "about", "for", "using",
    "under", "behind", "through", "over", "off", "up", "down", "out",
];
pub const PRONOUNS: &[&str] = &["it", "them", "him", "her", "that"];
pub const EVERYTHING: &[&str] = &["all", "everything", "both"];
pub const EXCEPT: &[&str] = &["but", "except"];
pub const AND: &[&str] = &["and", ","];
const INTERJECTIONS: &[&str] = &[
    "ok", "okay", "alright", "well", "so", "now", "next", "first", "um", "hmm", "oh", "hey",
    "sorry",
];
const STOPS: &[&str] = &["then", "."];
/// A full stop after one of these does not end the command.
const TITLES: &[&str] = &["mr", "mrs", "ms", "dr", "prof"];

/// Words this long may be at an edit distance of two from their correction.
const LONG_WORD_LETTERS: usize = 6;

/// Whether `word` is one of `class`. A world's own names come first, whatever they are.
pub fn is(world: &World, class: &[&str], word: &str) -> bool {
    class.contains(&word) && !world.nouns.contains(word)
}

pub fn is_direction(world: &World, word: &str) -> bool {
    world.way_named(word).is_some()
}

pub fn starts_command(world: &World, word: &str) -> bool {
    world.verbs.find(word).is_some() || is_direction(world, word)
}

pub fn is_known(world: &World, word: &str) -> bool {
    let classes = [ARTICLES, PREPOSITIONS, PRONOUNS, EVERYTHING, EXCEPT, AND];
    starts_command(world, word)
        || world.nouns.contains(word)
        || classes.iter().any(|class| class.contains(&word))
}

/// The words of a line in lower case, with its commas and full stops as words of their own.
fn words(world: &World, line: &str) -> Vec<String> {
    let mut words = Vec::new();
    for chunk in line.to_lowercase().split_whitespace() {
        if is_known(world, chunk) {
            words.push(chunk.to_owned());
            continue;
        }
        for piece in chunk.split_inclusive([',', '.', ';', '!', '?']) {
            let word = piece.trim_matches(|letter: char| letter.is_ascii_punctuation());
            let mark = match piece.chars().last() {
                Some(',') => ",",
                Some('.') if TITLES.contains(&word) => "",
                Some('.' | ';' | '!' | '?') => ".",
                _ => "",
            };
            words.extend([word, mark].into_iter().filter(|w| !w.is_empty()).map(str::to_owned));
        }
    }
    words
}

/// Whether `sentence` is no more than the `um` of `um, go north`.
fn is_interjection(world: &World, sentence: &[String]) -> bool {
    matches!(sentence, [word] if is(world, INTERJECTIONS, word) && !world.verbs.is_own(word) && !is_direction(world, word))
}

/// The commands of a line, each as its words without their articles.
pub fn sentences(world: &World, line: &str) -> Vec<Vec<String>> {
    let is_plain = |class, word: &str| is(world, class, word) && !is_direction(world, word);
    let mut words = words(world, line);
    words.retain(|word| !is_plain(ARTICLES, word));
    let (mut sentences, mut sentence) = (Vec::new(), Vec::<String>::new());
    for (index, word) in words.iter().enumerate() {
        // In `guard, give me the map` the verb is the guard's.
        let is_command = sentence.first().is_none_or(|first| {
            starts_command(world, first) || (world.is_lenient && !world.nouns.contains(first))
        });
        let command_follows = words.get(index + 1).is_none_or(|next| {
            is_plain(STOPS, next)
                || (is_command && starts_command(world, next) && !world.nouns.contains(next))
        });
        // In `go and ring the bell` there is one command.
        let leads_in = sentence.last().is_some_and(|last| last == "go" || last == "try");
        if world.is_lenient && leads_in && word == "and" && command_follows {
            sentence.pop();
        } else if world.is_lenient
            && word == ","
            && is_interjection(world, &sentence)
            && index + 1 < words.len()
        {
            sentence.clear();
        } else if is_plain(STOPS, word) || (is_plain(AND, word) && command_follows) {
            sentences.push(std::mem::take(&mut sentence));
        } else {
            sentence.push(word.clone());
        }
    }
    sentences.push(sentence);
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// The words that make sense here, likeliest first. None gives away a thing that is out of sight.
fn candidate_words<'a>(world: &'a World, state: &'a State, starting: bool) -> Vec<&'a str> {
    let ways = world[state.room()].exits.iter().map(|exit| world[exit.way].as_str());
    if starting {
        return ways.chain(world.verbs.words()).collect();
    }
    let things = || state.in_reach(world).map(|thing| &world[thing]);
    let synonyms = things().flat_map(|thing| &thing.words);
    things().map(|thing| &thing.id).chain(synonyms).map(String::as_str).chain(ways).collect()
}

/// The word that was most likely meant by `typo`.
pub fn correction<'a>(
    world: &'a World,
    state: &'a State,
    typo: &str,
    starting: bool,
) -> Option<&'a str> {
    let letters = typo.chars().count();
    let allowed = if letters >= LONG_WORD_LETTERS { 2 } else { usize::from(letters > 1) };
    let near = candidate_words(world, state, starting)
        .into_iter()
        .filter(|word| word.len() > 1 && word.chars().count().abs_diff(letters) <= allowed);
    let distance = near.map(|word| (strsim::osa_distance(word, typo), word));
    let closest =
        distance.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance);
    closest.map(|(_, word)| word)
}

/// The words that `stem` could become, after the text `before`.
pub fn completions(world: &World, state: &State, before: &str, stem: &str) -> Vec<String> {
    let (stem, mut seen) = (stem.to_lowercase(), std::collections::HashSet::new());
    let starting = words(world, before).last().is_none_or(|word| STOPS.contains(&word.as_str()));
    let words = candidate_words(world, state, starting).into_iter();
    let longer =
        words.filter(|word| word.starts_with(&stem) && word.len() > 1 && seen.insert(*word));
    longer.map(str::to_owned).collect()
}

/// Whether `text` has `word` in it, in any case.
pub fn mentions(text: &str, word: &str) -> bool {
    text.to_lowercase().split(|letter: char| !letter.is_alphanumeric()).any(|part| part == word)
}
