//! Breakout's sound effects, and its music: sixteen bars in A minor.

use super::rules::Event;
use super::rules::bonus::Bonus;
use crate::geometry::Vec2;
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note, Track, Tune};

const SERVE: Cue = Cue::new(&[Note::new(Lead, 57, 130).sliding(12).at_volume(0.25)]);
const WALL: Cue = Cue::new(&[Note::new(Bell, 64, 60).at_volume(0.28)]);
const PADDLE: Cue = Cue::new(&[Note::new(Lead, 57, 80), Note::new(Kick, 57, 70).at_volume(0.25)]);
const BRICK: Cue = Cue::new(&[
    Note::new(Pluck, 64, 170),
    Note::new(Bell, 76, 220).at_volume(0.14),
    Note::new(Noise, 100, 60).at_volume(0.14),
]);

const DENT: Cue = Cue::new(&[Note::new(Pluck, 52, 90), Note::new(Noise, 88, 40).at_volume(0.16)]);
const CLANG: Cue =
    Cue::new(&[Note::new(Bell, 83, 70).at_volume(0.16), Note::new(Bell, 89, 50).at_volume(0.1)]);
const BLAST: Cue = Cue::new(&[Note::new(Noise, 58, 260).at_volume(0.26), Note::new(Kick, 45, 160)]);
const SPROUT: Cue = Cue::new(&[Note::new(Bell, 69, 160).sliding(7).at_volume(0.2)]);
const SHOT: Cue = Cue::new(&[Note::new(Lead, 88, 60).sliding(-14).at_volume(0.1)]);
const COINS: Cue =
    Cue::new(&[Note::new(Bell, 88, 60).at_volume(0.2), Note::new(Bell, 93, 200).after(55)]);
const GOOD_BONUS: Cue = Cue::new(&[
    Note::new(Pluck, 69, 90),
    Note::new(Pluck, 76, 90).after(60),
    Note::new(Pluck, 81, 220).after(120),
]);
const BAD_BONUS: Cue =
    Cue::new(&[Note::new(Lead, 58, 260).sliding(-9), Note::new(Bass, 34, 260).at_volume(0.25)]);
const RECALL: Cue = Cue::new(&[Note::new(Bell, 88, 260).sliding(-19).at_volume(0.22)]);
const LIFE_LOST: Cue =
    Cue::new(&[Note::new(Noise, 62, 300), Note::new(Lead, 60, 420).sliding(-12)]);
const CLEARED: Cue = Cue::new(&[
    Note::new(Lead, 72, 100).after(100),
    Note::new(Lead, 76, 100).after(200),
    Note::new(Lead, 79, 100).after(300),
    Note::new(Lead, 84, 450).after(400),
    Note::new(Bass, 48, 500).after(400).at_volume(0.25),
]);

/// The notes of the music's pentatonic scale, in semitones above the first brick.
const SCALE: [u8; 5] = [0, 3, 5, 8, 10];
const LOWEST_STEP_OF_TOP_OCTAVE: usize = 9;

const MAX_CUES_PER_TICK: usize = 3;

/// The sounds of one tick's events, each at most once. In a `chain_reaction` bricks are silent.
pub fn cues(events: &[Event], chain_reaction: bool) -> impl Iterator<Item = Cue> {
    let mut cues: Vec<(Cue, Option<Vec2>)> = Vec::new();
    for &event in events {
        let is_wanted = match event {
            Event::LifeLost(_) | Event::Cleared => true,
            Event::Destroyed { .. } if chain_reaction => false,
            _ => cues.len() < MAX_CUES_PER_TICK,
        };
        if let Some(cue) = cue(event)
            && is_wanted
            && cues.iter().all(|(known, _)| *known != cue)
        {
            cues.push((cue, place(event)));
        }
    }
    cues.into_iter().map(|(cue, place)| place.map_or(cue, |place| cue.at_x(place.x)))
}

fn place(event: Event) -> Option<Vec2> {
    match event {
        Event::Served(at)
        | Event::Bounced(at)
        | Event::Returned(at)
        | Event::Resisted(at)
        | Event::Dented(at, _)
        | Event::Destroyed { at, .. }
        | Event::Exploded(at)
        | Event::Grew(at)
        | Event::Caught(at, _)
        | Event::Recalled(at)
        | Event::Dropped(at)
        | Event::LifeLost(at)
        | Event::Lost(at) => Some(at),
        Event::Fired | Event::Cleared | Event::Won => None,
    }
}

