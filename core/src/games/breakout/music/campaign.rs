//! A tune for each world, one for the bosses, and one for the ending.

use crate::sound::Instrument::{self, Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Track, Tune};

const fn dry(instrument: Instrument, volume: f32, phrases: &'static [&'static str]) -> Track {
    Track { instrument, volume, echo: false, phrases }
}

const fn echoing(instrument: Instrument, volume: f32, phrases: &'static [&'static str]) -> Track {
    Track { instrument, volume, echo: true, phrases }
}

/// A bright night drive.
pub static CITY: Tune = Tune {
    beats_per_minute: 118,
    tracks: &[
        echoing(
            Lead,
            0.08,
            &[
                "c5 - . e5 - . g5 - . . a5 g5 e5 - . .   d5 - . b4 - . d5 - g5 - - - . . . .",
                "c5 - . e5 - . a5 - . . g5 e5 c5 - . .   a4 - c5 - f5 - e5 - d5 - - - . . . .",
                "e5 - g5 - c6 - - - b5 - g5 - e5 - . .   d5 - g5 - b5 - - - a5 - g5 - d5 - . .",
                "e5 - a5 - c6 - b5 - a5 - e5 - g5 - . .  f5 - - - a5 - - - g5 - - - . . d5 .",
            ],
        ),
        dry(
            Bass,
            0.15,
            &[
                "c2 . c3 . c2 . c3 . c2 . c3 . c2 . b1 .   g1 . g2 . g1 . g2 . g1 . g2 . g1 . g2 .",
                "a1 . a2 . a1 . a2 . a1 . a2 . a1 . g1 .   f1 . f2 . f1 . f2 . g1 . g2 . g1 . b1 .",
            ],
        ),
        echoing(
            Pluck,
            0.05,
            &[
                ". . e4 . . . g4 . . . e4 . . g4 . .   . . d4 . . . g4 . . . d4 . . b4 . .",
                ". . e4 . . . a4 . . . e4 . . a4 . .   . . f4 . . . a4 . . . g4 . . b4 . .",
            ],
        ),
        dry(Kick, 0.17, &["a2 . . ."]),
        dry(Noise, 0.08, &[". . . . c7 - . ."]),
        dry(Noise, 0.03, &[". . c9 ."]),
    ],
};

/// A shanty, in bars of twelve.
pub static HARBOUR: Tune = Tune {
    beats_per_minute: 88,
    tracks: &[
        echoing(
            Lead,
            0.08,
            &[
                "a4 - c5 e5 - e5 d5 - c5 d5 - -    g4 - b4 d5 - d5 c5 - b4 g4 - -",
                "a4 - c5 e5 - g5 a5 - g5 e5 - d5   c5 - d5 b4 - g4 a4 - - . . .",
                "a5 - a5 g5 - e5 g5 - - e5 - d5    c5 - e5 g5 - e5 d5 - - b4 - g4",
                "f5 - e5 d5 - f5 e5 - d5 c5 - e5   d5 - c5 b4 - g4 a4 - - . . .",
            ],
        ),
        dry(
            Bass,
            0.16,
            &[
                "a1 - . e2 - . a1 - . e2 - .   g1 - . d2 - . g1 - . d2 - .",
                "a1 - . e2 - . f1 - . c2 - .   e1 - . g1 - . a1 - . e2 - .",
                "f1 - . c2 - . c2 - . g2 - .   c2 - . g2 - . g1 - . d2 - .",
                "d2 - . a2 - . a1 - . e2 - .   g1 - . e1 - . a1 - . a2 - .",
            ],
        ),
        echoing(Bell, 0.05, &["e6 - - . . . . . . . . .   . . . . . . b5 - - . . ."]),
        dry(Kick, 0.15, &["a2 . . . . ."]),
        dry(Noise, 0.05, &[". . . c7 . c8"]),
    ],
};

/// A slow caravan over a drone.
pub static DUNES: Tune = Tune {
    beats_per_minute: 100,
    tracks: &[
        echoing(
            Pluck,
            0.12,
            &[
                "e5 - - f5 e5 - d5 - e5 - - - . . b4 c5   d5 - c5 - b4 - a4 - g#4 - - - . . . .",
                "a4 - b4 c5 e5 - f5 - g#5 - f5 - e5 - . .   f5 e5 d5 - c5 - d5 - e5 - - - . . . .",
                "a5 - - g#5 a5 - b5 - c6 - b5 - a5 - . .   g#5 - f5 - e5 - f5 g#5 e5 - - - . . . .",
                "d5 - f5 - e5 - c5 - d5 - b4 - c5 - a4 -   b4 - c5 b4 g#4 - b4 - a4 - - - . . . .",
            ],
        ),
        dry(
            Bass,
            0.16,
            &[
                "a1 - - a1 - - e2 - a1 - - a1 - - e2 -   d2 - - d2 - - a1 - e1 - - e1 - - e2 -",
                "a1 - - a1 - - e2 - f1 - - f1 - - c2 -   d2 - - d2 - - f1 - e1 - - e1 - - e2 -",
            ],
        ),
        dry(Lead, 0.03, &["e4 - - - - - - - - - - - - - - ."]),
        dry(Kick, 0.16, &["a2 . . e3 . . a2 . a2 . . . e3 . . ."]),
        dry(Noise, 0.04, &[". . c9 . c8 . . c9"]),
    ],
};

