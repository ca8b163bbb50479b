//! Carries out a shell's requests.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::clock;
use super::error::{self, Error};
use super::identity::{Identity, LocalUser, NameRefusal};
use super::json_file::{JsonFile, StoreError};
use super::library::Libraries;
use super::score_store::ScoreStore;
use super::speaker::{AudioOutput, Silence};
use super::storage::Storage;
use crate::game::ContentKind;
use crate::profile::{Profile, ProfileChange};
use crate::scores::Score;
use crate::shell::{Launch, Reply, Request, RequestHandler};

/// What a host is made of. A local game, a server and a test differ only in these.
pub struct HostParts {
    /// Where replays are written.
    pub storage: Arc<dyn Storage>,
    /// The player's profile.
    pub profile: JsonFile<Profile>,
    /// The score tables, which a server's players share.
    pub scores: Arc<Mutex<ScoreStore>>,
    /// The installed level sets and the like.
    pub libraries: Arc<Libraries>,
    /// Who the player is.
    pub identity: Box<dyn Identity>,
    /// Where sound goes.
    pub audio: Box<dyn AudioOutput>,
    /// The date for a new score, as `2027-01-31`.
    pub today: fn() -> String,
}

impl HostParts {
    /// The parts for a local user with no sound, whose data is in `directory` of `storage`.
    pub fn new(storage: Arc<dyn Storage>, directory: &Path) -> Self {
        Self {
            profile: JsonFile::new(Arc::clone(&storage), directory.join("profile.json")),
            scores: Arc::new(Mutex::new(ScoreStore::new(&storage, directory))),
            libraries: Arc::new(Libraries::new(Arc::clone(&storage), directory)),
            identity: Box::new(LocalUser),
            audio: Box::new(Silence),
            today: clock::today,
            storage,
        }
    }
}

/// Does the I/O for one player's shell.
pub struct Host {
    parts: HostParts,
    /// The replies that have not been returned yet.
    replies: Vec<Reply>,
    /// Every error in full, to print once the screen is free.
    warnings: Vec<String>,
    /// Why the latest replay was not written.
    replay_error: Option<Error>,
}

impl Host {
    /// A host made of `parts`.
    pub fn new(parts: HostParts) -> Self {
        Self { parts, replies: Vec::new(), warnings: Vec::new(), replay_error: None }
    }

    /// `launch` with the stored profile and scores. Any warning about them is among the replies to
    /// the first requests.
    pub fn load(&mut self, launch: Launch) -> Launch {
        let profile = self.parts.profile.read().unwrap_or_else(|error| {
            self.warn_of_store("settings", &error);
            Profile::default()
        });
        let loaded = self.score_store().load();
        if let Err(error) = loaded {
            self.warn_of_store("scores", &error);
        }
        Launch { profile, scores: self.score_store().scores(), ..launch }
    }

    /// Every error so far, in full.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Prints the warnings to standard error. Only a replay that was not written is a failure.
    pub fn close(self, program: &str) -> Result<(), Error> {
        for warning in &self.warnings {
            error::print_error(program, warning);
        }
        self.replay_error.map_or(Ok(()), Err)
    }

    fn save_score(&mut self, score: Score) {
        let (date, guest) = ((self.parts.today)(), self.parts.identity.is_guest());
        let score = Score { date, guest, name: self.claim_name(score.name), ..score };
        self.update_scores(|store| store.save(score));
    }

    fn update_scores(&mut self, update: impl FnOnce(&mut ScoreStore) -> Result<(), StoreError>) {
        let result = update(&mut self.score_store());
        if let Err(error) = result {
            self.warn_of_store("scores", &error);
        }
        let scores = self.score_store().scores();
        self.replies.push(Reply::Scores(scores));
    }

    fn update_profile(&mut self, changes: Vec<ProfileChange>) {
        let stores_play = |change: &ProfileChange| {
            matches!(change, ProfileChange::SaveGame(_) | ProfileChange::Note { .. })
        };
        if self.parts.identity.is_guest() && changes.iter().any(stores_play) {
            let warning = "As a guest, you keep things only until you disconnect.";
            self.replies.push(Reply::Warning(warning.to_owned()));
        }
        let updated = self.parts.profile.update(|profile| {
            for change in changes {
                profile.apply(change);
            }
        });
        if let Err(error) = updated {
            self.warn_of_store("settings", &error);
        }
    }

    /// `wanted` if the player may have it, or else the name to use in its place.
    fn claim_name(&mut self, wanted: String) -> String {
        let Err(NameRefusal { fallback, reason }) = self.parts.identity.claim_name(&wanted) else {
            return wanted;
        };
        self.replies.push(Reply::NameRefused { fallback: fallback.clone(), reason });
        fallback
    }

    fn save_replay(&mut self, path: PathBuf, text: &str) {
        let written = self.parts.storage.replace(&path, text.as_bytes());
        self.replay_error = written.err().map(|source| Error::File { path, source });
        if self.replay_error.is_some() {
            self.replies.push(Reply::Warning("The replay could not be written.".to_owned()));
        }
    }

    fn list_library(&mut self, kind: &'static ContentKind) {
        let HostParts { libraries, identity, .. } = &self.parts;
        let (entries, errors) = libraries.list(kind);
        let folder =
            identity.has_file_access().then(|| libraries.own_folder(kind).display().to_string());
        self.replies.push(Reply::Library { entries, folder });
        for error in errors {
            self.warn(
                error,
                format!("Some files are damaged: `dotcade {}` says how.", kind.option),
            );
        }
    }

    fn score_store(&self) -> MutexGuard<'_, ScoreStore> {
        self.parts.scores.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn warn_of_store(&mut self, contents: &str, error: &StoreError) {
        self.warn(error, error.notice(contents));
    }

    fn warn(&mut self, error: impl Display, notice: String) {
        let warning = error.to_string();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        self.replies.push(Reply::Warning(notice));
    }
}

impl RequestHandler for Host {
    fn handle(&mut self, requests: Vec<Request>) -> Vec<Reply> {
        // Gathered, so that the profile is written once.
        let mut changes = Vec::new();
        for request in requests {
            match request {
                Request::SetAudio(state) => self.parts.audio.set_state(state),
                Request::PlayCue(cue) => self.parts.audio.play(cue),
                Request::SaveScore(score) => self.save_score(score),
                Request::LoadScores => self.update_scores(ScoreStore::load),
                Request::UpdateProfile(ProfileChange::Name(name)) => {
                    changes.push(ProfileChange::Name(self.claim_name(name)));
                }
                Request::UpdateProfile(change) => changes.push(change),
                Request::SaveReplay { path, text } => self.save_replay(path, &text),
                Request::ListLibrary(kind) => self.list_library(kind),
                Request::Print(_) => {}
            }
        }
        if !changes.is_empty() {
            self.update_profile(changes);
        }
        std::mem::take(&mut self.replies)
    }
}
