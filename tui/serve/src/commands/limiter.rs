//! Limits how many commands run, in all and from each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, SemaphorePermit};

use crate::address::ClientAddress;
use crate::sync::lock;

const WINDOW: Duration = Duration::from_secs(60);
/// Each holds its whole output until the client has taken it.
const MAX_RUNNING: usize = 32;
const TOO_OFTEN: &str = "There are too many commands from your address. Try again in a minute.";
const BUSY: &str = "The arcade is answering too many commands. Try again later.";

pub struct CommandLimiter {
    max_per_window: usize,
    /// When each address's window began, and its commands since.
    windows: Mutex<HashMap<ClientAddress, (Instant, usize)>>,
    running: Semaphore,
    /// Commands read and parse files one at a time, which leaves the other cores to the games.
    pub(super) turn: Arc<tokio::sync::Mutex<()>>,
}

impl CommandLimiter {
    pub fn new(max_per_minute: usize) -> Self {
        Self {
            max_per_window: max_per_minute,
            windows: Mutex::default(),
            running: Semaphore::new(MAX_RUNNING),
            turn: Arc::default(),
        }
    }

    /// A permit for one command from `address`, or the reason for refusing it.
    pub(super) fn acquire(
        &self,
        address: ClientAddress,
        now: Instant,
    ) -> Result<SemaphorePermit<'_>, &'static str> {
        let mut windows = lock(&self.windows);
        windows.retain(|_, (start, _)| now < *start + WINDOW);
        let (_, count) = windows.entry(address).or_insert((now, 0));
        if *count >= self.max_per_window {
            return Err(TOO_OFTEN);
        }
        let permit = self.running.try_acquire().map_err(|_| BUSY)?;
        *count += 1;
        Ok(permit)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn an_address_has_so_many_commands_a_minute_and_only_so_many_run_at_once() {
        let (limiter, now) = (CommandLimiter::new(1), Instant::now());
        let acquire = |host: u8, now| limiter.acquire(IpAddr::from([192, 0, 2, host]).into(), now);
        let running: Vec<_> = (0..).take(MAX_RUNNING).map(|it| acquire(it, now).unwrap()).collect();
        assert_eq!(acquire(200, now).err(), Some(BUSY));
        drop(running);
        assert!(acquire(200, now).is_ok());
        assert_eq!(acquire(0, now).err(), Some(TOO_OFTEN));
        assert!(acquire(0, now + WINDOW).is_ok());
    }
}
