//! One connection, from the handshake to the log line of its departure.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use log::Level;
use russh::Disconnect;
use russh::server::Config;
use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::{JoinError, JoinSet, block_in_place};
use tokio::time::{Instant, sleep_until, timeout};

use crate::commands::run_command;
use crate::disconnect::DisconnectReason;
use crate::handler::{ChannelRequest, ClientStatus, Login, SshHandler};
use crate::rate_limit::RateLimited;
use crate::session::run_session;
use crate::state::ServerState;
use crate::sync::wait_until_set;
use crate::{algorithms, keepalive};

pub const SERVER_ID: &str = "SSH-2.0-Dotcade";
/// How long a client has to read the final message and disconnect.
const DISCONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const READ_BUFFER_BYTES: usize = 2048;
const TOO_SLOW: &str = "No game was asked for in time.";
const DEAD: &str = "The link went dead.";

/// What the log says of a connection when it ends.
#[derive(Default)]
struct ConnectionSummary {
    has_played: bool,
    disconnect_reason: Option<DisconnectReason>,
    frames_per_second: Option<f32>,
}

impl ConnectionSummary {
    fn note(&mut self, result: Result<(DisconnectReason, Option<f32>), JoinError>) {
        let (disconnect_reason, frames_per_second) =
            result.unwrap_or((DisconnectReason::Crashed, None));
        self.disconnect_reason = Some(disconnect_reason);
        self.frames_per_second = frames_per_second.or(self.frames_per_second);
    }
}

pub async fn serve(
    state: Arc<ServerState>,
    config: Arc<Config>,
    stream: TcpStream,
    peer: SocketAddr,
) {
    if let Some(reason) = block_in_place(|| state.ban_on(peer, None)) {
        state.log.refusal(peer, reason);
        return refuse(stream, Disconnect::HostNotAllowedToConnect, reason).await;
    }
    state.log.log(Level::Info, "connections", format_args!("{peer} connected"));
    let (start, mut summary) = (Instant::now(), ConnectionSummary::default());
    let status = Arc::new(ClientStatus::default());
    let why = run_connection(&state, config, stream, peer, &status, &mut summary).await;
    let rate = summary.frames_per_second.map(|rate| format!(" at {rate:.1} frames a second"));
    let left =
        format!("left after {} s{}: {why}", start.elapsed().as_secs(), rate.unwrap_or_default());
    let login = status.login().clone();
    match login {
        Login::Admitted(player) if summary.has_played => log::info!("{player} {left}"),
        Login::Admitted(player) => {
            state.log.log(
                Level::Info,
                "departures without a game",
                format_args!("{player} {left}"),
            );
        }
        // The refusal has been logged.
        Login::Banned => {}
        Login::Refused(player) => {
            state.log.log(Level::Warn, "failed logins", format_args!("{player} refused: {why}"));
        }
        Login::NotTried => {
            state.log.log(Level::Warn, "failed handshakes", format_args!("{peer} {left}"));
        }
    }
}

