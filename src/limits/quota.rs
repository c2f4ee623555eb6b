//! Caps on how many of something exist at once, and on how fast one address may ask.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::limits::Pacer;
use crate::protocol::{ErrorReason, Failure, Limited};

/// Who a per-address limit is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    /// One IPv6 customer has a whole /64 to pick addresses from.
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

pub struct Quota {
    what: Limited,
    in_all: usize,
    per_address: Option<usize>,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    in_all: usize,
    by_address: HashMap<Address, usize>,
}

/// One unit of a quota, given back when it is dropped.
pub struct Permit {
    quota: Arc<Quota>,
    address: Option<Address>,
}

impl Quota {
    pub fn new(what: Limited, in_all: usize, per_address: Option<usize>) -> Arc<Self> {
        Arc::new(Self {
            what,
            in_all,
            per_address,
            used: Mutex::default(),
        })
    }

    pub fn take(self: &Arc<Self>, address: Option<Address>) -> Result<Permit, Failure> {
        let Self { what, in_all, .. } = **self;
        let mut used = self.used.lock();
        if used.in_all >= in_all {
            return Err(ErrorReason::ServerLimit {
                of: what,
                limit: in_all,
            }
            .into());
        }
        let limited = address.zip(self.per_address);
        if let Some((address, most)) = limited {
            if used.by_address.get(&address).copied().unwrap_or(0) >= most {
                return Err(ErrorReason::AddressLimit {
                    of: what,
                    limit: most,
                }
                .into());
            }
            *used.by_address.entry(address).or_default() += 1;
        }
        used.in_all += 1;
        Ok(Permit {
            quota: self.clone(),
            address: limited.map(|(address, _)| address),
        })
    }

    /// For what exists already, and so cannot be refused.
    pub fn take_regardless(self: &Arc<Self>) -> Permit {
        self.used.lock().in_all += 1;
        Permit {
            quota: self.clone(),
            address: None,
        }
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut used = self.quota.used.lock();
        used.in_all -= 1;
        if let Some(address) = self.address
            && let Entry::Occupied(mut count) = used.by_address.entry(address)
        {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

/// How often each address may do something.
pub struct Rate {
    what: Limited,
    /// Zero lifts the limit.
    per_minute: u32,
    burst: u32,
    spenders: Mutex<HashMap<Address, Pacer>>,
}

impl Rate {
    pub fn new(what: Limited, per_minute: u32, burst: u32) -> Self {
        Self {
            what,
            per_minute,
            burst,
            spenders: Mutex::default(),
        }
    }

    pub fn spend(&self, address: Address) -> Result<(), Failure> {
        let Self {
            what,
            per_minute,
            burst,
            ..
        } = *self;
        if per_minute == 0 {
            return Ok(());
        }
        let mut spenders = self.spenders.lock();
        // The map grows only if it is full of addresses that are still in debt.
        if spenders.len() == spenders.capacity() {
            let now = Instant::now();
            spenders.retain(|_, pacer| !pacer.is_paid_off(now));
            let in_debt = spenders.len();
            spenders.reserve(in_debt);
        }
        let pacer = spenders
            .entry(address)
            .or_insert_with(|| Pacer::per(Duration::from_secs(60), per_minute, burst));
        // Read after the pacer is made, or a new one would seem to be in debt.
        let now = Instant::now();
        if pacer.wait(now).is_some() {
            return Err(ErrorReason::AddressRate {
                of: what,
                per_minute,
            }
            .into());
        }
        pacer.spend(1.0, now);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Address {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_ipv6_network_and_a_mapped_ipv4_address_each_count_as_one() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    #[test]
    fn a_rate_forgets_addresses_that_owe_nothing() {
        // At this rate a debt is paid off within nanoseconds.
        let rate = Rate::new(Limited::HttpRequests, u32::MAX, 1_000);
        for number in 0..10_000_u32 {
            let address = IpAddr::from(number.to_be_bytes());
            rate.spend(address.into()).unwrap();
        }
        assert!(rate.spenders.lock().capacity() < 5_000);
    }
}
