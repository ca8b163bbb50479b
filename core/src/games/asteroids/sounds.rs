//! Asteroids' sound effects, and its music: sixteen bars in D minor, above the heartbeat's register.

use super::rules::alien::Kind;
use super::rules::rock::Size;
use super::rules::{Event, State};
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note, Track, Tune};

const BEAT: Cue =
    Cue::new(&[Note::new(Bass, 38, 130).at_volume(0.26), Note::new(Kick, 50, 110).at_volume(0.2)]);
const HEARTBEAT: [Cue; 2] = [BEAT.transposed(-2), BEAT];

const FIRE: Cue = Cue::new(&[Note::new(Pluck, 86, 110).sliding(-17).at_volume(0.16)]);
const ENGINE: Cue = Cue::new(&[Note::new(Noise, 57, 260).at_volume(0.22)]);
const SWITCH: Cue = Cue::new(&[Note::new(Bell, 86, 60).at_volume(0.2)]);
const JUMP: Cue = Cue::new(&[
    Note::new(Lead, 50, 200).sliding(36).at_volume(0.18),
    Note::new(Bell, 93, 260).after(160).sliding(-7).at_volume(0.2),
]);
const RESPAWN: Cue = Cue::new(&[
    Note::new(Bell, 62, 160).at_volume(0.22),
    Note::new(Bell, 69, 160).after(80).at_volume(0.22),
    Note::new(Bell, 74, 320).after(160).at_volume(0.22),
]);
const WRECK: Cue = Cue::new(&[
    Note::new(Noise, 84, 250),
    Note::new(Noise, 60, 1200).at_volume(0.45),
    Note::new(Lead, 62, 700).sliding(-24).at_volume(0.18),
]);
const SIREN: Cue = Cue::new(&[
    Note::new(Lead, 77, 140).sliding(4).at_volume(0.07),
    Note::new(Lead, 81, 140).after(140).sliding(-4).at_volume(0.07),
]);
/// The small alien's voice is this much higher.
const SMALL_ALIEN_SEMITONES: i8 = 7;
const ALIEN_FIRE: Cue = Cue::new(&[Note::new(Lead, 70, 130).sliding(9).at_volume(0.13)]);
const ALIEN_BLAST: Cue =
    Cue::new(&[Note::new(Noise, 76, 450), Note::new(Lead, 89, 380).sliding(-29).at_volume(0.16)]);
const EXTRA_LIFE: Cue = Cue::new(&[
    Note::new(Bell, 86, 140),
    Note::new(Bell, 93, 140).after(90),
    Note::new(Bell, 86, 140).after(180),
    Note::new(Bell, 98, 600).after(270),
]);
const CLEARED: Cue = Cue::new(&[
    Note::new(Pluck, 69, 150).after(250),
    Note::new(Pluck, 74, 150).after(360),
    Note::new(Pluck, 76, 150).after(470),
    Note::new(Bell, 81, 700).after(580),
]);
const NEW_LEVEL: Cue = Cue::new(&[Note::new(Bass, 38, 450).sliding(12).at_volume(0.25)]);

/// The sound of an event, from where it happened in `game`.
pub fn cue(event: &Event, game: &State) -> Cue {
    let place = match event {
        Event::Thrust | Event::Fired => game.ship.map(|ship| ship.body.at),
        Event::AlienSiren | Event::AlienFired => game.alien.map(|alien| alien.body.at),
        Event::Jumped { to: at, .. } | Event::Respawned(at) => Some(*at),
        Event::RockDestroyed { rock, .. } => Some(rock.body.at),
        Event::AlienDestroyed(alien) => Some(alien.body.at),
        Event::ShipDestroyed(ship) => Some(ship.body.at),
        _ => None,
    };
    let is_small_alien = matches!(event, Event::AlienSiren | Event::AlienFired)
        && game.alien.is_some_and(|alien| alien.kind == Kind::Small);
    let cue = sound(event).transposed(if is_small_alien { SMALL_ALIEN_SEMITONES } else { 0 });
    place.map_or(cue, |place| cue.at_x(place.x))
}

fn sound(event: &Event) -> Cue {
    match event {
        Event::AutoFire(_) => SWITCH,
        Event::Thrust => ENGINE,
        Event::Fired => FIRE,
        Event::Jumped { .. } => JUMP,
        Event::AlienSiren => SIREN,
        Event::AlienFired => ALIEN_FIRE,
        Event::RockDestroyed { rock, .. } => blast(rock.size),
        Event::AlienDestroyed(_) => ALIEN_BLAST,
        Event::ShipDestroyed(_) => WRECK,
        Event::Respawned(_) => RESPAWN,
        Event::ExtraLife => EXTRA_LIFE,
        Event::Heartbeat { off_beat } => HEARTBEAT[usize::from(*off_beat)],
        Event::LevelCleared => CLEARED,
        Event::LevelStarted => NEW_LEVEL,
    }
}

