//! Sound effects.

use super::voice::{self, Instrument, SAMPLES_PER_SECOND, Voice};
use crate::geometry::WORLD;

const DEFAULT_VOLUME: f32 = 0.3;
/// A sound in one ear alone is tiring in headphones.
const WIDEST_PAN: f32 = 0.7;

/// One note of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    instrument: Instrument,
    pitch: u8,
    slide: i8,
    start_ms: u16,
    length_ms: u16,
    volume: f32,
}

impl Note {
    /// A note at a MIDI `pitch` (60 is middle C) that starts with its effect.
    pub const fn new(instrument: Instrument, pitch: u8, length_ms: u16) -> Self {
        Self { instrument, pitch, slide: 0, start_ms: 0, length_ms, volume: DEFAULT_VOLUME }
    }

    /// This note, starting later.
    pub const fn after(self, start_ms: u16) -> Self {
        Self { start_ms, ..self }
    }

    /// This note, sliding by `semitones` over its length.
    pub const fn sliding(self, semitones: i8) -> Self {
        Self { slide: semitones, ..self }
    }

    /// This note at another volume, where 0.3 is usual and 1 is the limit of the speaker.
    pub const fn at_volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    fn start_sample(self) -> u32 {
        u32::from(self.start_ms) * SAMPLES_PER_SECOND / 1000
    }
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    notes: &'static [Note],
    semitones: i8,
    pan: f32,
}

impl Cue {
    /// The effect made of these notes.
    pub const fn new(notes: &'static [Note]) -> Self {
        Self { notes, semitones: 0, pan: 0.0 }
    }

    /// This effect, higher by `semitones`.
    pub const fn transposed(self, semitones: i8) -> Self {
        Self { semitones, ..self }
    }

    /// This effect, higher by `steps` of a pentatonic `scale`. That is given as the semitones of
    /// one octave, and goes on into the next.
    pub fn up_scale(self, scale: [u8; 5], steps: usize) -> Self {
        let semitones = 12 * (steps / scale.len()) + usize::from(scale[steps % scale.len()]);
        self.transposed(semitones.try_into().unwrap_or(i8::MAX))
    }

    /// This effect, heard from the side of the world that `x` is on.
    pub fn at_x(self, x: f32) -> Self {
        Self { pan: (x / WORLD.centre().x - 1.0).clamp(-1.0, 1.0) * WIDEST_PAN, ..self }
    }

    /// Where it is heard, from -1 on the left to 1 on the right.
    pub fn pan(self) -> f32 {
        self.pan
    }

    /// Plays it, in mono.
    pub fn samples(self) -> CueSamples {
        CueSamples { cue: self, position: 0, voices: Vec::new() }
    }
}

/// An effect as it plays.
#[derive(Clone, Debug)]
pub struct CueSamples {
    cue: Cue,
    position: u32,
    voices: Vec<Voice>,
}

impl Iterator for CueSamples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let mut more_to_come = false;
        for note in self.cue.notes {
            more_to_come |= note.start_sample() > self.position;
            if note.start_sample() == self.position {
                let pitch = f32::from(note.pitch) + f32::from(self.cue.semitones);
                let seconds = f32::from(note.length_ms) / 1000.0;
                let slide = note.slide.into();
                self.voices.push(Voice::new(note.instrument, pitch, slide, seconds, note.volume));
            }
        }
        self.position += 1;
        (more_to_come || !self.voices.is_empty()).then(|| voice::sum(&mut self.voices))
    }
}
