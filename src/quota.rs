//! Caps on how many of something exist at once, in all and per address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::protocol::{Code, Failure};

/// Who a per-address limit is held against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// In the plural, for error messages.
    what: &'static str,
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
    pub fn new(what: &'static str, in_all: usize, per_address: Option<usize>) -> Arc<Self> {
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
            let message = format!("the server is at its limit of {in_all} {what}: try again later");
            return Err(Failure::unavailable(message));
        }
        let limited = address.zip(self.per_address);
        if let Some((address, most)) = limited {
            if used.by_address.get(&address).copied().unwrap_or(0) >= most {
                let message =
                    format!("your address is at its limit of {most} {what}: close one first");
                return Err(Failure::new(Code::RateLimited, message));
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
