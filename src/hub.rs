//! The handles that every actor shares.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use actix::{Arbiter, ArbiterHandle};

use crate::admin;
use crate::bot::Thinkers;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::lobby::{Lobby, expire_sleeping_tables};
use crate::quota::{Quota, Rate};
use crate::store::Store;
use crate::table::Directory;

pub struct Hub {
    pub config: Config,
    pub store: Store,
    /// Set when the store is PostgreSQL.
    pub cluster: Option<Cluster>,
    pub lobby: Lobby,
    pub directory: Directory,
    pub table_quota: Arc<Quota>,
    pub new_players: Rate,
    pub thinkers: Thinkers,
    /// One for each core. Tables and connections share them.
    pub arbiters: Vec<ArbiterHandle>,
    tables_placed: AtomicUsize,
}

impl Hub {
    /// Starts the arbiters and the thinking pool, and the lobby on this thread.
    pub fn start(
        config: Config,
        store: Store,
        cluster: Option<Cluster>,
    ) -> std::io::Result<Arc<Self>> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let arbiters = (0..cores).map(|_| Arbiter::new().handle()).collect();
        let limits = &config.limits;
        let per_address = limits
            .limit_addresses()
            .then_some(limits.max_tables_per_address);
        let (lobby, open_lobby) = Lobby::prepare(store.shared.clone());
        let hub = Arc::new(Self {
            store,
            cluster,
            lobby,
            directory: Directory::default(),
            table_quota: Quota::new("tables", limits.max_tables, per_address),
            new_players: limits.new_players(),
            thinkers: Thinkers::start(cores, Duration::from_millis(config.think_ms.into()))?,
            arbiters,
            tables_placed: AtomicUsize::new(0),
            config,
        });
        open_lobby(hub.clone());
        actix::spawn(expire_sleeping_tables(hub.clone()));
        actix::spawn(hub.store.clone().probe_during_outages());
        if let Some(keep) = hub.config.times.keep_records {
            actix::spawn(admin::prune_regularly(hub.store.clone(), keep));
        }
        Ok(hub)
    }

    /// When players were last kept from moving by a fault on this side, which may be now.
    pub fn last_outage(&self) -> Option<Instant> {
        let of_the_cluster = self.cluster.as_ref().and_then(Cluster::last_outage);
        self.store.last_outage().max(of_the_cluster)
    }

    pub fn arbiter_for_a_table(&self) -> &ArbiterHandle {
        &self.arbiters[self.tables_placed.fetch_add(1, Ordering::Relaxed) % self.arbiters.len()]
    }
}
