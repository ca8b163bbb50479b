//! Zuul's sound effects, and its music: sixteen slow bars in D minor, on tiptoe.

use super::rules::Event;
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note, Track, Tune};

const REPLY: Cue = Cue::new(&[Note::new(Bell, 74, 50).at_volume(0.12)]);
const PUZZLED: Cue = Cue::new(&[
    Note::new(Pluck, 57, 70).at_volume(0.2),
    Note::new(Pluck, 58, 130).after(90).sliding(3).at_volume(0.2),
]);
const STEPS: Cue = Cue::new(&[
    Note::new(Kick, 55, 60).at_volume(0.2),
    Note::new(Kick, 52, 60).after(140).at_volume(0.16),
    Note::new(Kick, 55, 60).after(280).at_volume(0.12),
]);
const TAKE: Cue = Cue::new(&[Note::new(Pluck, 69, 60), Note::new(Pluck, 74, 120).after(60)]);
const DROP: Cue = Cue::new(&[Note::new(Pluck, 62, 60), Note::new(Kick, 50, 110).after(70)]);
const LOCK: Cue = Cue::new(&[
    Note::new(Noise, 105, 30),
    Note::new(Noise, 90, 50).after(110),
    Note::new(Bass, 38, 160).after(110),
]);
const FALL: Cue = Cue::new(&[
    Note::new(Bell, 86, 520).sliding(-24),
    Note::new(Kick, 48, 200).after(520),
    Note::new(Noise, 60, 160).after(520),
]);
const CHARGE: Cue = Cue::new(&[Note::new(Lead, 50, 420).sliding(24).at_volume(0.16)]);
const BEAM: Cue = Cue::new(&[
    Note::new(Lead, 86, 200).sliding(-24).at_volume(0.16),
    Note::new(Bell, 62, 380).after(160).sliding(31),
]);
const UNDO: Cue = Cue::new(&[Note::new(Bell, 81, 180).sliding(-12).at_volume(0.2)]);
const CHIME: Cue = Cue::new(&[Note::new(Bell, 69, 700), Note::new(Bell, 62, 1100).after(450)]);
const POINTS: Cue = Cue::new(&[
    Note::new(Bell, 74, 140),
    Note::new(Bell, 78, 140).after(90),
    Note::new(Bell, 81, 140).after(180),
    Note::new(Bell, 86, 500).after(270),
]);

/// The sound of a response, which has an event if anything notable happened.
pub fn cue(event: Option<Event>) -> Cue {
    match event {
        None => REPLY,
        Some(Event::NotUnderstood) => PUZZLED,
        Some(Event::Walked) => STEPS,
        Some(Event::Fell) => FALL,
        Some(Event::Teleported) => BEAM,
        Some(Event::Took) => TAKE,
        Some(Event::Dropped) => DROP,
        Some(Event::UsedLock) => LOCK,
        Some(Event::Charged | Event::Saved) => CHARGE,
        Some(Event::Undid) => UNDO,
        Some(Event::TimedMessage) => CHIME,
        Some(Event::Scored) => POINTS,
    }
}

const BASS_D: &str = "d2 - . . a2 . . . f2 - . . a2 . . .";
const BASS_G: &str = "g1 - . . d2 . . . a#1 - . . d2 . . .";
const BASS_A: &str = "a1 - . . e2 . . . c#2 - . . e2 . . .";
const BASS_B: &str = "a#1 - . . f2 . . . d2 - . . f2 . . .";
const BASS_F: &str = "f2 - . . c2 . . . a1 - . . c2 . . .";
const BASS_C: &str = "c2 - . . g2 . . . e2 - . . g2 . . .";
const CHORD_D: &str = ". . f4 . . . a3 . . . d4 . . . a3 .";
const CHORD_G: &str = ". . g4 . . . a#3 . . . d4 . . . a#3 .";
const CHORD_A: &str = ". . e4 . . . a3 . . . c#4 . . . g4 .";
const CHORD_B: &str = ". . f4 . . . a#3 . . . d4 . . . a#3 .";
const CHORD_F: &str = ". . f4 . . . a3 . . . c4 . . . a3 .";
const CHORD_C: &str = ". . e4 . . . g3 . . . c4 . . . g3 .";

pub const MUSIC: Tune = Tune {
    beats_per_minute: 84,
    tracks: &[
        Track {
            instrument: Bell,
            volume: 0.11,
            echo: true,
            phrases: &[
                "a4 . d5 . e5 . f5 - - - . . e5 . d5 .   g#4 - a4 - - - - - . . . . . . . .",
                "a#4 . d5 . f5 . g5 - - - . . f5 . d5 .  c#5 - e5 - - - - - . . . . . . . .",
                "a4 . d5 . e5 . f5 - - - . . a5 . g5 .   f5 - - - d5 - - - . . a#4 . d5 . f5 .",
                "e5 - - - . . c#5 . a4 - . . g4 . e4 .   d5 - - - - - - - . . . . . . . .",
                "c5 - - - f5 - - - a5 - - - - - g5 .     e5 - - - - - c5 - - - - - . . . .",
                "d5 - - - f5 - - - a#5 - - - - - a5 .    a5 - - - - - f5 - - - - - . . . .",
                "g5 . . g5 f5 . d5 . a#4 - - - . . . .   f5 . . f5 e5 . d5 . a4 - - - . . . .",
                "a#4 . d5 . f5 - - - e5 . d5 . . . . .   c#5 - - - e5 - - - a4 - - - . . . .",
            ],
        },
        Track {
            instrument: Bass,
            volume: 0.12,
            echo: false,
            phrases: &[
                BASS_D, BASS_D, BASS_G, BASS_A, BASS_D, BASS_B, BASS_A, BASS_D, BASS_F, BASS_C,
                BASS_B, BASS_F, BASS_G, BASS_D, BASS_B, BASS_A,
            ],
        },
        Track {
            instrument: Pluck,
            volume: 0.04,
            echo: true,
            phrases: &[
                CHORD_D, CHORD_D, CHORD_G, CHORD_A, CHORD_D, CHORD_B, CHORD_A, CHORD_D, CHORD_F,
                CHORD_C, CHORD_B, CHORD_F, CHORD_G, CHORD_D, CHORD_B, CHORD_A,
            ],
        },
        Track { instrument: Kick, volume: 0.08, echo: false, phrases: &["d2 . . . . . . ."] },
        Track { instrument: Noise, volume: 0.025, echo: false, phrases: &["c9 . . . g7 . . ."] },
    ],
};
