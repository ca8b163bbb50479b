//! A player's machine in memory, for the real host to run on.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use dotcade_core::host::{AudioOutput, Host, HostParts, MemoryStorage, Storage};
use dotcade_core::profile::Profile;
use dotcade_core::scores::Scores;
use dotcade_core::shell::{AudioState, Launch, Shell};
use dotcade_core::sound::Cue;

const DATA_DIRECTORY: &str = "~/.local/share/dotcade";
const REPLAY_FILE: &str = "latest.replay";
const DATE: &str = "2027-01-31";
const MAX_MEBIBYTES: u64 = 64;

/// What a speaker has been told.
#[derive(Debug, Default)]
struct Heard {
    state: AudioState,
    cues: Vec<Cue>,
}

#[derive(Clone, Debug, Default)]
struct RecordingSpeaker(Arc<Mutex<Heard>>);

impl AudioOutput for RecordingSpeaker {
    fn set_state(&mut self, state: AudioState) {
        self.0.lock().unwrap().state = state;
    }

    fn play(&mut self, cue: Cue) {
        self.0.lock().unwrap().cues.push(cue);
    }
}

/// Files and a speaker that outlast any one run of the program. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Machine {
    /// The file system.
    pub storage: MemoryStorage,
    speaker: RecordingSpeaker,
}

impl Machine {
    /// Starts the program with what is stored here, and with every game recorded.
    pub fn start(&self, launch: Launch) -> (Shell, Host) {
        self.start_unrecorded(Launch { record: Some(self.path(REPLAY_FILE)), ..launch })
    }

    /// Starts the program with what is stored here.
    pub fn start_unrecorded(&self, launch: Launch) -> (Shell, Host) {
        let mut host = Host::new(self.parts());
        (Shell::new(host.load(launch)), host)
    }

    /// The path of a file in the data directory.
    pub fn path(&self, name: &str) -> PathBuf {
        Path::new(DATA_DIRECTORY).join(name)
    }

    /// Writes a file in the data directory.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.storage.replace(&self.path(name), contents.as_ref()).unwrap();
    }

    /// Reads a file in the data directory.
    pub fn read(&self, name: &str) -> Option<String> {
        String::from_utf8(self.storage.read(&self.path(name), MAX_MEBIBYTES).ok()?).ok()
    }

    /// The replay of the latest game.
    pub fn replay(&self) -> Option<String> {
        self.read(REPLAY_FILE)
    }

    /// The stored scores.
    pub fn scores(&self) -> Arc<Scores> {
        let store = self.parts().scores;
        let mut store = store.lock().unwrap();
        store.load().unwrap();
        store.scores()
    }

    /// The stored profile.
    pub fn profile(&self) -> Profile {
        self.parts().profile.read().unwrap()
    }

    /// Changes the stored profile.
    pub fn edit_profile(&self, edit: impl FnOnce(&mut Profile)) {
        self.parts().profile.update(edit).unwrap();
    }

    /// What the speaker is doing.
    pub fn audio(&self) -> AudioState {
        self.speaker.0.lock().unwrap().state
    }

    /// The sound effects that have been played since this was last called.
    pub fn take_cues(&self) -> Vec<Cue> {
        std::mem::take(&mut self.speaker.0.lock().unwrap().cues)
    }

    fn parts(&self) -> HostParts {
        HostParts {
            audio: Box::new(self.speaker.clone()),
            today: || DATE.to_owned(),
            ..HostParts::new(Arc::new(self.storage.clone()), Path::new(DATA_DIRECTORY))
        }
    }
}