fn cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Served(_) => SERVE,
        Event::Bounced(_) => WALL,
        Event::Returned(_) => PADDLE,
        Event::Resisted(_) => CLANG,
        Event::Dented(..) => DENT,
        Event::Destroyed { streak, .. } => brick(streak),
        Event::Exploded(_) => BLAST,
        Event::Grew(_) => SPROUT,
        Event::Fired => SHOT,
        Event::Caught(_, Bonus::Points(_)) => COINS,
        Event::Caught(_, bonus) if bonus.is_harmful() => BAD_BONUS,
        Event::Caught(..) => GOOD_BONUS,
        Event::Recalled(_) => RECALL,
        Event::LifeLost(_) => LIFE_LOST,
        Event::Cleared => CLEARED,
        Event::Dropped(_) | Event::Won | Event::Lost(_) => return None,
    })
}

/// A brick, pitched higher the longer the streak before it. The notes of the top octave go round.
fn brick(streak: u32) -> Cue {
    let climb = (streak as usize).min(LOWEST_STEP_OF_TOP_OCTAVE);
    BRICK.up_scale(SCALE, climb + (streak as usize - climb) % SCALE.len())
}

const BASS_A: &str = "a1 - a2 . a1 - a2 . a1 - a2 a1 - . g2 .";
const BASS_F: &str = "f1 - f2 . f1 - f2 . f1 - f2 f1 - . e2 .";
const BASS_C: &str = "c2 - c3 . c2 - c3 . c2 - c3 c2 - . b1 .";
const BASS_G: &str = "g1 - g2 . g1 - g2 . g1 - g2 g1 - . b1 .";
const BASS_D: &str = "d2 - d3 . d2 - d3 . d2 - d3 d2 - . e2 .";
const BASS_E: &str = "e2 - e3 . e2 - e3 . e2 - d2 - b1 - g#1 -";
const CHORD_A: &str = "a3 . e4 a4 . c4 e4 . a3 . e4 a4 . c5 e4 .";
const CHORD_F: &str = "f3 . c4 f4 . a3 c4 . f3 . c4 f4 . a4 c4 .";
const CHORD_C: &str = "g3 . e4 g4 . c4 e4 . g3 . e4 g4 . c5 e4 .";
const CHORD_G: &str = "g3 . d4 g4 . b3 d4 . g3 . d4 g4 . b4 d4 .";
const CHORD_D: &str = "a3 . f4 a4 . d4 f4 . a3 . f4 a4 . d5 f4 .";
const CHORD_E: &str = "g#3 . e4 g#4 . b3 e4 . g#3 . e4 g#4 . b4 e4 .";
const SNARE: &str = ". . . . c7 - . . . . . . c7 - . .";

pub const MUSIC: Tune = Tune {
    beats_per_minute: 112,
    tracks: &[
        Track {
            instrument: Lead,
            volume: 0.085,
            echo: true,
            phrases: &[
                "e5 - - a4 - - c5 - b4 - a4 - - - . .   . . a4 - c5 - f5 - e5 - - c5 - - . .",
                "g5 - - e5 - - c5 - d5 - e5 - - - . .   d5 - - b4 - - g4 - - - - - . . . .",
                "e5 - - a4 - - c5 - b4 - a4 - - - . .   . . a4 - c5 - f5 - g5 - - a5 - - . .",
                "g5 - - e5 - - d5 - c5 - d5 - e5 - . .  b4 - - - - - d5 - - - - - . . . .",
                "f5 - . f5 e5 - d5 - a5 - - - - - . .   e5 - . e5 d5 - c5 - a5 - - - - - . .",
                "c6 - - a5 - - f5 - a5 - g5 - f5 - . .  g5 - - - d5 - - - b5 - - - a5 - g5 -",
                "f5 - . f5 e5 - d5 - a5 - - - c6 - . .  b5 - - a5 - - e5 - - - c5 - e5 - . .",
                "f5 - - e5 - - c5 - a4 - - - c5 - . .   b4 - - - - - g#4 - - - b4 - d5 - . .",
            ],
        },
        Track {
            instrument: Bass,
            volume: 0.15,
            echo: false,
            phrases: &[
                BASS_A, BASS_F, BASS_C, BASS_G, BASS_A, BASS_F, BASS_C, BASS_G, BASS_D, BASS_A,
                BASS_F, BASS_G, BASS_D, BASS_A, BASS_F, BASS_E,
            ],
        },
        Track {
            instrument: Pluck,
            volume: 0.06,
            echo: true,
            phrases: &[
                CHORD_A, CHORD_F, CHORD_C, CHORD_G, CHORD_A, CHORD_F, CHORD_C, CHORD_G, CHORD_D,
                CHORD_A, CHORD_F, CHORD_G, CHORD_D, CHORD_A, CHORD_F, CHORD_E,
            ],
        },
        Track { instrument: Kick, volume: 0.17, echo: false, phrases: &["a2 . . ."] },
        Track {
            instrument: Noise,
            volume: 0.09,
            echo: false,
            phrases: &[SNARE, SNARE, SNARE, ". . . . c7 - . . . . c7 . c7 . c7 c7"],
        },
        Track { instrument: Noise, volume: 0.03, echo: false, phrases: &[". . c9 . . . c9 c9"] },
    ],
};
