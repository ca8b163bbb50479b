//! SpaceFarming3D's sound effects, and its music: a hoedown in orbit, sixteen bars in G.

use super::rules::Event;
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note, Track, Tune};

/// A pop as the plant comes up, a chime, and a thud as it lands in the truck.
const COLLECTED: Cue = Cue::new(&[
    Note::new(Pluck, 55, 70).sliding(12),
    Note::new(Bell, 74, 140).after(50).at_volume(0.24),
    Note::new(Bell, 79, 300).after(120).at_volume(0.24),
    Note::new(Kick, 50, 110).after(120).at_volume(0.2),
]);
/// The truck sounds its horn twice.
const FIELD_PLANTED: Cue = Cue::new(&[
    Note::new(Lead, 62, 110).after(320).at_volume(0.17),
    Note::new(Lead, 67, 110).after(320).at_volume(0.17),
    Note::new(Lead, 67, 420).after(490).at_volume(0.17),
    Note::new(Lead, 71, 420).after(490).at_volume(0.17),
]);
const CRUISE_ON: Cue =
    Cue::new(&[Note::new(Bass, 43, 260).sliding(12), Note::new(Noise, 70, 260).at_volume(0.1)]);
const CRUISE_OFF: Cue = Cue::new(&[Note::new(Bass, 55, 220).sliding(-12)]);
const LOCKED: Cue = Cue::new(&[Note::new(Bell, 91, 45).at_volume(0.11)]);
const WARNING: Cue = Cue::new(&[Note::new(Lead, 81, 70).at_volume(0.2)]);

/// A plant is pitched higher for each step of the multiplier, by this many semitones.
const STREAK_SCALE: [i8; 5] = [0, 2, 5, 7, 12];

pub fn cue(event: Event) -> Cue {
    match event {
        Event::Collected { multiplier, .. } => {
            let step = STREAK_SCALE.into_iter().take(multiplier as usize).next_back();
            COLLECTED.transposed(step.unwrap_or(0))
        }
        Event::FieldPlanted => FIELD_PLANTED,
        Event::Cruise(true) => CRUISE_ON,
        Event::Cruise(false) => CRUISE_OFF,
        Event::Locked => LOCKED,
        Event::Warning => WARNING,
    }
}

const BASS_G: &str = "g1 - . . d2 - . . g1 - . . d2 - e2 .";
const BASS_F: &str = "f1 - . . c2 - . . f1 - . . a1 - b1 .";
const BASS_C: &str = "c2 - . . g1 - . . c2 - . . b1 - a1 .";
const BASS_D: &str = "d2 - . . a1 - . . d2 - c2 . b1 - a1 .";
const BASS_E: &str = "e2 - . . b1 - . . e2 - . . b1 - d2 .";
const ROLL_G: &str = "g3 b3 d4 g3 b3 g4 d4 b3 g3 b3 d4 g4 . d4 b3 .";
const ROLL_F: &str = "f3 a3 c4 f3 a3 g4 c4 a3 f3 a3 c4 g4 . c4 a3 .";
const ROLL_C: &str = "g3 c4 e4 g3 c4 g4 e4 c4 g3 c4 e4 g4 . e4 c4 .";
const ROLL_D: &str = "a3 d4 f#4 a3 d4 a4 f#4 d4 a3 d4 f#4 a4 . f#4 d4 .";
const ROLL_E: &str = "g3 b3 e4 g3 b3 g4 e4 b3 g3 b3 e4 g4 . e4 b3 .";
const BRUSH: &str = ". . c7 . . . c7 . . . c7 . . . c7 .";

pub const MUSIC: Tune = Tune {
    beats_per_minute: 108,
    tracks: &[
        Track {
            instrument: Lead,
            volume: 0.08,
            echo: true,
            phrases: &[
                "d5 - g5 - - - a5 b5 - - g5 - d5 - . .   c5 - f5 - - - g5 a5 - - - - . . . .",
                "g5 - e5 - c5 - e5 g5 - - a5 - g5 - e5 -  d5 - - - b4 - d5 - - - - - . . . .",
                "d5 - g5 - - - a5 b5 - - d6 - b5 - . .   c6 - a5 - f5 - a5 c6 - - - - . . . .",
                "e5 - g5 - c6 - b5 a5 - - g5 - e5 - . .  f#5 - - - a5 - - - d5 - - - . . . .",
                "b5 - - - - - g5 - e5 - - - . . g5 a5    g5 - - - - - e5 - c5 - - - . . . .",
                "b4 - d5 - g5 - - - b5 - - - a5 - g5 -   a5 - - - - - - - f#5 - - - . . . .",
                "b5 - - - - - g5 - e5 - - - . . b5 c6    e6 - - - d6 - c6 - g5 - - - . . . .",
                "a5 - c6 - a5 - f5 - c5 - f5 - g5 - . .  a5 - f#5 - e5 - d5 - - - - - . . . .",
            ],
        },
        Track {
            instrument: Bass,
            volume: 0.16,
            echo: false,
            phrases: &[
                BASS_G, BASS_F, BASS_C, BASS_G, BASS_G, BASS_F, BASS_C, BASS_D, BASS_E, BASS_C,
                BASS_G, BASS_D, BASS_E, BASS_C, BASS_F, BASS_D,
            ],
        },
        Track {
            instrument: Pluck,
            volume: 0.06,
            echo: false,
            phrases: &[
                ROLL_G, ROLL_F, ROLL_C, ROLL_G, ROLL_G, ROLL_F, ROLL_C, ROLL_D, ROLL_E, ROLL_C,
                ROLL_G, ROLL_D, ROLL_E, ROLL_C, ROLL_F, ROLL_D,
            ],
        },
        Track { instrument: Kick, volume: 0.15, echo: false, phrases: &["g2 . . ."] },
        Track {
            instrument: Noise,
            volume: 0.06,
            echo: false,
            phrases: &[BRUSH, BRUSH, BRUSH, ". . c7 . . . c7 . . c7 c7 . c7 c7 c7 ."],
        },
    ],
};
