//! Several nodes on one PostgreSQL database. PostgreSQL decides who owns a table, and NATS
//! carries requests and pushes between a client's node and the owner.

mod channel;
mod inbound;
mod message;
mod nats;
mod outbound;
mod packet;
mod players;
mod reach;
mod recent_frames;
mod returns;
mod router;
mod stamp;
mod upkeep;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use actix::{Addr, AsyncContext, Context};
use async_nats::Subscriber;
use parking_lot::Mutex;

use nats::Nats;
pub use nats::NatsError;
use players::{NatsPlayers, UnstartedPlayers};
use reach::Reach;
use router::{Router, RouterCommand};

use crate::client::Client;
use crate::config::Config;
use crate::lobby::OwnTables;
use crate::players::RemotePlayers;
use crate::protocol::TableId;
use crate::store::{Liveness, NodeId, SharedStore};
use crate::table::{Command, RemoteTables, Tables};

pub struct Cluster {
    store: SharedStore,
    router: Addr<Router>,
    /// `None` on a single server.
    nats: Option<Nats>,
    /// `None` on a single server.
    players: Option<Arc<NatsPlayers>>,
    reach: Arc<Reach>,
    /// As the last try to renew it has shown.
    has_lease: AtomicBool,
    /// By the renewals, so it also shows a database that is frozen.
    lease: Mutex<Liveness>,
    is_stopping: AtomicBool,
}

/// The router needs the tables, and they first need its address.
pub struct UnstartedCluster(
    Arc<Cluster>,
    Context<Router>,
    Option<(Subscriber, UnstartedPlayers)>,
);

impl Cluster {
    pub async fn connect(
        store: SharedStore,
        config: &Config,
    ) -> Result<(Arc<Self>, UnstartedCluster), NatsError> {
        let (nats, incoming) = if config.nats.is_empty() {
            None
        } else {
            Some(Nats::connect(&config.nats, config.nats_creds.as_deref(), store.node).await?)
        }
        .unzip();
        log::info!("this is node {}", store.node);
        let (players, unstarted_players) = nats.clone().map(NatsPlayers::new).unzip();
        let ctx = Context::new();
        let cluster = Self {
            store,
            router: ctx.address(),
            nats,
            players,
            reach: Arc::default(),
            has_lease: true.into(),
            lease: Mutex::default(),
            is_stopping: false.into(),
        };
        let cluster = Arc::new(cluster);
        Ok((
            cluster.clone(),
            UnstartedCluster(cluster, ctx, incoming.zip(unstarted_players)),
        ))
    }

    pub fn remote_players(&self) -> Option<Arc<dyn RemotePlayers>> {
        Some(self.players.clone()?)
    }

    pub fn holds_lease(&self) -> bool {
        self.has_lease.load(Ordering::SeqCst) && !self.lease.lock().is_silent()
    }

    /// Never on a single server.
    pub fn lacks_nats(&self) -> bool {
        let is_down = |nats: &Nats| !nats.is_up() || self.reach.nats.lock().is_silent();
        self.nats.as_ref().is_some_and(is_down)
    }

    /// Frees this node's tables for the others, once their moves in progress are stored.
    pub async fn hand_over(&self, tables: &Tables) {
        self.is_stopping.store(true, Ordering::SeqCst);
        tables.evict_all().await;
        if let Err(error) = self.store.end_lease().await {
            log::warn!("this node's tables are free only when its lease runs out: {error}");
        }
        let _ = self.router.send(RouterCommand::Close).await;
        if let Some(nats) = &self.nats {
            nats.flush().await;
        }
    }
}

impl RemoteTables for Cluster {
    fn takes_tables(&self) -> bool {
        self.has_lease.load(Ordering::SeqCst) && !self.is_stopping.load(Ordering::SeqCst)
    }

    fn last_outage(&self) -> Option<Instant> {
        let of_nats =
            |nats: &Nats| Some(nats.last_outage()).max(self.reach.nats.lock().last_outage());
        let of_lease = match self.has_lease.load(Ordering::SeqCst) {
            true => self.lease.lock().last_outage(),
            false => Some(Instant::now()),
        };
        self.nats.as_ref().and_then(of_nats).max(of_lease)
    }

    fn needed_to_play_at(&self, table: TableId) -> Vec<Liveness> {
        let mut needed = self.reach.of_nodes_at(table);
        needed.push(*self.lease.lock());
        needed.extend(self.nats.as_ref().map(|_| *self.reach.nats.lock()));
        needed
    }

    fn forward(&self, owner: NodeId, table: TableId, command: Command) {
        self.router.do_send(match command {
            Command::Disconnect(client) => RouterCommand::Leave(table, client),
            command => RouterCommand::Forward {
                owner,
                table,
                command,
            },
        });
    }

    fn leave(&self, table: TableId, client: Client) {
        self.router.do_send(RouterCommand::Leave(table, client));
    }

    fn reattach(&self, table: TableId, client: Client) {
        self.router.do_send(RouterCommand::Reattach(table, client));
    }
}

impl UnstartedCluster {
    pub fn start(self, own_tables: &OwnTables) {
        let tables = &own_tables.tables;
        let Self(cluster, mut ctx, incoming) = self;
        if let Some((incoming, players)) = incoming {
            players.start(&own_tables.players, tables);
            ctx.add_stream(incoming);
        }
        let (nats, reach) = (cluster.nats.clone(), cluster.reach.clone());
        ctx.run(Router::new(tables.clone(), nats, reach));
        upkeep::start(&cluster, own_tables);
    }
}
