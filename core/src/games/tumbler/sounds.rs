//! Tumbler's sound effects, and its music: sixteen bars for a music box, in D major.

use super::rules::Event;
use super::rules::board::ROWS;
use super::rules::layout::column_x;
use super::rules::table::Payout;
use super::rules::timeline::Impact;
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note, Track, Tune};

const DROP: Cue = Cue::new(&[Note::new(Bell, 81, 140).sliding(-12).at_volume(0.22)]);
const PARK: Cue = Cue::new(&[
    Note::new(Kick, 62, 70).at_volume(0.25),
    Note::new(Bell, 69, 160).at_volume(0.2),
    Note::new(Bell, 74, 90).after(150).at_volume(0.1),
]);
const KNOCK: Cue =
    Cue::new(&[Note::new(Bell, 93, 45).at_volume(0.2), Note::new(Noise, 112, 20).at_volume(0.12)]);
const CLEARED: Cue = Cue::new(&[
    Note::new(Lead, 69, 120).at_volume(0.22),
    Note::new(Lead, 74, 120).after(130).at_volume(0.22),
    Note::new(Lead, 73, 120).after(260).at_volume(0.22),
    Note::new(Lead, 76, 120).after(390).at_volume(0.22),
    Note::new(Lead, 78, 600).after(520).at_volume(0.22),
    Note::new(Bell, 86, 800).after(520).at_volume(0.16),
    Note::new(Bass, 38, 700).after(520).at_volume(0.22),
]);

const TICK: Cue = Cue::new(&[Note::new(Pluck, 74, 40).at_volume(0.14)]);
const TIP: Cue =
    Cue::new(&[Note::new(Pluck, 50, 90).at_volume(0.2), Note::new(Noise, 90, 35).at_volume(0.12)]);
const BIN: Cue = Cue::new(&[
    Note::new(Bell, 62, 300).at_volume(0.22),
    Note::new(Pluck, 74, 110).at_volume(0.12),
]);
const PAID: Cue = Cue::new(&[
    Note::new(Bell, 86, 70).at_volume(0.16),
    Note::new(Bell, 90, 200).after(70).at_volume(0.16),
]);
const SPILL: Cue = Cue::new(&[
    Note::new(Pluck, 74, 120),
    Note::new(Pluck, 78, 120).after(80),
    Note::new(Pluck, 81, 120).after(160),
    Note::new(Bell, 86, 600).after(240),
    Note::new(Bass, 50, 400).after(240).at_volume(0.2),
]);
const JACKPOT: Cue = Cue::new(&[
    Note::new(Kick, 50, 200),
    Note::new(Noise, 100, 700).at_volume(0.14),
    Note::new(Lead, 62, 330).sliding(12).at_volume(0.2),
    Note::new(Bell, 86, 160).after(330),
    Note::new(Bell, 81, 160).after(420),
    Note::new(Bell, 90, 160).after(510),
    Note::new(Bell, 86, 160).after(600),
    Note::new(Bell, 93, 160).after(690),
    Note::new(Bell, 90, 160).after(780),
    Note::new(Bell, 95, 160).after(870),
    Note::new(Bell, 93, 160).after(960),
    Note::new(Bell, 98, 900).after(1080).at_volume(0.22),
    Note::new(Lead, 74, 800).after(1080).at_volume(0.16),
    Note::new(Lead, 81, 800).after(1080).at_volume(0.12),
    Note::new(Bass, 38, 900).after(1080).at_volume(0.22),
]);

/// The music's pentatonic scale, in semitones.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];

pub fn cue(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::Aimed { to, .. } => TICK.up_scale(SCALE, *to).at_x(column_x(*to)),
        Event::SpeedChanged(speed) => TICK.up_scale(SCALE, speed.number()),
        Event::Dropped => DROP,
        Event::Impact { impact, landed } => match *impact {
            Impact::Parks { at } => PARK.at_x(at.x),
            Impact::Knocks { at } => KNOCK.at_x(at.x),
            Impact::Tips { row, at, .. } => TIP.up_scale(SCALE, ROWS - row).at_x(at.x),
            Impact::Lands { at, .. } => BIN.up_scale(SCALE, landed.balls()).at_x(at.x),
        },
        Event::RoundEnded(payout) => payout_cue(payout)?,
        Event::LevelCleared => CLEARED,
        Event::Celebrating { .. } | Event::BinsShifted | Event::BoardEmptied(_) => return None,
    })
}

