//! What all connections share.

use std::fmt;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dotcade_core::game::{Cabinet, Setup};
use dotcade_core::host::{
    self, DiskStorage, Error, Host, HostParts, JsonFile, Libraries, MemoryStorage, PublicReplays,
    PublishedSets, ScoreStore, ServerShelf, Storage, StoreError,
};
use dotcade_core::profile::Profile;
use dotcade_core::replay::journal::GameId;
use dotcade_core::scores::Scores;
use dotcade_core::shell::{Launch, Reply, Shell};
use tokio::sync::{broadcast, watch};

use crate::authorized_keys::{self, AuthorizedKeys};
use crate::bans::Ban;
use crate::commands::CommandLimiter;
use crate::commands::Destination;
use crate::identity::RemotePlayer;
use crate::keys::KeyId;
use crate::logging::ThrottledLog;
use crate::moderation::Moderation;
use crate::names::NameRegistry;
use crate::options::{Limits, Options};
use crate::player_folders::PlayerFolders;
use crate::text_file::LiveFile;
use crate::welcome::Welcome;
use dotcade_core::host::Clock;
use dotcade_core::lobby::{Lobby, Ticket};
use dotcade_core::shell::StartScreen;
use tokio::sync::Notify;

const MAX_QUEUED_HAND_OVERS: usize = 1024;
const GUEST_NOTICE: &str = "You are a guest. An SSH key keeps your name and games.";

/// Who has logged in.
#[derive(Clone, Debug)]
pub struct Player {
    pub peer: SocketAddr,
    /// The user name that the client sent, which proves nothing.
    pub login: String,
    /// The key that the client proved it holds. A guest has none.
    pub key: Option<KeyId>,
}

/// As the log names them.
impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { peer, login, key } = self;
        match key {
            Some(key) => write!(formatter, "{peer} ({login}, key {key})"),
            None => write!(formatter, "{peer} ({login}, guest)"),
        }
    }
}

/// The name that a player goes by in the arcade.
pub struct PlayerName {
    pub name: String,
    /// The key that holds it. There is none for a player who plays as a guest.
    pub key: Option<KeyId>,
}

pub struct ServerState {
    pub cabinets: &'static [&'static Cabinet],
    pub limits: Limits,
    /// The only keys that may join, if that is limited.
    pub authorized: Option<AuthorizedKeys>,
    pub moderation: Moderation,
    pub commands: CommandLimiter,
    pub log: ThrottledLog,
    pub directory: PathBuf,
    pub libraries: Arc<Libraries>,
    pub published: PublishedSets,
    pub scores: watch::Sender<Arc<Scores>>,
    pub shutdown: watch::Sender<bool>,
    /// Games that their players want to resume on another connection.
    pub hand_overs: broadcast::Sender<GameId>,
    pub lobby: Arc<Lobby>,
    /// The lobby's clock.
    clock: Clock,
    folders: PlayerFolders,
    storage: Arc<dyn Storage>,
    welcome: LiveFile<Welcome>,
    score_store: Arc<Mutex<ScoreStore>>,
    names: Mutex<NameRegistry>,
}

