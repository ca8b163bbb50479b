//! What a client may ask of the SSH server: a login, a terminal and a game. Whatever is not
//! handled here, such as forwarding, russh refuses.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use dotcade::{RenderMode, Size, TerminalKind};
use dotcade_core::game::Cabinet;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Pty};
use tokio::sync::{Notify, mpsc};

use crate::keys::KeyId;
use crate::state::{Player, ServerState};

/// The only client environment variables that are accepted. All are about how to draw.
const VARIABLES: [&str; 4] = ["TERM", "TERM_PROGRAM", "COLORTERM", "NO_COLOR"];
const MAX_VALUE_CHARACTERS: usize = 64;
const MAX_QUEUED_INPUTS: usize = 16;
const STANDARD_ERROR: u32 = 1;
/// The user name that is let in as a guest before any key is tried.
const GUEST_LOGIN: &str = "guest";

/// What the handler tells its connection about the client.
#[derive(Default)]
pub struct ClientStatus {
    /// Whether its latest attempt to log in failed.
    pub is_refused: AtomicBool,
    /// Notified when its terminal sends anything.
    pub input: Notify,
}

/// Something from a player's terminal.
pub enum TerminalInput {
    Bytes(Vec<u8>),
    Resize(Size),
}

/// A client's request for a game.
pub struct SessionRequest {
    pub channel: ChannelId,
    pub player: Player,
    /// The game that the client named, if it did.
    pub cabinet: Option<&'static Cabinet>,
    pub size: Size,
    pub mode: RenderMode,
    pub kind: TerminalKind,
    /// It ends when the channel closes.
    pub inputs: mpsc::Receiver<TerminalInput>,
}

#[derive(Default)]
struct Terminal {
    size: Option<Size>,
    variables: HashMap<&'static str, String>,
    inputs: Option<mpsc::Sender<TerminalInput>>,
}

impl Terminal {
    fn set(&mut self, name: &str, value: &str) {
        if let Some(name) = VARIABLES.into_iter().find(|known| *known == name) {
            self.variables.insert(name, value.chars().take(MAX_VALUE_CHARACTERS).collect());
        }
    }
}

pub struct SshHandler {
    state: Arc<ServerState>,
    player: Player,
    terminals: HashMap<ChannelId, Terminal>,
    requests: mpsc::UnboundedSender<SessionRequest>,
    status: Arc<ClientStatus>,
}

type SshResult<T = ()> = Result<T, russh::Error>;

impl SshHandler {
    pub fn new(
        state: Arc<ServerState>,
        requests: mpsc::UnboundedSender<SessionRequest>,
        status: Arc<ClientStatus>,
    ) -> Self {
        Self { state, player: Player::default(), terminals: HashMap::new(), requests, status }
    }

    fn admits(&self, key: Option<&KeyId>) -> Auth {
        let authorized = self.state.authorized.as_ref();
        self.verdict(authorized.is_none_or(|keys| key.is_some_and(|key| keys.contains(key))))
    }

    fn verdict(&self, is_admitted: bool) -> Auth {
        self.status.is_refused.store(!is_admitted, Ordering::Relaxed);
        if is_admitted { Auth::Accept } else { Auth::reject() }
    }

    fn log_in(&mut self, login: &str, key: Option<KeyId>) -> Auth {
        let verdict = self.admits(key.as_ref());
        self.player = Player { login: login.chars().take(MAX_VALUE_CHARACTERS).collect(), key };
        verdict
    }

