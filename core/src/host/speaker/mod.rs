//! The speaker. It plays on a thread of its own, and the game never waits for it: a missing,
//! frozen or dying sound server is only silence.

#[cfg(target_os = "linux")]
mod alsa;
mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
#[cfg(any(target_os = "macos", windows))]
mod system;

use std::sync::mpsc::{self, SyncSender};
use std::time::Instant;

use mixer::{Mixer, MixerCommand};

use crate::shell::AudioState;
use crate::sound::Cue;

/// Commands beyond this many are dropped, which happens only if nothing is playing them.
const MAX_QUEUED_COMMANDS: usize = 64;

/// Where a host sends sound.
pub trait AudioOutput: Send {
    /// Opens or closes the output, or changes the music.
    fn set_state(&mut self, state: AudioState);

    /// Plays a sound effect.
    fn play(&mut self, cue: Cue);
}

/// No output at all.
#[derive(Clone, Copy, Debug)]
pub struct Silence;

impl AudioOutput for Silence {
    fn set_state(&mut self, _state: AudioState) {}

    fn play(&mut self, _cue: Cue) {}
}

/// The machine's speaker.
#[derive(Debug, Default)]
pub(super) struct Speaker {
    /// `None` while the sound is off.
    commands: Option<SyncSender<MixerCommand>>,
}

impl AudioOutput for Speaker {
    fn set_state(&mut self, state: AudioState) {
        let AudioState::On { music, .. } = state else {
            self.commands = None;
            return;
        };
        let commands = self.commands.get_or_insert_with(|| {
            let (commands, received) = mpsc::sync_channel(MAX_QUEUED_COMMANDS);
            let _ = std::thread::Builder::new().spawn(|| output(Mixer::new(received)));
            commands
        });
        let _ = commands.try_send(MixerCommand::Music(music));
    }

    fn play(&mut self, cue: Cue) {
        if let Some(commands) = &self.commands {
            let _ = commands.try_send(MixerCommand::Cue(cue, Instant::now()));
        }
    }
}

/// Plays `mixer` until it ends or the output fails.
#[cfg(target_os = "linux")]
fn output(mut mixer: Mixer) {
    if pulse::play(&mut mixer).is_err() {
        alsa::play(&mut mixer);
    }
}

#[cfg(any(target_os = "macos", windows))]
use system::play as output;

/// Elsewhere, as on Android, there is no output that can be reached without system headers.
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn output(_: Mixer) {}
