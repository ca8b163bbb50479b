//! A link that delays, throttles and stalls, in virtual time or between two sockets.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use dotcade_core::rng::Rng;

/// How a link behaves, alike in both directions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// The time there and back, for no bytes at all.
    pub round_trip: Duration,
    /// The most that is added to that at random, half of it each way. Bytes keep their order.
    pub jitter: Duration,
    /// Its speed, at ten bits to a byte, if that is limited.
    pub bits_per_second: Option<u32>,
    /// The bytes that are added to each write, as SSH would.
    pub overhead_bytes: u32,
    /// Whether nothing arrives for now.
    pub stalled: bool,
}

/// The bytes on their way in one direction.
pub(crate) struct Wire {
    bytes: VecDeque<(Duration, u8)>,
    busy_until: Duration,
    rng: Rng,
}

impl Default for Wire {
    fn default() -> Self {
        Self { bytes: VecDeque::new(), busy_until: Duration::ZERO, rng: Rng::for_cosmetics(1) }
    }
}

impl Wire {
    pub fn send(&mut self, link: Link, now: Duration, bytes: &[u8]) {
        let byte_time =
            link.bits_per_second.map_or(Duration::ZERO, |bits| Duration::from_secs(10) / bits);
        if bytes.is_empty() {
            return;
        }
        self.busy_until = self.busy_until.max(now) + byte_time * link.overhead_bytes;
        let delay = (link.round_trip + link.jitter.mul_f32(self.rng.between(0.0..1.0))) / 2;
        for &byte in bytes {
            self.busy_until = self.busy_until.max(now) + byte_time;
            self.bytes.push_back((self.busy_until + delay, byte));
        }
    }

    pub fn arrivals(&mut self, link: Link, now: Duration) -> Vec<u8> {
        let due = self.bytes.iter().take_while(|(at, _)| !link.stalled && *at <= now).count();
        self.bytes.drain(..due).map(|(_, byte)| byte).collect()
    }

    /// When all that has been sent will have arrived.
    pub fn clear_at(&self) -> Option<Duration> {
        self.bytes.back().map(|&(at, _)| at)
    }
}

/// Carries one connection on loopback to another port there, over a [`Link`].
pub struct Relay {
    /// The port to connect to.
    pub port: u16,
    link: Arc<Mutex<Link>>,
}

impl Relay {
    /// Starts a relay to `target_port`, over a perfect link.
    pub fn to(target_port: u16) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), link: Arc::default() };
        let link = Arc::downgrade(&relay.link);
        std::thread::spawn(move || {
            let near = listener.accept().unwrap().0;
            let sockets = [near, TcpStream::connect((Ipv4Addr::LOCALHOST, target_port)).unwrap()];
            for socket in &sockets {
                socket.set_nodelay(true).unwrap();
            }
            let (start, mut wires) = (Instant::now(), [Wire::default(), Wire::default()]);
            while let Some(link) = link.upgrade().map(|link| *link.lock().unwrap()) {
                let mut open = |from: usize| {
                    carry(&sockets[from], &sockets[1 - from], &mut wires[from], link, start)
                };
                if !(open(0) && open(1)) {
                    break;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        });
        relay
    }

    /// Changes how the link behaves.
    pub fn set(&self, link: Link) {
        *self.link.lock().unwrap() = link;
    }
}

/// Forwards the bytes that are due. Returns whether the connection is still open.
fn carry(
    mut from: &TcpStream,
    mut to: &TcpStream,
    wire: &mut Wire,
    link: Link,
    start: Instant,
) -> bool {
    let mut buffer = [0; 16 * 1024];
    from.set_nonblocking(true).unwrap();
    let read = from.read(&mut buffer);
    from.set_nonblocking(false).unwrap();
    let open = match read {
        Ok(count) => {
            wire.send(link, start.elapsed(), &buffer[..count]);
            count > 0
        }
        Err(error) => error.kind() == ErrorKind::WouldBlock,
    };
    to.write_all(&wire.arrivals(link, start.elapsed())).is_ok()
        && (open || wire.clear_at().is_some())
}