    fn start(&mut self, channel: ChannelId, game: &str, session: &mut Session) -> SshResult {
        let cabinets = self.state.cabinets;
        let Some(terminal) =
            self.terminals.get_mut(&channel).filter(|terminal| terminal.inputs.is_none())
        else {
            return session.channel_failure(channel);
        };
        session.channel_success(channel)?;
        let named = |cabinet: &&&Cabinet| game.is_empty() || cabinet.is_called(game);
        let refusal = match (cabinets.iter().find(named), terminal.size) {
            (Some(cabinet), Some(size)) => {
                let variable = |name: &str| terminal.variables.get(name).cloned();
                let (mode, kind) =
                    (RenderMode::from_env(variable), TerminalKind::from_env(variable));
                let (sender, inputs) = mpsc::channel(MAX_QUEUED_INPUTS);
                terminal.inputs = Some(sender);
                let request = SessionRequest {
                    channel,
                    player: self.player.clone(),
                    cabinet: if game.is_empty() { None } else { Some(cabinet) },
                    size,
                    mode,
                    kind,
                    inputs,
                };
                return self.requests.send(request).map_err(|_| russh::Error::Disconnect);
            }
            (Some(_), None) => "Dotcade needs a terminal: connect with `ssh -t`.".to_owned(),
            (None, _) => {
                let ids: Vec<&str> = cabinets.iter().map(|cabinet| cabinet.id).collect();
                format!("This is an arcade, with no shell. Its games are: {}.", ids.join(", "))
            }
        };
        self.terminals.remove(&channel);
        session.extended_data(channel, STANDARD_ERROR, refusal + "\r\n")?;
        session.exit_status_request(channel, 1)?;
        session.eof(channel)?;
        session.close(channel)
    }

    async fn pass(&self, channel: ChannelId, input: TerminalInput) -> SshResult {
        self.status.input.notify_one();
        if let Some(inputs) =
            self.terminals.get(&channel).and_then(|terminal| terminal.inputs.as_ref())
        {
            let _ = inputs.send(input).await;
        }
        Ok(())
    }
}

fn size(columns: u32, lines: u32) -> Size {
    let cells = |count: u32| count.try_into().unwrap_or(u16::MAX);
    Size::new(cells(columns), cells(lines))
}

impl Handler for SshHandler {
    type Error = russh::Error;

    /// Clients try this before their keys, so letting every name in would make everyone a guest.
    async fn auth_none(&mut self, login: &str) -> SshResult<Auth> {
        let is_guest = login.eq_ignore_ascii_case(GUEST_LOGIN);
        Ok(if is_guest { self.log_in(login, None) } else { self.verdict(false) })
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> SshResult<Auth> {
        Ok(self.admits(Some(&KeyId::of(offer.public_key))))
    }

    async fn auth_publickey(&mut self, login: &str, key: VerifiedPublicKey<'_>) -> SshResult<Auth> {
        Ok(self.log_in(login, Some(KeyId::of(key.public_key))))
    }

    /// Clients try this after their keys, so it is where a guest is let in, with nothing asked.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        login: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> SshResult<Auth> {
        Ok(self.log_in(login, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> SshResult {
        self.terminals
            .retain(|_, terminal| !terminal.inputs.as_ref().is_some_and(mpsc::Sender::is_closed));
        if self.terminals.len() < self.state.limits.max_channels {
            self.terminals.insert(channel.id(), Terminal::default());
            reply.accept().await;
        } else {
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
        }
        Ok(())
    }

    async fn channel_close(&mut self, channel: ChannelId, _: &mut Session) -> SshResult {
        self.terminals.remove(&channel);
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        lines: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> SshResult {
        let Some(terminal) = self.terminals.get_mut(&channel) else {
            return session.channel_failure(channel);
        };
        terminal.size = Some(size(columns, lines));
        terminal.set("TERM", term);
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> SshResult {
        self.terminals.entry(channel).and_modify(|terminal| terminal.set(name, value));
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> SshResult {
        self.start(channel, "", session)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> SshResult {
        // What works through an ordinary login works here too.
        let command = String::from_utf8_lossy(command);
        self.start(channel, command.trim().trim_start_matches("dotcade").trim(), session)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> SshResult {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> SshResult {
        session.channel_failure(channel)
    }

    async fn window_change_request(
        &mut self,
        channel: ChannelId,
        columns: u32,
        lines: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> SshResult {
        self.pass(channel, TerminalInput::Resize(size(columns, lines))).await
    }

    async fn data(&mut self, channel: ChannelId, bytes: &[u8], _: &mut Session) -> SshResult {
        self.pass(channel, TerminalInput::Bytes(bytes.to_vec())).await
    }
}
