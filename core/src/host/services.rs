//! Carries out a shell's effects.

use super::gamepad;
use crate::input::Event;
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::error::{self, Error};
use super::library::Libraries;
use super::options::Options;
use super::score_book::ScoreBook;
use super::speaker::Speaker;
use super::store::{Document, StoreError};
use super::visitor::Visitor;
use super::{clock, files};
use crate::game::{ContentKind, Setup};
use crate::games;
use crate::profile::{Change, Profile};
use crate::scene::Scene;
use crate::scores::Score;
use crate::shell::{Effect, Launch, Shell};

/// Variables that an SSH server sets for the programs that it starts.
const SSH_VARIABLES: [&str; 3] = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"];

/// The machine, as one player may use it.
pub struct Host {
    visitor: Option<Visitor>,
    scores: Arc<Mutex<ScoreBook>>,
    libraries: Arc<Libraries>,
    profile: Option<Document<Profile>>,
    record: Option<PathBuf>,
    /// Absent unless the player is sitting at this machine.
    speaker: Option<Speaker>,
    gamepads: Option<Receiver<Event>>,
    /// Present only for a player who is playing line by line.
    printed: Option<Vec<String>>,
    /// What went wrong, in full, for when the screen is the player's again.
    troubles: Vec<String>,
    /// The latest trouble in one line, until the shell has been told.
    notice: Option<String>,
    /// Why the last replay was not written.
    lost_replay: Option<Error>,
}