/// An asteroid breaks. The larger it is, the deeper and longer the sound.
fn blast(size: Size) -> Cue {
    const LARGE: Cue =
        Cue::new(&[Note::new(Noise, 62, 650).at_volume(0.45), Note::new(Kick, 45, 240)]);
    const MEDIUM: Cue =
        Cue::new(&[Note::new(Noise, 74, 400).at_volume(0.35), Note::new(Kick, 52, 140)]);
    const SMALL: Cue =
        Cue::new(&[Note::new(Noise, 88, 220), Note::new(Bell, 81, 120).at_volume(0.12)]);
    match size {
        Size::Large => LARGE,
        Size::Medium => MEDIUM,
        Size::Small => SMALL,
    }
}

const BASS_D: &str = "d2 - - - - - a2 - . . d3 - . . a2 -";
const BASS_BB: &str = "a#1 - - - - - f2 - . . a#2 - . . f2 -";
const BASS_G: &str = "g1 - - - - - d2 - . . g2 - . . d2 -";
const BASS_A: &str = "a1 - - - - - e2 - . . a2 - g2 - e2 -";
const BASS_F: &str = "f2 - - - - - c3 - . . f2 - . . c2 -";
const BASS_C: &str = "c2 - - - - - g2 - . . c3 - . . g2 -";
const STARS_D: &str = "d4 . a4 . e5 . f5 . . . a4 . e5 . . .";
const STARS_BB: &str = "a#3 . f4 . c5 . d5 . . . f4 . c5 . . .";
const STARS_G: &str = "g3 . d4 . a4 . a#4 . . . d4 . a4 . . .";
const STARS_A: &str = "a3 . e4 . a4 . c#5 . . . e4 . g4 . . .";
const STARS_F: &str = "f4 . c5 . g5 . a5 . . . c5 . g5 . . .";
const STARS_C: &str = "c4 . g4 . d5 . e5 . . . g4 . d5 . . .";

pub const MUSIC: Tune = Tune {
    beats_per_minute: 100,
    tracks: &[
        Track {
            instrument: Lead,
            volume: 0.07,
            echo: true,
            phrases: &[
                "a4 - - - - - d5 - e5 - - - f5 - - -    e5 - - - - - - - a4 - - - . . . .",
                "f5 - - - - - d5 - c5 - - - d5 - - -    f4 - - - - - - - - - - - . . . .",
                "g4 - - - - - a#4 - d5 - - - a5 - - -   g5 - - - - - f5 - d5 - - - . . . .",
                "e5 - - - - - f5 - e5 - - - c#5 - - -   a4 - - - - - - - - - - - . . . .",
                "a5 - - g5 - - f5 - c5 - - - f5 - g5 -  e5 - - - - - g5 - c6 - - - . . . .",
                "a5 - - f5 - - e5 - d5 - - - e5 - f5 -  d5 - - - - - f5 - a#5 - - - . . . .",
                "a#5 - - a5 - - g5 - d5 - - - g5 - a5 - f5 - - - - - d5 - a#4 - - - d5 - . .",
                "e5 - - - - - a4 - c#5 - - - e5 - g5 -  e5 - - - - - - - - - - - . . . .",
            ],
        },
        Track {
            instrument: Bass,
            volume: 0.11,
            echo: false,
            phrases: &[
                BASS_D, BASS_D, BASS_BB, BASS_BB, BASS_G, BASS_G, BASS_A, BASS_A, BASS_F, BASS_C,
                BASS_D, BASS_BB, BASS_G, BASS_BB, BASS_A, BASS_A,
            ],
        },
        Track {
            instrument: Bell,
            volume: 0.07,
            echo: true,
            phrases: &[
                STARS_D, STARS_D, STARS_BB, STARS_BB, STARS_G, STARS_G, STARS_A, STARS_A, STARS_F,
                STARS_C, STARS_D, STARS_BB, STARS_G, STARS_BB, STARS_A, STARS_A,
            ],
        },
        Track {
            instrument: Noise,
            volume: 0.07,
            echo: true,
            phrases: &[". . . . . . . . a6 - - . . . . ."],
        },
        Track { instrument: Noise, volume: 0.03, echo: false, phrases: &["c9 . . c9 . . c9 ."] },
    ],
};
