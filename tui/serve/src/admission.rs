//! Counts connections, in all and from each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// One customer has a whole IPv6 network of this many bits to take addresses from.
const HOST_BITS: u32 = 64;

#[derive(Debug)]
pub struct Admission {
    max_in_all: usize,
    max_per_address: usize,
    present: Mutex<HashMap<IpAddr, usize>>,
}

/// A connection's place, which is free again when this is dropped.
#[derive(Debug)]
pub struct Seat {
    admission: Arc<Admission>,
    address: IpAddr,
}

impl Admission {
    pub fn new(max_in_all: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self { max_in_all, max_per_address, present: Mutex::default() })
    }

    /// A seat for a connection from `address`, or why there is none.
    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Seat, &'static str> {
        let address = match address.to_canonical() {
            IpAddr::V6(v6) if !v6.is_loopback() => {
                Ipv6Addr::from_bits(v6.to_bits() >> HOST_BITS << HOST_BITS).into()
            }
            other => other,
        };
        let mut present = self.present();
        if present.values().sum::<usize>() >= self.max_in_all {
            return Err("The arcade is full. Try again later.");
        }
        let from_there = present.entry(address).or_default();
        if *from_there >= self.max_per_address && !address.is_loopback() {
            return Err("There are too many connections from your address.");
        }
        *from_there += 1;
        Ok(Seat { admission: Arc::clone(self), address })
    }

    fn present(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.present.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.admission.present().retain(|address, count| {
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
        let admission = Admission::new(5, 1);
        let admit = |address: &str| admission.admit(address.parse().unwrap());
        let first = admit("192.0.2.1").unwrap();
        assert!(admit("::ffff:192.0.2.1").unwrap_err().contains("your address"));
        let _network = admit("2001:db8::1").unwrap();
        assert!(admit("2001:db8::2").is_err());
        let _local = ["127.0.0.1"; 3].map(|address| admit(address).unwrap());
        assert!(admit("127.0.0.1").unwrap_err().contains("full"));
        drop(first);
        assert!(admit("192.0.2.1").is_ok());
    }
}