async fn run_connection(
    state: &Arc<ServerState>,
    config: Arc<Config>,
    stream: TcpStream,
    peer: SocketAddr,
    status: &Arc<ClientStatus>,
    summary: &mut ConnectionSummary,
) -> String {
    let (stream, mut flooded) = RateLimited::new(stream, state.limits.input_bytes_per_second());
    let (sender, mut requests) = mpsc::unbounded_channel();
    let mut shutdown = state.shutdown.subscribe();
    let mut deadline = Instant::now() + state.limits.handshake_time();
    let handler = SshHandler::new(Arc::clone(state), peer, sender, Arc::clone(status));
    // russh reads each packet in parts, which would be a system call each.
    let stream = BufReader::with_capacity(READ_BUFFER_BYTES, stream);
    let greeting = russh::server::start_stream(config, stream, handler);
    let (handle, protocol) = tokio::select! {
        greeted = greeting => match greeted {
            Ok(started) => started,
            Err(_) => return "It was not an SSH client.".to_owned(),
        },
        () = wait_until_set(&mut shutdown) => return DisconnectReason::Shutdown.message().to_owned(),
        () = sleep_until(deadline) => return TOO_SLOW.to_owned(),
    };

    // Dropping the protocol closes the socket, which ends each of its sessions.
    let mut protocol = Box::pin(protocol);
    let mut sessions = JoinSet::new();
    let mut dead = std::pin::pin!(keepalive::wait_until_dead(
        &handle,
        &status.input,
        state.limits.dead_time()
    ));
    let (mut error, mut command_deadline) = (None, deadline);
    let reason = loop {
        let idle = sessions.is_empty();
        let is_waiting =
            idle && matches!(summary.disconnect_reason, None | Some(DisconnectReason::Answered));
        tokio::select! {
            ended = &mut protocol => {
                error = ended.err();
                break None;
            }
            () = &mut dead, if !idle => break Some(DEAD),
            Some(request) = requests.recv() => match request {
                ChannelRequest::Session(request) => {
                    summary.has_played = true;
                    sessions.spawn(run_session(Arc::clone(state), handle.clone(), request, flooded.clone()));
                }
                ChannelRequest::Command(request) => {
                    command_deadline = Instant::now() + state.limits.command_time();
                    let command = run_command(Arc::clone(state), handle.clone(), request);
                    sessions.spawn(async { (command.await, None) });
                }
            },
            Some(ended) = sessions.join_next() => {
                summary.note(ended);
                deadline = match summary.disconnect_reason {
                    // A client that is disconnected drops whatever it has not yet passed on.
                    Some(DisconnectReason::Answered) => command_deadline.max(Instant::now() + DISCONNECT_TIMEOUT),
                    _ => Instant::now() + DISCONNECT_TIMEOUT,
                };
            }
            () = sleep_until(deadline), if idle => break Some(summary.disconnect_reason.map_or(TOO_SLOW, DisconnectReason::message)),
            () = wait_until_set(&mut shutdown), if is_waiting => break Some(DisconnectReason::Shutdown.message()),
            () = wait_until_set(&mut flooded), if is_waiting => break Some(DisconnectReason::Flooded.message()),
        }
    };
    if let Some(reason) = reason {
        let disconnect = handle.disconnect(Disconnect::ByApplication, reason.into(), String::new());
        let _ =
            timeout(DISCONNECT_TIMEOUT, async { tokio::join!(disconnect, &mut protocol) }).await;
    }
    drop(protocol);
    while let Some(ended) = sessions.join_next().await {
        summary.note(ended);
    }
    match reason.or(summary.disconnect_reason.map(DisconnectReason::message)) {
        Some(reason) => reason.to_owned(),
        None => explain_early_close(state, status, error),
    }
}

/// Why a connection closed before it had asked for a game.
fn explain_early_close(
    state: &ServerState,
    status: &ClientStatus,
    error: Option<russh::Error>,
) -> String {
    use russh::Error::{Disconnect, HUP, IO, NoCommonAlgo};
    match error {
        Some(NoCommonAlgo { kind, theirs, .. }) => algorithms::explain_mismatch(kind, &theirs),
        None | Some(Disconnect | HUP | IO(_)) => {
            match (matches!(*status.login(), Login::Refused(_)), &state.authorized) {
                (true, Some(_)) => "It offered no authorized key.",
                (true, None) => "It did not log in. The user name `guest` needs no key.",
                (false, _) => DisconnectReason::Closed.message(),
            }
            .to_owned()
        }
        Some(error) => format!("The SSH protocol failed: {error}."),
    }
}

/// Tells a client why it is refused, before any cryptography has been spent on it.
pub async fn refuse(mut stream: TcpStream, code: Disconnect, reason: &str) {
    const DISCONNECT: u8 = 1;
    const BLOCK_BYTES: usize = 8;
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    // The layout is in RFC 4253, sections 6 and 11.1.
    let no_language = length(0);
    let payload = [
        &[DISCONNECT][..],
        &(code as u32).to_be_bytes(),
        &length(reason.len()),
        reason.as_bytes(),
        &no_language,
    ]
    .concat();
    let padding = 2 * BLOCK_BYTES - (payload.len() + 5) % BLOCK_BYTES;
    let packet =
        [&length(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]]
            .concat();
    let _ = timeout(DISCONNECT_TIMEOUT, async {
        stream.write_all(&[SERVER_ID.as_bytes(), b"\r\n", &packet].concat()).await?;
        // Closing with its greeting unread would reset the connection before it has read ours.
        tokio::io::copy(&mut (&mut stream).take(u16::MAX.into()), &mut tokio::io::sink()).await
    })
    .await;
}
