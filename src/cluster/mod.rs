//! Several nodes on one PostgreSQL database. PostgreSQL decides who owns a table, and NATS
//! carries requests and pushes between a client's node and the owner.

mod channel;
mod inbound;
mod message;
mod nats;
mod outbound;
mod packet;
mod players;
mod recent_frames;
mod router;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use actix::{Addr, AsyncContext, Context};
use async_nats::Subscriber;

use nats::Nats;
pub use nats::NatsError;
use players::{NatsPlayers, UnstartedPlayers};
use router::{Router, RouterCommand};

use crate::client::Client;
use crate::lobby::OwnTables;
use crate::players::RemotePlayers;
use crate::protocol::TableId;
use crate::store::{Lease, NodeId, SharedStore};
use crate::table::{Command, RemoteTables, Tables};

const LEASE_INTERVAL: Duration = Duration::from_secs(1);
const UNOWNED_TABLES_INTERVAL: Duration = Duration::from_millis(500);

pub struct Cluster {
    store: SharedStore,
    router: Addr<Router>,
    /// `None` on a single server.
    nats: Option<Nats>,
    /// `None` on a single server.
    players: Option<Arc<NatsPlayers>>,
    has_lease: AtomicBool,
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
        nats_urls: &[String],
    ) -> Result<(Arc<Self>, UnstartedCluster), NatsError> {
        let (nats, incoming) = if nats_urls.is_empty() {
            None
        } else {
            Some(Nats::connect(nats_urls, store.node).await?)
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
            has_lease: true.into(),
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
        self.nats.as_ref().map(Nats::last_outage)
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
            players.start(own_tables.clone());
            ctx.add_stream(incoming);
        }
        ctx.run(Router::new(tables.clone(), cluster.nats.clone()));
        actix::spawn(renew_lease_regularly(cluster.clone(), tables.clone()));
        actix::spawn(load_unowned_tables(cluster, tables.clone()));
    }
}

async fn renew_lease_regularly(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    while !cluster.is_stopping.load(Ordering::SeqCst) {
        let lease = cluster.store.renew_lease().await;
        let was_held = cluster
            .has_lease
            .swap(matches!(lease, Ok(Lease::Renewed)), Ordering::SeqCst);
        match lease {
            Ok(Lease::Replaced) => {
                log::warn!("this node's lease was lost, so its tables are reloaded");
                tables.evict_all().await;
                cluster.has_lease.store(true, Ordering::SeqCst);
            }
            Err(error) if was_held => log::error!("this node's lease cannot be renewed: {error}"),
            Ok(Lease::Renewed) | Err(_) => {}
        }
        tokio::time::sleep(LEASE_INTERVAL).await;
    }
}

/// Bots and clocks must go on also at a table that no client asks for.
async fn load_unowned_tables(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        if cluster.takes_tables() {
            tables
                .load_all(cluster.store.unowned_tables().await.unwrap_or_default())
                .await;
        }
        tokio::time::sleep(UNOWNED_TABLES_INTERVAL).await;
    }
}
