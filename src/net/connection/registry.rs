//! Caps the number of connections, and lists the open ones so that they can be shut down.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use dashmap::DashMap;

use crate::client::{Delivery, Mailbox};
use crate::config::Limits;
use crate::limits::{Address, Permit, Quota};
use crate::metrics::{Counted, DropReason, METRICS};
use crate::protocol::{Failure, Limited};

pub struct ConnectionRegistry {
    quota: Arc<Quota>,
    open: DashMap<u64, Mailbox>,
    next_key: AtomicU64,
    stopping: AtomicBool,
}

/// Keeps a connection listed and counted until its socket is closed.
pub(super) struct Registration {
    registry: Arc<ConnectionRegistry>,
    key: u64,
    _permit: Permit,
    _counted: Counted,
}

impl ConnectionRegistry {
    pub fn new(limits: &Limits) -> Arc<Self> {
        let per_address = limits
            .limit_addresses()
            .then_some(limits.max_connections_per_address);
        let quota = Quota::new(Limited::Connections, limits.max_connections, per_address);
        let (open, next_key, stopping) = Default::default();
        Arc::new(Self {
            quota,
            open,
            next_key,
            stopping,
        })
    }

    pub fn admit(&self, address: Option<Address>) -> Result<Permit, Failure> {
        self.quota
            .take(address)
            .inspect_err(|_| METRICS.count_drop(DropReason::Refused))
    }

    pub(super) fn register(self: &Arc<Self>, connection: Mailbox, permit: Permit) -> Registration {
        let key = self.next_key.fetch_add(1, Ordering::Relaxed);
        self.open.insert(key, connection);
        Registration {
            registry: self.clone(),
            key,
            _permit: permit,
            _counted: Counted::in_gauge(&METRICS.connections),
        }
    }

    /// Wakes each connection, which then sees that the server is stopping.
    pub fn shut_down_all(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        self.open
            .iter()
            .for_each(|connection| connection.send(Delivery::default()));
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }
}

impl Registration {
    pub fn server_is_stopping(&self) -> bool {
        self.registry.is_stopping()
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.registry.open.remove(&self.key);
    }
}
