//! One sounding note.

/// The rate of all sound, which is in mono.
pub const SAMPLES_PER_SECOND: u32 = 44_100;

const SAMPLE_SECONDS: f32 = 1.0 / SAMPLES_PER_SECOND as f32;
/// Every note fades in and out over these times, so that none clicks.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.025;

/// The sound that a note is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    /// A hollow square wave that holds its note.
    Lead,
    /// A thin pulse that dies quickly.
    Pluck,
    /// A dark sawtooth.
    Bass,
    /// A soft triangle that rings.
    Bell,
    /// A sine wave that drops in pitch.
    Kick,
    /// Noise, darker at lower pitches: a hi-hat at `c9`, a snare at `c7`, a blast at `c4`.
    Noise,
}

impl Instrument {
    /// How much of a note's loudness is left at its end.
    fn sustain(self) -> f32 {
        match self {
            Self::Lead => 0.5,
            Self::Bass => 0.4,
            Self::Bell => 0.06,
            Self::Pluck | Self::Kick => 0.04,
            Self::Noise => 0.02,
        }
    }

    /// The corner of its low-pass filter, as a multiple of the note's frequency.
    fn brightness(self) -> f32 {
        match self {
            Self::Lead | Self::Bass => 4.0,
            Self::Pluck | Self::Bell | Self::Kick => 7.0,
            Self::Noise => 1.0,
        }
    }
}

/// A note as it sounds, one sample at a time.
#[derive(Clone, Debug)]
pub(super) struct Voice {
    instrument: Instrument,
    phase: f32,
    phase_step: f32,
    glide: f32,
    level: f32,
    decay: f32,
    smoothing: f32,
    filtered: [f32; 2],
    noise: u32,
    age: u32,
    length: u32,
}

impl Voice {
    /// A note at a MIDI `pitch`, which slides by `slide` semitones over its length.
    pub fn new(instrument: Instrument, pitch: f32, slide: f32, seconds: f32, volume: f32) -> Self {
        let length = (seconds * SAMPLES_PER_SECOND as f32).max(1.0);
        let phase_step = 440.0 * libm::exp2f((pitch - 69.0) / 12.0) * SAMPLE_SECONDS;
        let slide = if instrument == Instrument::Kick { slide - 24.0 } else { slide };
        let corner = phase_step * instrument.brightness();
        let smoothing = 1.0 - libm::expf(-std::f32::consts::TAU * corner);
        // Filtering takes most of the power out of noise, the more so the darker it is.
        let make_up = if instrument == Instrument::Noise { smoothing.sqrt().recip() } else { 1.0 };
        Self {
            instrument,
            phase: 0.0,
            phase_step,
            glide: libm::exp2f(slide / 12.0 / length),
            level: volume * make_up,
            decay: libm::powf(instrument.sustain(), 1.0 / length),
            smoothing,
            filtered: [0.0; 2],
            noise: pitch.to_bits() | 1,
            age: 0,
            length: length as u32,
        }
    }

    fn wave(&mut self) -> f32 {
        let phase = self.phase;
        let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
        let pulse = |duty: f32| self.saw(phase) - self.saw((phase + duty).fract());
        match self.instrument {
            Instrument::Lead => pulse(0.5) * 0.7,
            Instrument::Pluck => pulse(0.25) * 0.7,
            Instrument::Bass => self.saw(phase) * 0.7 + triangle * 0.6,
            Instrument::Bell => triangle,
            Instrument::Kick => triangle * (1.5 - 0.5 * triangle * triangle),
            Instrument::Noise => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }

    /// A sawtooth whose jump is rounded over two samples, which keeps high notes from aliasing.
    fn saw(&self, phase: f32) -> f32 {
        let after = (1.0 - phase / self.phase_step).max(0.0);
        let before = (1.0 - (1.0 - phase) / self.phase_step).max(0.0);
        2.0 * phase - 1.0 + after * after - before * before
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let left = self.length.checked_sub(self.age)?;
        let attack = (self.age as f32 * SAMPLE_SECONDS / ATTACK_SECONDS).min(1.0);
        let release = (left as f32 * SAMPLE_SECONDS / RELEASE_SECONDS).min(1.0);
        let mut sample = self.wave();
        for stage in &mut self.filtered {
            *stage += (sample - *stage) * self.smoothing;
            sample = *stage;
        }
        self.phase = (self.phase + self.phase_step).fract();
        self.phase_step *= self.glide;
        self.level *= self.decay;
        self.age += 1;
        Some(sample * self.level * attack * release)
    }
}

/// The next sample of all `voices` together. Those that have ended are dropped.
pub(super) fn sum(voices: &mut Vec<Voice>) -> f32 {
    let mut sum = 0.0;
    voices.retain_mut(|voice| voice.next().map(|sample| sum += sample).is_some());
    sum
}
