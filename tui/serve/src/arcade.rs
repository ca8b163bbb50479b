//! What all connections share.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dotcade_core::game::{Cabinet, Setup};
use dotcade_core::host::{Document, Error, Host, Libraries, ScoreBook, Visitor};
use dotcade_core::profile::Profile;
use dotcade_core::scores::Scores;
use dotcade_core::shell::{Launch, Shell};
use dotcade_core::words;
use tokio::sync::watch;

use crate::keys::{self, KeyId};
use crate::options::{Limits, Options};
use crate::register::Register;

/// Who has logged in.
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// The user name that the client sent, which proves nothing.
    pub login: String,
    /// The key that the client proved it holds. A guest has none.
    pub key: Option<KeyId>,
}

pub struct Arcade {
    pub cabinets: &'static [&'static Cabinet],
    pub limits: Limits,
    /// The only keys that may join, if that is limited.
    pub authorized: Option<Vec<KeyId>>,
    pub scores: watch::Sender<Arc<Scores>>,
    pub closing: watch::Sender<bool>,
    players: PathBuf,
    book: Arc<Mutex<ScoreBook>>,
    libraries: Arc<Libraries>,
    register: Mutex<Register>,
}

impl Arcade {
    pub fn open(
        options: &Options,
        directory: &Path,
        cabinets: &'static [&'static Cabinet],
    ) -> Result<Self, Error> {
        // Without its register, the server could not keep names from strangers.
        let register = Register::open(directory, options.limits.max_players)
            .map_err(|trouble| Error::Refused(trouble.to_string()))?;
        Ok(Self {
            cabinets,
            limits: options.limits,
            authorized: options.authorized_keys.as_deref().map(keys::authorized).transpose()?,
            scores: watch::Sender::default(),
            closing: watch::Sender::default(),
            players: directory.join("players"),
            book: Arc::new(Mutex::new(ScoreBook::new(directory))),
            libraries: Arc::new(Libraries::new(directory)),
            register: Mutex::new(register),
        })
    }

    /// The shell that `player` gets, open on `cabinet`, and its host. It reads and writes files.
    pub fn welcome(self: &Arc<Self>, player: &Player, cabinet: &'static Cabinet) -> (Shell, Host) {
        let profile = |KeyId(key): &KeyId| {
            Document::<Profile>::new(self.players.join(key).with_extension("json"))
        };
        let chosen = player.key.as_ref().and_then(|key| profile(key).read().ok()?.name);
        let wanted = chosen.as_deref().unwrap_or(&player.login);
        let claimed = lock(&self.register).claim_like(player.key.as_ref(), wanted);
        let refusal = claimed.clone().err();
        let key = player.key.clone().filter(|_| refusal.is_none());
        let name =
            claimed.or_else(|_| lock(&self.register).claim_like(None, wanted)).unwrap_or_default();

        // The first name stays, whatever user name the key comes with later.
        if let Some(key) = key.as_ref().filter(|_| chosen.as_ref() != Some(&name))
            && let Err(trouble) = profile(key).update(|kept| kept.name = Some(name.clone()))
        {
            log(trouble.to_string());
        }

        let (arcade, holder) = (Arc::clone(self), key.clone());
        let claim = Box::new(move |name: &str| lock(&arcade.register).claim(holder.as_ref(), name));
        let visitor = Visitor { name: name.clone(), guest: key.is_none(), claim };
        let mut host = Host::new(
            Arc::clone(&self.book),
            Arc::clone(&self.libraries),
            key.as_ref().map(profile),
        );
        let mut launch = Launch { cabinets: self.cabinets, ..host.launch(Setup::new(cabinet, 0)) };
        launch.profile.name = Some(name);
        host.receive(visitor);
        let mut shell = Shell::new(launch);
        if key.is_none() {
            shell.warn(refusal.unwrap_or("You are a guest. An SSH key keeps your name and games."));
        }
        (shell, host)
    }

    /// Tells every player of any change to the score tables.
    pub fn announce_scores(&self) {
        let book = lock(&self.book);
        let latest = book.scores();
        self.scores.send_if_modified(|known| std::mem::replace(known, latest) != *known);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes one line of the log.
pub fn log(line: impl AsRef<str>) {
    let _ = writeln!(std::io::stderr(), "{}", words::printable(line.as_ref()));
}

/// Waits until `flag` is true, which may be for ever.
pub async fn raised(flag: &mut watch::Receiver<bool>) {
    if flag.wait_for(|&raised| raised).await.is_err() {
        std::future::pending().await
    }
}