impl ServerState {
    pub fn open(
        options: &Options,
        directory: &Path,
        cabinets: &'static [&'static Cabinet],
    ) -> Result<Self, Error> {
        let storage: Arc<dyn Storage> = Arc::new(DiskStorage);
        // Without these files, the server could not keep names from strangers, or keep anyone out.
        let refuse = |error: StoreError| Error::Refused(error.to_string());
        let names = NameRegistry::open(Arc::clone(&storage), directory, options.limits.max_players)
            .map_err(refuse)?;
        Ok(Self {
            cabinets,
            limits: options.limits,
            authorized: options
                .authorized_keys
                .as_deref()
                .map(authorized_keys::open)
                .transpose()?,
            moderation: Moderation::open(directory).map_err(refuse)?,
            welcome: Welcome::open(options.welcome.as_deref(), directory)?,
            commands: CommandLimiter::new(options.limits.max_command_rate),
            log: ThrottledLog::default(),
            scores: watch::Sender::default(),
            shutdown: watch::Sender::default(),
            lobby: Arc::default(),
            clock: Clock::start(),
            hand_overs: broadcast::Sender::new(MAX_QUEUED_HAND_OVERS),
            folders: PlayerFolders::open(directory, &options.limits),
            directory: directory.to_owned(),
            score_store: Arc::new(Mutex::new(ScoreStore::new(&storage, directory))),
            libraries: Arc::new(Libraries::new(Arc::clone(&storage), directory).served()),
            published: PublishedSets::new(Arc::clone(&storage), directory),
            names: Mutex::new(names),
            storage,
        })
    }

    /// The shell that `player` gets, its host, and their name. It reads and writes files.
    ///
    /// If no game is named, the menu opens on any game that another of their connections is playing,
    /// since that connection may be dead.
    pub fn open_shell(
        self: &Arc<Self>,
        player: &Player,
        destination: Destination,
        lobby_news: Arc<Notify>,
    ) -> (Shell, Host, PlayerName) {
        let stored_name =
            player.key.as_ref().and_then(|key| self.profile(Some(key)).read().ok()?.name);
        let wanted = stored_name.as_deref().unwrap_or(&player.login);
        let (PlayerName { name, key }, refusal) = self.claim_similar(player.key.as_ref(), wanted);
        let profile = self.profile(key.as_ref());
        // The first name stays, whatever user name the key comes with later.
        if stored_name.as_ref() != Some(&name)
            && let Err(error) = profile.update(|profile| profile.name = Some(name.clone()))
        {
            log::error!("{error}");
        }

        let folder = self.folders.folder(key.as_ref());
        let owner = key.clone().map(|KeyId(key)| key);
        let mut host = Host::new(HostParts {
            workshop: folder.workshop(ServerShelf::new(&profile, self.published.clone(), owner)),
            profile,
            journals: folder.journals(),
            replays: folder.replays(),
            scores: Arc::clone(&self.score_store),
            libraries: Arc::clone(&self.libraries),
            identity: Box::new(RemotePlayer {
                state: Arc::clone(self),
                key: key.clone(),
                name: name.clone(),
                _folder: folder,
            }),
            ..HostParts::new(Arc::clone(&self.storage), &self.directory)
        });
        let ticket = Ticket {
            lobby: Arc::clone(&self.lobby),
            key: key.clone().map(|KeyId(key)| key),
            issued_at: self.clock.now(),
            wake: Arc::new(move || lobby_news.notify_one()),
        };
        let has_field =
            ticket.key.as_ref().is_some_and(|key| self.lobby.is_waiting_for(key, ticket.issued_at));
        let (cabinet, start_screen) = match destination {
            Destination::Menu(cabinet) if !has_field => (cabinet, StartScreen::Menu),
            Destination::Menu(_) | Destination::Battle => (None, StartScreen::Battle),
            Destination::Watch(name) => (None, StartScreen::Watch(name)),
        };
        let welcome = self.welcome();
        let launch = Launch::new(self.cabinets, Setup::new(cabinet.unwrap_or(self.cabinets[0]), 0));
        let mut launch = host.load(Launch {
            fixed_seed: false,
            entropy: host::entropy(),
            has_speaker: false,
            start_screen,
            ticket,
            welcome: welcome.lines.clone(),
            ..launch
        });
        launch.profile.name = Some(name.clone());
        if let (None, Some(latest)) = (cabinet, launch.saved_games.first())
            && host.journals().is_in_use(latest.id)
            && let Some(played) = self.cabinets.iter().find(|it| it.id == latest.table.game)
        {
            launch.selection = Setup::new(played, 0);
        }
        let mut shell = Shell::new(launch);
        // The menu has room for one line. A guest is also told what they are when they save a game.

        if let Some(notice) =
            refusal.or(welcome.headline()).or(key.is_none().then_some(GUEST_NOTICE))
        {
            shell.receive(Reply::Warning(notice.to_owned()));
        }
        if let Some(reason) = refusal {
            self.log.refusal(player, reason);
        }
        shell.sync(&mut host);
        (shell, host, PlayerName { name, key })
    }

    /// Claims the name that is most like `wanted`. If `key` can have none, the name is a guest's,
    /// and comes with the reason.
    pub fn claim_similar(
        &self,
        key: Option<&KeyId>,
        wanted: &str,
    ) -> (PlayerName, Option<&'static str>) {
        let mut names = self.names();
        match names.claim_similar(key, wanted) {
            Ok(name) => (PlayerName { name, key: key.cloned() }, None),
            Err(reason) => {
                let name = names.claim_similar(None, wanted).unwrap_or_default();
                (PlayerName { name, key: None }, Some(reason))
            }
        }
    }

    /// The welcome text, which it reads from its file.
    pub fn welcome(&self) -> Arc<Welcome> {
        self.welcome.read()
    }

    /// Takes in what the owner's commands have changed. It reads files.
    pub fn refresh(&self) {
        self.moderation.refresh(|| {
            let names = self.names().reload();
            let scores = lock(&self.score_store).load();
            for error in [names, scores].into_iter().filter_map(Result::err) {
                log::error!("{error}");
            }
            self.broadcast_scores();
        });
    }

    /// The reason why a client is banned, if it is. It reads files.
    pub fn ban_on(&self, peer: SocketAddr, key: Option<&KeyId>) -> Option<&'static str> {
        self.refresh();
        self.moderation.bans.borrow().find(peer.ip(), key).map(Ban::message)
    }

    /// The replay with this id, if it is the player's own or a table shows its score.
    pub fn replay(&self, id: GameId, player: &Player) -> Option<String> {
        let own = player
            .key
            .as_ref()
            .and_then(|key| self.folders.folder(Some(key)).replays().read(id).ok());
        own.or_else(|| {
            let mut store = lock(&self.score_store);
            // Whatever scores can be read will do.
            let _ = store.load();
            PublicReplays::new(Arc::clone(&self.storage), &self.directory)
                .read(id, &store.scores())
                .ok()
        })
    }

    pub fn names(&self) -> MutexGuard<'_, NameRegistry> {
        lock(&self.names)
    }

    /// The profile of the player with this key. A guest's is in memory.
    fn profile(&self, key: Option<&KeyId>) -> JsonFile<Profile> {
        match key {
            Some(key) => JsonFile::new(Arc::clone(&self.storage), self.folders.profile(key)),
            None => JsonFile::new(Arc::new(MemoryStorage::default()), "guest.json".into()),
        }
    }

    /// Tells every player of any change to the score tables.
    pub fn broadcast_scores(&self) {
        // The lock is held until they have been sent, so that older scores cannot overtake newer ones.
        let store = lock(&self.score_store);
        self.scores.send_if_modified(|known| {
            !Arc::ptr_eq(&std::mem::replace(known, store.scores()), known)
        });
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits until `flag` is true, which may be for ever.
pub async fn wait_until_set(flag: &mut watch::Receiver<bool>) {
    if flag.wait_for(|&is_set| is_set).await.is_err() {
        std::future::pending().await
    }
}
