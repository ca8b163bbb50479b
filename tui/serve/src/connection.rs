//! One connection, from the handshake to the log line of its departure.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::Disconnect;
use russh::server::Config;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};

use crate::arcade::{Arcade, Player, log, raised};
use crate::metered::Metered;
use crate::protocol::Protocol;
use crate::visit::{Ending, visit};

pub const SERVER_ID: &str = "SSH-2.0-Dotcade";
/// How long a client has to read our last words and hang up by itself.
const PARTING: Duration = Duration::from_secs(1);
const TOO_SLOW: &str = "No game was asked for in time.";
/// As much of a key's id as the log shows.
const SHORT_KEY_DIGITS: usize = 12;

/// What the log says of a connection when it ends.
#[derive(Default)]
struct Record {
    player: Option<Player>,
    ending: Option<Ending>,
    frames_per_second: Option<f32>,
}

impl Record {
    fn note(&mut self, visited: Result<(Ending, Option<f32>), JoinError>) {
        let (ending, frames_per_second) = visited.unwrap_or((Ending::Crashed, None));
        (self.ending, self.frames_per_second) = (Some(ending), frames_per_second);
    }
}

pub async fn serve(arcade: Arc<Arcade>, config: Arc<Config>, stream: TcpStream, peer: SocketAddr) {
    log(format!("{peer} connected"));
    let (start, mut record) = (Instant::now(), Record::default());
    let why = converse(arcade, config, stream, &mut record).await;
    let rate = record.frames_per_second.map(|rate| format!(" at {rate:.1} frames a second"));
    let who = match record.player {
        None => String::new(),
        Some(Player { login, key: None }) => format!(" ({login}, guest)"),
        Some(Player { login, key: Some(key) }) => {
            format!(" ({login}, key {})", &key.0[..SHORT_KEY_DIGITS])
        }
    };
    log(format!(
        "{peer}{who} left after {} s{}: {why}",
        start.elapsed().as_secs(),
        rate.unwrap_or_default()
    ));
}

async fn converse(
    arcade: Arc<Arcade>,
    config: Arc<Config>,
    stream: TcpStream,
    record: &mut Record,
) -> &'static str {
    let (stream, mut flooded) = Metered::new(stream, arcade.limits.input_bytes_per_second());
    let (sender, mut requests) = mpsc::unbounded_channel();
    let mut closing = arcade.closing.subscribe();
    let mut deadline = Instant::now() + arcade.limits.handshake_time();
    let greeting =
        russh::server::start_stream(config, stream, Protocol::new(Arc::clone(&arcade), sender));
    let (handle, protocol) = tokio::select! {
        greeted = greeting => match greeted {
            Ok(started) => started,
            Err(_) => return "It was not an SSH client.",
        },
        () = raised(&mut closing) => return Ending::Closing.words(),
        () = sleep_until(deadline) => return TOO_SLOW,
    };

    // Dropping the protocol closes the socket, and tells each visit that its player is gone.
    let mut protocol = Box::pin(protocol);
    let mut visits = JoinSet::new();
    let reason = loop {
        let idle = visits.is_empty();
        tokio::select! {
            _ = &mut protocol => break None,
            Some(request) = requests.recv() => {
                record.player = Some(request.player.clone());
                visits.spawn(visit(Arc::clone(&arcade), handle.clone(), request, flooded.clone()));
            }
            Some(ended) = visits.join_next() => {
                record.note(ended);
                deadline = Instant::now() + PARTING;
            }
            () = sleep_until(deadline), if idle => break Some(record.ending.map_or(TOO_SLOW, Ending::words)),
            () = raised(&mut closing), if idle && record.ending.is_none() => break Some(Ending::Closing.words()),
            () = raised(&mut flooded), if idle && record.ending.is_none() => break Some(Ending::Flooded.words()),
        }
    };
    if let Some(reason) = reason {
        let disconnect = handle.disconnect(Disconnect::ByApplication, reason.into(), String::new());
        let _ = timeout(PARTING, async { tokio::join!(disconnect, &mut protocol) }).await;
    }
    drop(protocol);
    while let Some(ended) = visits.join_next().await {
        record.note(ended);
    }
    reason.unwrap_or(record.ending.unwrap_or(Ending::Vanished).words())
}

/// Tells a client why it is refused, before any cryptography has been spent on it.
pub async fn refuse(mut stream: TcpStream, reason: &str) {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    const BLOCK_BYTES: usize = 8;
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    // The layout is in RFC 4253, sections 6 and 11.1.
    let no_language = length(0);
    let payload = [
        &[DISCONNECT][..],
        &TOO_MANY_CONNECTIONS.to_be_bytes(),
        &length(reason.len()),
        reason.as_bytes(),
        &no_language,
    ]
    .concat();
    let padding = 2 * BLOCK_BYTES - (payload.len() + 5) % BLOCK_BYTES;
    let packet =
        [&length(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]]
            .concat();
    let _ = timeout(PARTING, async {
        stream.write_all(&[SERVER_ID.as_bytes(), b"\r\n", &packet].concat()).await?;
        // Closing with its greeting unread would reset the connection before it has read ours.
        tokio::io::copy(&mut (&mut stream).take(u16::MAX.into()), &mut tokio::io::sink()).await
    })
    .await;
}
