//! Counts connections in, and knows them all so that it can send them home.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use actix::Addr;
use dashmap::DashMap;

use super::connection::{Connection, Shutdown};
use super::dialects::Hall;
use crate::limits::{Address, Permit, Quota, Rate};
use crate::metrics::{Counted, DropReason, METRICS};
use crate::net::Services;
use crate::protocol::{Failure, Limited};

pub struct Gate {
    pub services: Arc<Services>,
    pub hall: Arc<Hall>,
    pub http_requests: Rate,
    quota: Arc<Quota>,
    open: DashMap<u64, Addr<Connection>>,
    next_key: AtomicU64,
    stopping: AtomicBool,
}

/// A connection's place in the gate's books, until its socket is closed.
pub struct Registration {
    gate: Arc<Gate>,
    key: u64,
    _permit: Permit,
    _counted: Counted,
}

impl Gate {
    pub fn new(services: Arc<Services>) -> Arc<Self> {
        let limits = &services.config.limits;
        let per_address = limits
            .limit_addresses()
            .then_some(limits.max_connections_per_address);
        let quota = Quota::new(Limited::Connections, limits.max_connections, per_address);
        let (open, next_key, stopping) = Default::default();
        Arc::new(Self {
            http_requests: limits.http_requests(),
            hall: Hall::new(services.clone()),
            services,
            quota,
            open,
            next_key,
            stopping,
        })
    }

    pub fn trusts(&self, peer: IpAddr) -> bool {
        self.services
            .config
            .trusted_proxy
            .iter()
            .any(|network| network.contains(&peer.to_canonical()))
    }

    pub fn admit(&self, address: Option<Address>) -> Result<Permit, Failure> {
        self.quota
            .take(address)
            .inspect_err(|_| METRICS.count_drop(DropReason::Refused))
    }

    pub fn register(
        self: &Arc<Self>,
        connection: Addr<Connection>,
        permit: Permit,
    ) -> Registration {
        let key = self.next_key.fetch_add(1, Ordering::Relaxed);
        self.open.insert(key, connection.clone());
        if self.is_stopping() {
            connection.do_send(Shutdown);
        }
        Registration {
            gate: self.clone(),
            key,
            _permit: permit,
            _counted: Counted::in_gauge(&METRICS.connections),
        }
    }

    pub fn send_everyone_home(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        self.open
            .iter()
            .for_each(|connection| connection.do_send(Shutdown));
    }

    pub fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::SeqCst)
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.gate.open.remove(&self.key);
    }
}
