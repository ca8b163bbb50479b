//! Sixteen bars for the menu, Classic and level sets.

use crate::sound::Instrument::{Bass, Kick, Lead, Noise, Pluck};
use crate::sound::{Track, Tune};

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

pub static CLASSIC: Tune = Tune {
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
