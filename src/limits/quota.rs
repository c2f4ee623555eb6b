//! Caps on how many of something exist at once, in all and for each address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Address;
use crate::protocol::{ErrorReason, Failure, Limited};

pub struct Quota {
    what: Limited,
    total: usize,
    per_address: Option<usize>,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    total: usize,
    by_address: HashMap<Address, usize>,
}

/// One unit of a quota, given back when it is dropped.
pub struct Permit {
    quota: Arc<Quota>,
    address: Option<Address>,
}

impl Quota {
    pub fn new(what: Limited, total: usize, per_address: Option<usize>) -> Arc<Self> {
        Arc::new(Self {
            what,
            total,
            per_address,
            used: Mutex::default(),
        })
    }

    pub fn take(self: &Arc<Self>, address: Option<Address>) -> Result<Permit, Failure> {
        self.take_within(address, self.per_address)
    }

    /// For a client that comes back to something of its own, which others at its address must not
    /// be able to prevent just by using up the cap.
    pub fn take_back(self: &Arc<Self>, address: Address) -> Result<Permit, Failure> {
        let twice = self.per_address.map(|limit| limit.saturating_mul(2));
        self.take_within(Some(address), twice)
    }

    pub fn is_exceeded(&self) -> bool {
        self.used.lock().total > self.total
    }

    fn take_within(
        self: &Arc<Self>,
        address: Option<Address>,
        per_address: Option<usize>,
    ) -> Result<Permit, Failure> {
        let Self { what, total, .. } = **self;
        let mut used = self.used.lock();
        if used.total >= total {
            return Err(ErrorReason::ServerLimit {
                of: what,
                limit: total,
            }
            .into());
        }
        let limited = address.zip(per_address);
        if let Some((address, limit)) = limited {
            if used.by_address.get(&address).copied().unwrap_or(0) >= limit {
                return Err(ErrorReason::AddressLimit { of: what, limit }.into());
            }
            *used.by_address.entry(address).or_default() += 1;
        }
        used.total += 1;
        Ok(Permit {
            quota: self.clone(),
            address: limited.map(|(address, _)| address),
        })
    }

    /// For what exists already, and so cannot be refused.
    pub fn take_regardless(self: &Arc<Self>) -> Permit {
        self.used.lock().total += 1;
        Permit {
            quota: self.clone(),
            address: None,
        }
    }
}

impl Permit {
    /// The address that it counts against, if addresses are limited.
    pub fn address(&self) -> Option<Address> {
        self.address
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut used = self.quota.used.lock();
        used.total -= 1;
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
