//! Counts connections, in all and from each address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::address::ClientAddress;
use crate::sync::lock;

#[derive(Debug)]
pub struct ConnectionLimiter {
    max_total: usize,
    max_per_address: usize,
    connections: Mutex<HashMap<ClientAddress, usize>>,
}

/// One connection's slot, which is freed when this is dropped.
#[derive(Debug)]
pub struct Permit {
    limiter: Arc<ConnectionLimiter>,
    address: ClientAddress,
}

impl ConnectionLimiter {
    pub fn new(max_total: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self { max_total, max_per_address, connections: Mutex::default() })
    }

    /// A permit for a connection from `address`, or the reason for refusing it.
    pub fn acquire(self: &Arc<Self>, address: IpAddr) -> Result<Permit, &'static str> {
        let address = ClientAddress::from(address);
        let mut connections = self.connections();
        if connections.values().sum::<usize>() >= self.max_total {
            return Err("The arcade is full. Try again later.");
        }
        let from_there = connections.entry(address).or_default();
        if *from_there >= self.max_per_address && !address.is_loopback() {
            return Err("There are too many connections from your address.");
        }
        *from_there += 1;
        Ok(Permit { limiter: Arc::clone(self), address })
    }

    fn connections(&self) -> MutexGuard<'_, HashMap<ClientAddress, usize>> {
        lock(&self.connections)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.limiter.connections().retain(|address, count| {
            *count -= usize::from(*address == self.address);
            *count > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_only_so_many_seats_unless_it_is_loopback() {
        let limiter = ConnectionLimiter::new(5, 1);
        let acquire = |address: &str| limiter.acquire(address.parse().unwrap());
        let first = acquire("192.0.2.1").unwrap();
        assert!(acquire("::ffff:192.0.2.1").unwrap_err().contains("your address"));
        let _network = acquire("2001:db8::1").unwrap();
        assert!(acquire("2001:db8::2").is_err());
        let _local = ["127.0.0.1"; 3].map(|address| acquire(address).unwrap());
        assert!(acquire("127.0.0.1").unwrap_err().contains("full"));
        drop(first);
        assert!(acquire("192.0.2.1").is_ok());
    }
}