impl Host {
    /// The host for whoever ran this program, and what their shell should start with.
    pub fn open(options: &Options) -> Result<(Self, Launch), Error> {
        let directory = files::data_directory(options.data_dir.as_deref())?;
        let libraries = Arc::new(Libraries::new(&directory));
        let (choice, opening) = (options.choice(&libraries)?, options.opening()?);
        options.record.as_deref().map_or(Ok(()), files::check_writable)?;

        let remote = SSH_VARIABLES.iter().any(|name| std::env::var_os(name).is_some());
        let live = options.snapshot.is_none();
        let scores = Arc::new(Mutex::new(ScoreBook::new(&directory)));
        let mut host =
            Self::new(scores, libraries, Some(Document::new(directory.join("profile.json"))));
        host.record = options.record.clone();
        host.speaker = (live && !remote).then(Speaker::default);

        let mut launch = host.launch(choice);
        launch.fixed_seed = options.seed.is_some();
        launch.opening = opening;
        launch.record = options.record.is_some();
        launch.profile.sound &= !options.mute;
        launch.speaker = !(live && remote);
        launch.login_name = ["USER", "USERNAME"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|name| !name.is_empty()))
            .or_else(|| whoami::username().ok())
            .unwrap_or(launch.login_name);
        Ok((host, launch))
    }

    /// A host with no speaker, which keeps no profile unless it is given one.
    pub fn new(
        scores: Arc<Mutex<ScoreBook>>,
        libraries: Arc<Libraries>,
        profile: Option<Document<Profile>>,
    ) -> Self {
        Self {
            visitor: None,
            scores,
            libraries,
            profile,
            record: None,
            speaker: None,
            gamepads: None,
            printed: None,
            troubles: Vec::new(),
            notice: None,
            lost_replay: None,
        }
    }

    /// Makes this the host of a server's visitor.
    pub fn receive(&mut self, visitor: Visitor) {
        self.visitor = Some(visitor);
    }

    /// What has gone wrong, in full.
    pub fn troubles(&self) -> &[String] {
        &self.troubles
    }

    /// The menu at `choice`, with what is stored of the player and random seeds.
    pub fn launch(&mut self, choice: Setup) -> Launch {
        let profile = self.profile.as_ref().map(Document::read).transpose();
        let profile = self.unless_troubled("settings", profile).flatten().unwrap_or_default();
        let loaded = self.book().load();
        self.unless_troubled("scores", loaded);
        Launch {
            fixed_seed: false,
            entropy: clock::entropy(),
            profile,
            scores: self.book().scores(),
            speaker: false,
            ..Launch::new(games::ALL, choice)
        }
    }

    /// Starts listening to gamepads, if the player is sitting at this machine. `wake` is called,
    /// on another thread, when there is something to [pass on](Self::pass_on_gamepads).
    pub fn watch_gamepads(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.gamepads = self.speaker.is_some().then(|| gamepad::start(wake));
    }

    /// Gives `shell` what the gamepads have done.
    pub fn pass_on_gamepads(&mut self, now: Duration, shell: &mut Shell) {
        for event in self.gamepads.iter().flat_map(Receiver::try_iter) {
            shell.handle(now, event);
            shell.advance(now);
        }
    }

    /// Does all that `shell` has asked for.
    pub fn serve(&mut self, shell: &mut Shell) {
        if let Some(speaker) = &mut self.speaker {
            speaker.set(shell.wants_sound() && !shell.is_quitting(), shell.music());
        }
        let mut changes = Vec::new();
        for effect in shell.take_effects() {
            self.perform(effect, shell, &mut changes);
        }
        if let Some(file) = self.profile.as_ref().filter(|_| !changes.is_empty()) {
            let kept =
                file.update(|kept| changes.into_iter().for_each(|change| kept.apply(change)));
            self.unless_troubled("settings", kept);
        }
        if let Some(notice) = self.notice.take() {
            shell.warn(notice);
        }
    }

    /// Turns the speaker off, and starts keeping what the game prints.
    pub(super) fn silence(&mut self) {
        (self.speaker, self.printed) = (None, Some(Vec::new()));
    }

    /// The paragraphs that the game has printed since this was last asked.
    pub(super) fn take_printed(&mut self) -> Vec<String> {
        self.printed.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Runs `launch` to the moment of its snapshot, with no real time passing.
    pub fn snapshot(&mut self, launch: Launch, options: &Options) -> Scene {
        let mut shell = Shell::new(launch);
        shell.run_until(options.snapshot_time());
        let scene = shell.scene();
        shell.quit();
        self.serve(&mut shell);
        scene
    }

    /// Tells standard error what went wrong during the visit. Only a lost replay is a failure.
    pub fn close(self, program: &str) -> Result<(), Error> {
        self.troubles.iter().for_each(|trouble| error::complain(program, trouble));
        self.lost_replay.map_or(Ok(()), Err)
    }

    /// Changes to the profile are gathered in `changes`, to be written at one go.
    fn perform(&mut self, effect: Effect, shell: &mut Shell, changes: &mut Vec<Change>) {
        match effect {
            Effect::Sound(cue) => self.speaker.iter().for_each(|speaker| speaker.play(cue)),
            Effect::SaveScore(score) => {
                let guest = self.visitor.as_ref().is_some_and(|visitor| visitor.guest);
                let name = self.allowed_name(score.name, shell);
                let score = Score { date: clock::today(), guest, name, ..score };
                self.use_book(shell, |book| book.save(score));
            }
            Effect::LoadScores => self.use_book(shell, ScoreBook::load),
            Effect::Keep(Change::Name(name)) => {
                changes.push(Change::Name(self.allowed_name(name, shell)))
            }
            // Only the menu resumes a game, so a script's would only clutter it.
            Effect::Keep(Change::Suspend(_)) if self.printed.is_some() => {}
            Effect::Keep(Change::Suspend(_) | Change::Note { .. }) if self.profile.is_none() => {
                self.notice = Some("As a guest, you keep things only until you disconnect.".into());
            }
            Effect::Keep(change) => changes.push(change),
            Effect::SaveReplay(text) => {
                self.lost_replay =
                    self.record.as_ref().and_then(|to| files::write_file(to, text).err());
                if self.lost_replay.is_some() {
                    self.notice = Some("The replay could not be written.".into());
                }
            }
            Effect::ListLibrary(kind) => self.list_library(kind, shell),
            Effect::Print(paragraph) => {
                if let Some(printed) = &mut self.printed {
                    printed.push(paragraph);
                }
            }
        }
    }

    fn allowed_name(&mut self, wanted: String, shell: &mut Shell) -> String {
        match &mut self.visitor {
            Some(visitor) => visitor.allowed_name(wanted, shell),
            None => wanted,
        }
    }

    fn use_book(
        &mut self,
        shell: &mut Shell,
        work: impl FnOnce(&mut ScoreBook) -> Result<(), StoreError>,
    ) {
        let result = work(&mut self.book());
        self.unless_troubled("scores", result);
        shell.set_scores(self.book().scores());
    }

    fn list_library(&mut self, kind: &'static ContentKind, shell: &mut Shell) {
        let (listings, errors) = self.libraries.list(kind);
        let folder = self.visitor.is_none().then(|| self.libraries.own_folder(kind));
        shell.set_library(listings, folder.map(|folder| folder.display().to_string()));
        for error in errors {
            let notice = format!("Some files are damaged: `dotcade {}` says how.", kind.option);
            self.trouble(error, notice);
        }
    }

    fn book(&self) -> MutexGuard<'_, ScoreBook> {
        self.scores.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn unless_troubled<T>(&mut self, things: &str, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.trouble(&error, error.notice(things))).ok()
    }

    fn trouble(&mut self, trouble: impl Display, notice: String) {
        let trouble = trouble.to_string();
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
        self.notice = Some(notice);
    }
}
