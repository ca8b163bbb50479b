//! Three tunes that tighten as the wall comes down.

use crate::sound::Instrument::{Bass, Kick, Lead, Noise, Pluck};
use crate::sound::{Track, Tune};
use crate::time::ticks;

const BASS: Track = Track {
    instrument: Bass,
    volume: 0.16,
    echo: false,
    phrases: &[
        "a1 . a1 a2 . a1 . a2 a1 . a1 a2 . g1 . g2",
        "a1 . a1 a2 . a1 . a2 a1 . a1 a2 . c2 . c3",
        "f1 . f1 f2 . f1 . f2 f1 . f1 f2 . e1 . e2",
        "e1 . e1 e2 . e1 . e2 g1 . g1 g2 . g#1 . g#2",
    ],
};
const KICK: Track = Track { instrument: Kick, volume: 0.17, echo: false, phrases: &["a2 . . ."] };
const SNARE: Track =
    Track { instrument: Noise, volume: 0.08, echo: false, phrases: &[". . . . c7 - . ."] };
const HOOK: Track = Track {
    instrument: Lead,
    volume: 0.075,
    echo: true,
    phrases: &[
        "a4 - . c5 - . e5 - . . d5 - c5 - . .   a4 - . c5 - . g5 - - - e5 - . . . .",
        "f5 - . e5 - . c5 - . . a4 - c5 - . .   b4 - - - . . e5 - d5 - b4 - g#4 - . .",
        "a5 - . g5 - . e5 - . . g5 - a5 - . .   c6 - . b5 - . g5 - - - e5 - . . . .",
        "a5 - . f5 - . c5 - . . f5 - a5 - . .   g#5 - - - e5 - - - b4 - d5 - e5 - . .",
    ],
};
const RUN: Track = Track {
    instrument: Pluck,
    volume: 0.06,
    echo: false,
    phrases: &[
        "a4 e5 a5 e5 a4 e5 a5 e5 a4 e5 a5 e5 g4 d5 g5 d5",
        "a4 e5 a5 e5 a4 e5 a5 e5 a4 e5 a5 e5 c5 g5 c6 g5",
        "f4 c5 f5 c5 f4 c5 f5 c5 f4 c5 f5 c5 e4 b4 e5 b4",
        "e4 b4 e5 b4 e4 b4 e5 b4 g4 d5 g5 d5 g#4 e5 g#5 e5",
    ],
};
const HATS: Track = Track { instrument: Noise, volume: 0.035, echo: false, phrases: &["c9 c9"] };

/// Rush's music, from calm to desperate, each with the most rows to spare that call for it.
static RUSH: [(usize, Tune); 3] = [
    (usize::MAX, Tune { beats_per_minute: 120, tracks: &[HOOK, BASS, KICK] }),
    (6, Tune { beats_per_minute: 134, tracks: &[HOOK, BASS, RUN, KICK, SNARE] }),
    (3, Tune { beats_per_minute: 156, tracks: &[BASS, RUN, KICK, SNARE, HATS] }),
];
/// The music relaxes only after this long, so that it does not flutter between two tunes.
const RELAX_TICKS: u32 = ticks(6.0);

/// How tense Rush's music is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tension {
    level: usize,
    /// The last tick at which the danger called for this level.
    needed_at: u32,
}

impl Tension {
    pub fn follow(&mut self, rows_to_spare: usize, now: u32) {
        let level = RUSH.iter().rposition(|(most, _)| rows_to_spare <= *most).unwrap_or(0);
        if level >= self.level || now >= self.needed_at + RELAX_TICKS {
            *self = Self { level, needed_at: now };
        }
    }

    pub fn tune(self) -> &'static Tune {
        &RUSH[self.level].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rush_tightens_at_once_and_relaxes_slowly() {
        let mut tension = Tension::default();
        let tempos = [(9, 0), (2, 1), (9, 2), (9, 8)].map(|(rows_to_spare, seconds)| {
            tension.follow(rows_to_spare, ticks(seconds as f32));
            tension.tune().beats_per_minute
        });
        assert_eq!(tempos, [120, 156, 156, 120]);
        assert!(RUSH.iter().all(|(_, tune)| tune.first_error().is_none()));
    }
}
