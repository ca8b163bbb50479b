//! Mixes effects and music into one stream that never clips.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use rodio::mixer::MixerSource;
use rodio::{ChannelCount, SampleRate, Source};

use crate::sound::{Cue, SAMPLES_PER_SECOND, Tune, TuneSamples};

const MONO: ChannelCount = NonZero::<u16>::MIN;
const RATE: SampleRate = NonZero::new(SAMPLES_PER_SECOND).unwrap();
const SAMPLES_PER_POLL: u32 = 64;
/// An effect that has waited this long is dropped, since the picture has moved on.
const MAX_CUE_AGE: Duration = Duration::from_millis(150);
const MUSIC_FADE_PER_SAMPLE: f32 = 1.0 / (0.04 * SAMPLES_PER_SECOND as f32);
/// Samples above this level are compressed, to stay under the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub enum MixerCommand {
    Cue(Cue, Instant),
    Music(Option<&'static Tune>),
}

/// Samples as rodio takes them.
pub struct Mono<I>(pub I);

impl<I: Iterator<Item = f32>> Iterator for Mono<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Mono<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        MONO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// The mixed stream. It ends when the sender of its commands is dropped.
pub struct Mixer {
    commands: Receiver<MixerCommand>,
    samples_until_poll: u32,
    effects_in: rodio::mixer::Mixer,
    effects_out: MixerSource,
    wanted: Option<&'static Tune>,
    /// Music that is turned off keeps its place, and goes on from there.
    music: Option<(&'static Tune, TuneSamples)>,
    music_level: f32,
}

impl Mixer {
    pub fn new(commands: Receiver<MixerCommand>) -> Self {
        let (effects_in, effects_out) = rodio::mixer::mixer(MONO, RATE);
        Self {
            commands,
            samples_until_poll: 0,
            effects_in,
            effects_out,
            wanted: None,
            music: None,
            music_level: 0.0,
        }
    }

    fn poll_commands(&mut self) -> Option<()> {
        loop {
            match self.commands.try_recv() {
                Ok(MixerCommand::Cue(cue, sent)) if sent.elapsed() < MAX_CUE_AGE => {
                    self.effects_in.add(Mono(cue.samples()))
                }
                Ok(MixerCommand::Cue(..)) => {}
                Ok(MixerCommand::Music(tune)) => self.wanted = tune,
                Err(TryRecvError::Empty) => return Some(()),
                Err(TryRecvError::Disconnected) => return None,
            }
        }
    }

    fn music(&mut self) -> f32 {
        let playing = self.music.as_ref().map(|(tune, _)| std::ptr::from_ref(*tune));
        let right = self.wanted.is_some() && self.wanted.map(std::ptr::from_ref) == playing;
        let fade = if right { MUSIC_FADE_PER_SAMPLE } else { -MUSIC_FADE_PER_SAMPLE };
        self.music_level = (self.music_level + fade).clamp(0.0, 1.0);
        match (&mut self.music, self.wanted) {
            (Some((_, samples)), _) if self.music_level > 0.0 => {
                return samples.next().unwrap_or(0.0) * self.music_level;
            }
            (music, Some(tune)) => *music = Some((tune, tune.samples())),
            (_, None) => {}
        }
        0.0
    }
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_until_poll == 0 {
            self.poll_commands()?;
            self.samples_until_poll = SAMPLES_PER_POLL;
        }
        self.samples_until_poll -= 1;
        let sample = self.effects_out.next().unwrap_or(0.0) + self.music();
        let excess = (sample.abs() - KNEE).max(0.0);
        let compressed = excess / (1.0 + excess / (CEILING - KNEE));
        Some((sample.abs() - excess + compressed).copysign(sample))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::games;
    use crate::sound::cues;

    #[test]
    fn a_pile_of_effects_over_music_does_not_clip() {
        let (commands, received) = mpsc::channel();
        let later = Instant::now() + Duration::from_secs(3600);
        commands.send(MixerCommand::Music(Some(games::ALL[0].music))).unwrap();
        for _ in 0..30 {
            commands.send(MixerCommand::Cue(cues::LOSE, later)).unwrap();
        }
        let peak = Mixer::new(received).take(20_000).map(f32::abs).fold(0.0, f32::max);
        assert!((KNEE..CEILING).contains(&peak), "{peak}");
    }

    #[test]
    fn the_mix_ends_with_its_orders() {
        let (_, received) = mpsc::channel();
        assert_eq!(Mixer::new(received).next(), None);
    }
}
