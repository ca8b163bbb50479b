//! An SSH client that costs little: once it is playing, it only answers cursor queries and drags.

use std::cell::Cell;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use dotcade::Size;
use dotcade_tests::Emulator;
use russh::client::{self, Handle, Msg};
use russh::keys::PublicKeyOrCertificate;
use russh::{Channel, ChannelMsg, Preferred, cipher};
use tokio::io::BufReader;
use tokio::net::TcpStream;

const CURSOR_QUERY: &[u8] = b"\x1b[6n";
const CURSOR_REPORT: &[u8] = b"\x1b[1;1R";
const DRAG_INTERVAL: Duration = Duration::from_millis(50);

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub struct LightClient {
    channel: Channel<Msg>,
    terminal: Emulator,
    _connection: Handle<Trusting>,
}

impl LightClient {
    /// Logs in to a server on loopback as a guest, and asks for `command` at 80x24.
    pub async fn connect(port: u16, login: &str, command: &str) -> Self {
        // OpenSSH's own first choice.
        let preferred =
            Preferred { cipher: (&[cipher::CHACHA20_POLY1305]).into(), ..Preferred::default() };
        let mut config = client::Config::default();
        config.preferred = preferred;
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut connection =
            client::connect_stream(Arc::new(config), BufReader::new(stream), Trusting)
                .await
                .unwrap();
        connection.authenticate_keyboard_interactive_start(login, None).await.unwrap();
        let channel = connection.channel_open_session().await.unwrap();
        let Size { columns, lines } = Size::DEFAULT;
        channel
            .request_pty(false, "xterm-kitty", columns.into(), lines.into(), 0, 0, &[])
            .await
            .unwrap();
        channel.exec(false, command).await.unwrap();
        Self { channel, terminal: Emulator::new(Size::DEFAULT), _connection: connection }
    }

    /// Acts as a whole terminal until it shows `words`.
    pub async fn expect(&mut self, words: &str) {
        while !self.terminal.shows(words) {
            let Some(bytes) = self.receive().await else {
                panic!("no {words} in\n{}", self.terminal.text())
            };
            let replies = self.terminal.take(&bytes);
            self.send(&replies).await;
        }
    }

    pub async fn send(&self, bytes: &[u8]) {
        if !bytes.is_empty() {
            let _ = self.channel.data(bytes).await;
        }
    }

    /// Counts the writes that arrive until the server closes, and meanwhile `drags` to and fro.
    pub async fn run(&mut self, drags: bool, writes: &Cell<usize>) {
        let mut timer = tokio::time::interval(DRAG_INTERVAL);
        let mut columns = (20..60).chain((20..60).rev()).step_by(2).cycle();
        loop {
            tokio::select! {
                received = self.receive() => {
                    let Some(bytes) = received else { return };
                    writes.set(writes.get() + usize::from(!bytes.is_ascii()));
                    let queries = bytes.windows(CURSOR_QUERY.len()).filter(|it| *it == CURSOR_QUERY);
                    self.send(&CURSOR_REPORT.repeat(queries.count())).await;
                }
                _ = timer.tick(), if drags => {
                    self.send(format!("\x1b[<32;{};20M", columns.next().unwrap()).as_bytes()).await;
                }
            }
        }
    }

    async fn receive(&mut self) -> Option<impl std::ops::Deref<Target = [u8]> + use<>> {
        loop {
            if let ChannelMsg::Data { data } = self.channel.wait().await? {
                return Some(data);
            }
        }
    }
}