/// A heavy climb.
pub static VOLCANO: Tune = Tune {
    beats_per_minute: 132,
    tracks: &[
        echoing(
            Lead,
            0.08,
            &[
                "a4 - - - - - e5 - - - d5 - c5 - b4 -   c5 - - - a4 - - - - - - - . . . .",
                "f4 - - - - - c5 - - - d5 - e5 - f5 -   e5 - - - - - - - g#4 - - - b4 - - -",
                "a5 - - - - - e5 - - - a5 - b5 - c6 -   b5 - - - g5 - - - e5 - - - . . . .",
                "f5 - - - a5 - - - d5 - - - f5 - - -    e5 - - - b5 - - - g#5 - - - e5 - . .",
            ],
        ),
        dry(
            Bass,
            0.17,
            &[
                "a1 . a1 a1 a1 . a1 a1 a1 . a1 a1 c2 . b1 .   a1 . a1 a1 a1 . a1 a1 g1 . g1 g1 g1 . g1 g1",
                "f1 . f1 f1 f1 . f1 f1 d2 . d2 d2 d2 . d2 d2  e1 . e1 e1 e1 . e1 e1 e1 . e1 e1 g#1 . b1 .",
            ],
        ),
        dry(Kick, 0.18, &["a2 . . . . . a2 . a2 . . . . . . ."]),
        dry(Noise, 0.1, &[". . . . c6 - . ."]),
        dry(Noise, 0.03, &["c9 ."]),
    ],
};

pub static BOSS: Tune = Tune {
    beats_per_minute: 148,
    tracks: &[
        echoing(
            Lead,
            0.08,
            &[
                "e5 . e5 . f5 - e5 . . . a4 - c5 - b4 -   e5 . e5 . f5 - e5 . . . a5 - g#5 - . .",
                "f5 . f5 . g5 - f5 . . . c5 - f5 - e5 -   d#5 - - - e5 - - - b5 - a5 - g#5 - e5 -",
            ],
        ),
        dry(
            Bass,
            0.17,
            &[
                "a1 a1 . a2 a1 . a#1 . a1 a1 . a2 a1 . g#1 .   a1 a1 . a2 a1 . a#1 . a1 a1 . a2 c2 . b1 .",
                "f1 f1 . f2 f1 . f#1 . f1 f1 . f2 f1 . e1 .    b1 b1 . b2 b1 . b1 . e1 e1 . e2 e1 . g#1 .",
            ],
        ),
        dry(Kick, 0.18, &["a2 . . ."]),
        dry(Noise, 0.09, &[". . . . c7 - . . . . . . c7 . c7 c7"]),
        dry(Noise, 0.03, &["c9 c9"]),
    ],
};

/// The city's tune, slow and at peace.
pub static DAWN: Tune = Tune {
    beats_per_minute: 84,
    tracks: &[
        echoing(
            Bell,
            0.16,
            &[
                "c5 - - e5 - - g5 - - - a5 g5 e5 - - -   d5 - - b4 - - d5 - g5 - - - - - . .",
                "a5 - - f5 - - a5 - c6 - - - b5 - a5 -   g5 - - - b5 - - - c6 - - - - - . .",
            ],
        ),
        echoing(
            Pluck,
            0.06,
            &[
                "c4 . g4 . e5 . g4 . c4 . g4 . e5 . g4 .   g3 . d4 . b4 . d4 . g3 . d4 . b4 . d4 .",
                "f3 . c4 . a4 . c4 . f3 . c4 . a4 . c4 .   g3 . d4 . b4 . d4 . c4 . g4 . e5 . g4 .",
            ],
        ),
        dry(
            Bass,
            0.14,
            &[
                "c2 - - - - - - - - - - - - - . .   g1 - - - - - - - - - - - - - . .",
                "f1 - - - - - - - - - - - - - . .   g1 - - - - - - . c2 - - - - - . .",
            ],
        ),
    ],
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_can_be_read_and_loops_evenly() {
        for tune in [&CITY, &HARBOUR, &DUNES, &VOLCANO, &BOSS, &DAWN] {
            assert_eq!(tune.first_error(), None, "at {} beats a minute", tune.beats_per_minute);
        }
    }
}