fn payout_cue(payout: &Payout) -> Option<Cue> {
    if payout.is_jackpot() {
        Some(JACKPOT)
    } else if payout.is_spill() {
        Some(SPILL)
    } else {
        (payout.points() > 0).then_some(PAID)
    }
}

const BASS_D: &str = "d2 - - . . . a2 . d2 - . . f#2 - . .";
const BASS_B: &str = "b1 - - . . . f#2 . b1 - . . d2 - . .";
const BASS_G: &str = "g1 - - . . . d2 . g1 - . . b1 - . .";
const BASS_A: &str = "a1 - - . . . e2 . a1 - . . c#2 - . .";
const BASS_E: &str = "e2 - - . . . b1 . e2 - . . g2 - . .";
const BASS_F: &str = "f#2 - - . . . c#2 . f#2 - . . a1 - . .";
const FALL_D: &str = ". . a4 f#4 d4 . . . . . e4 d4 a3 . . .";
const FALL_B: &str = ". . b4 f#4 d4 . . . . . f#4 d4 b3 . . .";
const FALL_G: &str = ". . b4 g4 d4 . . . . . f#4 d4 b3 . . .";
const FALL_A: &str = ". . a4 e4 c#4 . . . . . e4 c#4 a3 . . .";
const FALL_E: &str = ". . b4 g4 e4 . . . . . g4 e4 b3 . . .";
const FALL_F: &str = ". . a4 f#4 c#4 . . . . . e4 c#4 a3 . . .";

pub const MUSIC: Tune = Tune {
    beats_per_minute: 96,
    tracks: &[
        Track {
            instrument: Bell,
            volume: 0.12,
            echo: true,
            phrases: &[
                "a5 - - f#5 - - e5 - f#5 - - - - - . .   . . d5 - f#5 - b5 - a5 - - f#5 - - . .",
                "g5 - - b4 - - d5 - f#5 - - - e5 - d5 -  e5 - - - - - - - . . a4 - c#5 - e5 -",
                "a5 - - f#5 - - e5 - f#5 - - - a5 - . .  d6 - - c#6 - - b5 - f#5 - - - - - . .",
                "g5 - - e5 - - b4 - d5 - - - e5 - g5 -   e5 - - - c#5 - - - a4 - - - . . . .",
                "b5 - a5 - g5 - d5 - - - . . g5 - b5 -   c#6 - b5 - a5 - e5 - - - - - . . . .",
                "c#6 - a5 - f#5 - c#5 - - - . . e5 - a5 -  f#5 - - d5 - - b4 - - - - - . . . .",
                "e5 - - g5 - - b5 - d6 - - - b5 - . .    a5 - - f#5 - - c#6 - - - a5 - - - . .",
                "b5 - g5 - d5 - b4 - g5 - - f#5 - - d5 -  e5 - - - - - - - . . . . e5 - g5 -",
            ],
        },
        Track {
            instrument: Bass,
            volume: 0.13,
            echo: false,
            phrases: &[
                BASS_D, BASS_B, BASS_G, BASS_A, BASS_D, BASS_B, BASS_E, BASS_A, BASS_G, BASS_A,
                BASS_F, BASS_B, BASS_E, BASS_F, BASS_G, BASS_A,
            ],
        },
        Track {
            instrument: Pluck,
            volume: 0.05,
            echo: true,
            phrases: &[
                FALL_D, FALL_B, FALL_G, FALL_A, FALL_D, FALL_B, FALL_E, FALL_A, FALL_G, FALL_A,
                FALL_F, FALL_B, FALL_E, FALL_F, FALL_G, FALL_A,
            ],
        },
        Track {
            instrument: Kick,
            volume: 0.13,
            echo: false,
            phrases: &["a2 . . . . . . . a2 . . a2 . . . ."],
        },
        Track {
            instrument: Noise,
            volume: 0.035,
            echo: false,
            phrases: &[". . c9 . c7 . c9 . . . c9 . c7 . c9 c9"],
        },
    ],
};
