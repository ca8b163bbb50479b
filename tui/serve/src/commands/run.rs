//! One command on one SSH channel.

use std::sync::Arc;
use std::time::Instant;

use log::Level;
use russh::ChannelId;
use russh::server::Handle;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::CommandError;
use super::output::{Output, encode};
use crate::disconnect::DisconnectReason;
use crate::handler::{STANDARD_ERROR, TerminalInput};
use crate::state::{Player, ServerState};
use crate::sync::wait_until_set;

/// russh takes the next piece only once the client's window has had room for the last.
const PIECE_BYTES: usize = 32 * 1024;
const SUCCESS: u32 = 0;
const FAILURE: u32 = 1;
/// The status that clap gives a local command with a wrong argument.
const USAGE_ERROR: u32 = 2;

/// A client's request for a command.
pub struct CommandRequest {
    pub channel: ChannelId,
    pub player: Player,
    pub words: Vec<String>,
    pub has_terminal: bool,
    /// It ends when the channel closes.
    pub inputs: mpsc::Receiver<TerminalInput>,
}

/// Standard output if the status is zero, and otherwise standard error.
struct Answer {
    status: u32,
    bytes: Vec<u8>,
}

impl Answer {
    fn new(status: u32, text: &str, has_terminal: bool) -> Self {
        Self { status, bytes: encode(text, has_terminal) }
    }
}

/// Runs the command, sends what it prints and closes the channel. Returns why it ended.
pub async fn run_command(
    state: Arc<ServerState>,
    handle: Handle,
    request: CommandRequest,
) -> DisconnectReason {
    let CommandRequest { channel, player, words, has_terminal, mut inputs } = request;
    let run = async {
        let permit = state.commands.acquire(player.peer.ip().into(), Instant::now());
        let answer = match permit {
            Ok(_) => answer(&state, player, words, has_terminal).await,
            Err(reason) => {
                state.log.refusal(&player, reason);
                Answer::new(FAILURE, reason, has_terminal)
            }
        };
        send(&handle, channel, answer).await
    };
    // Input that nobody took would hold up the connection.
    let closed = async { while inputs.recv().await.is_some() {} };
    let mut shutdown = state.shutdown.subscribe();
    tokio::select! {
        biased;
        sent = timeout(state.limits.command_time(), run) => match sent {
            Ok(Some(())) => DisconnectReason::Answered,
            Ok(None) => DisconnectReason::Closed,
            Err(_) => DisconnectReason::OutputUnread,
        },
        () = closed => DisconnectReason::Answered,
        () = wait_until_set(&mut shutdown) => DisconnectReason::Shutdown,
    }
}

async fn answer(
    state: &Arc<ServerState>,
    player: Player,
    words: Vec<String>,
    has_terminal: bool,
) -> Answer {
    let (turn, state) = (Arc::clone(&state.commands.turn).lock_owned().await, Arc::clone(state));
    let work = spawn_blocking(move || {
        // The work goes on even if the client leaves.
        let _turn = turn;
        let (mut out, line) = (Output::new(state.limits.command_output_bytes()), words.join(" "));
        let Err(error) = super::print(&state, &player, &words, &mut out) else {
            state.log.log(Level::Info, "commands", format_args!("{player} ran `{line}`"));
            return Answer::new(SUCCESS, &out.into_text(), has_terminal);
        };
        let (status, cause) = match &error {
            CommandError::Usage(usage) => (USAGE_ERROR, usage.kind().to_string()),
            CommandError::Unreadable(cause) => (FAILURE, cause.to_string()),
            other => (FAILURE, other.to_string()),
        };
        let failure = format_args!("{player} ran `{line}`, which failed: {cause}");
        state.log.log(Level::Warn, "failed commands", failure);
        Answer::new(status, &error.to_string(), has_terminal)
    });
    let crashed = |_| Answer::new(FAILURE, "The command ran into a fault. Sorry.", has_terminal);
    work.await.unwrap_or_else(crashed)
}

/// `None` if the connection has gone.
async fn send(handle: &Handle, channel: ChannelId, answer: Answer) -> Option<()> {
    for piece in answer.bytes.chunks(PIECE_BYTES).map(<[u8]>::to_vec) {
        match answer.status {
            SUCCESS => handle.data(channel, piece).await.ok()?,
            _ => handle.extended_data(channel, STANDARD_ERROR, piece).await.ok()?,
        }
    }
    handle.exit_status_request(channel, answer.status).await.ok()?;
    handle.eof(channel).await.ok()?;
    handle.close(channel).await.ok()
}
