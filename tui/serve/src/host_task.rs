//! Runs a player's host on the blocking pool, so that no disk can delay a frame.

use dotcade_core::host::Host;
use dotcade_core::shell::{Reply, Request, RequestHandler};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::{Instant, sleep_until};

pub enum HostTask {
    Idle {
        host: Box<Host>,
        since: Instant,
    },
    Busy(JoinHandle<(Box<Host>, Vec<Reply>)>),
    /// It has finished, or panicked.
    Closed,
}

impl HostTask {
    pub fn new(host: Host) -> Self {
        Self::Idle { host: Box::new(host), since: Instant::now() }
    }

    /// The host, unless it is at work.
    pub fn idle_host(&self) -> Option<&Host> {
        match self {
            Self::Idle { host, .. } => Some(host),
            Self::Busy(_) | Self::Closed => None,
        }
    }

    /// Starts on `requests`. It must be [idle](Self::idle_host).
    pub fn start(&mut self, requests: Vec<Request>) {
        if let Self::Idle { mut host, .. } = std::mem::replace(self, Self::Closed) {
            *self = Self::Busy(spawn_blocking(move || {
                let replies = host.handle(requests);
                (host, replies)
            }));
        }
    }

    /// Waits for the next replies, retrying any failed write meanwhile. Returns `None` if the host
    /// has panicked. It is cancel safe.
    pub async fn replies(&mut self) -> Option<Vec<Reply>> {
        if let Self::Idle { host, since } = self {
            if !host.has_unsaved() {
                std::future::pending::<()>().await;
            }
            sleep_until(*since + Host::RETRY_INTERVAL).await;
            self.start(Vec::new());
        }
        let Self::Busy(job) = self else { return None };
        let Ok((host, replies)) = job.await else {
            *self = Self::Closed;
            return None;
        };
        *self = Self::Idle { host, since: Instant::now() };
        Some(replies)
    }
}
