//! Breakout's sound effects.

use super::rules::Event;
use super::rules::bonus::Bonus;
use crate::geometry::Vec2;
use crate::sound::Instrument::{Bass, Bell, Kick, Lead, Noise, Pluck};
use crate::sound::{Cue, Note};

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

const ROW_WARNING: Cue = Cue::new(&[
    Note::new(Bell, 81, 50).at_volume(0.12),
    Note::new(Bell, 81, 50).after(400).at_volume(0.16),
]);
const ALARM: Cue = Cue::new(&[
    Note::new(Lead, 76, 110),
    Note::new(Lead, 70, 110).after(130),
    Note::new(Lead, 76, 110).after(260),
    Note::new(Lead, 70, 110).after(390),
]);
const SALVO: Cue = Cue::new(&[Note::new(Lead, 64, 260).sliding(24).at_volume(0.2).after(120)]);
const ROW: Cue = Cue::new(&[Note::new(Kick, 40, 180), Note::new(Noise, 55, 90).at_volume(0.14)]);
const FALL: Cue = Cue::new(&[
    Note::new(Pluck, 57, 120),
    Note::new(Pluck, 64, 120).after(60),
    Note::new(Bell, 69, 380).after(120),
    Note::new(Noise, 70, 420).sliding(-18).at_volume(0.2),
]);

const LASER_READY: Cue = Cue::new(&[
    Note::new(Lead, 57, 360).sliding(24).at_volume(0.2),
    Note::new(Bell, 81, 120).after(340),
    Note::new(Bell, 88, 320).after(430),
]);
const BEAM: Cue = Cue::new(&[Note::new(Lead, 96, 140).sliding(-26).at_volume(0.18)]);
const FINAL_CHARGE: Cue = Cue::new(&[Note::new(Lead, 57, 880).sliding(31).at_volume(0.14)]);
const FINAL_HIT: Cue =
    Cue::new(&[Note::new(Kick, 38, 500), Note::new(Noise, 72, 900).sliding(-30).at_volume(0.26)]);
const BOSS_SHOT: Cue = Cue::new(&[Note::new(Bass, 52, 200).sliding(-12).at_volume(0.25)]);
const STUN: Cue = Cue::new(&[
    Note::new(Bell, 76, 120).sliding(-5),
    Note::new(Bell, 72, 260).after(110).sliding(-5),
]);
const BOSS_HURT: Cue = Cue::new(&[
    Note::new(Noise, 66, 280).at_volume(0.24),
    Note::new(Lead, 50, 380).sliding(-10),
    Note::new(Kick, 45, 160),
]);
const FIREWORK: Cue = Cue::new(&[Note::new(Noise, 84, 380).sliding(-16).at_volume(0.08)]);

/// The notes of the music's pentatonic scale, in semitones above the first brick.
const SCALE: [u8; 5] = [0, 3, 5, 8, 10];
const LOWEST_STEP_OF_TOP_OCTAVE: usize = 9;

const MAX_CUES_PER_TICK: usize = 3;

/// The sounds of one tick's events, each at most once. In a `chain_reaction` bricks are silent.
pub fn cues(events: &[Event], chain_reaction: bool) -> impl Iterator<Item = Cue> {
    let mut cues: Vec<(Cue, Option<Vec2>)> = Vec::new();
    for &event in events {
        let is_wanted = match event {
            Event::LifeLost(_)
            | Event::Cleared
            | Event::Fell { .. }
            | Event::FinalHit(_)
            | Event::Attacked
            | Event::Answered { .. } => true,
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
        | Event::Lost(at)
        | Event::Loosened(at, _)
        | Event::LaserGranted(at)
        | Event::Beamed([at, _])
        | Event::FinalHit(at)
        | Event::BossFired(at)
        | Event::BossStunned(at)
        | Event::BossHurt { at, .. }
        | Event::PartBroken(at)
        | Event::Firework(at)
        | Event::Fell { at, .. } => Some(at),
        Event::Fired
        | Event::Attacked
        | Event::Answered { .. }
        | Event::FinalCharge
        | Event::RowAnnounced
        | Event::RowAdded
        | Event::Refilled { .. }
        | Event::Cleared
        | Event::Won => None,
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
        Event::Exploded(_) | Event::PartBroken(_) => BLAST,
        Event::LaserGranted(_) => LASER_READY,
        Event::Beamed(_) => BEAM,
        Event::FinalCharge => FINAL_CHARGE,
        Event::FinalHit(_) => FINAL_HIT,
        Event::BossFired(_) => BOSS_SHOT,
        Event::BossStunned(_) => STUN,
        Event::BossHurt { .. } => BOSS_HURT,
        Event::Firework(_) => FIREWORK,
        Event::Grew(_) => SPROUT,
        Event::Fired => SHOT,
        Event::Caught(_, Bonus::Points(_)) => COINS,
        Event::Caught(_, bonus) if bonus.is_harmful() => BAD_BONUS,
        Event::Caught(..) => GOOD_BONUS,
        Event::Recalled(_) => RECALL,
        Event::LifeLost(_) => LIFE_LOST,
        Event::Cleared | Event::Refilled { .. } => CLEARED,
        Event::RowAnnounced => ROW_WARNING,
        Event::RowAdded => ROW,
        Event::Attacked => ALARM,
        Event::Answered { .. } => SALVO,
        Event::Fell { bricks, .. } => {
            FALL.up_scale(SCALE, bricks.min(LOWEST_STEP_OF_TOP_OCTAVE * 2) / 2)
        }
        Event::Loosened(..) | Event::Dropped(_) | Event::Won | Event::Lost(_) => return None,
    })
}

/// A brick, pitched higher the longer the streak before it. The notes of the top octave go round.
fn brick(streak: u32) -> Cue {
    let climb = (streak as usize).min(LOWEST_STEP_OF_TOP_OCTAVE);
    BRICK.up_scale(SCALE, climb + (streak as usize - climb) % SCALE.len())
}
