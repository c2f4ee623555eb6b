//! Several nodes on one PostgreSQL database. PostgreSQL decides who owns a table, and NATS
//! carries requests and pushes between a client's node and the owner.

mod channel;
mod exchange;
mod guests;
mod letter;
mod post;
mod visits;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use actix::{Addr, AsyncContext, Context};
use async_nats::Subscriber;

use exchange::{Dispatch, Exchange};
use post::Post;
pub use post::PostError;

use crate::client::Client;
use crate::hub::Hub;
use crate::protocol::TableId;
use crate::store::{Lease, NodeId, Shared};
use crate::table::Command;

const LEASE_INTERVAL: Duration = Duration::from_secs(1);
const ADOPTION_INTERVAL: Duration = Duration::from_millis(500);

pub struct Cluster {
    pub store: Shared,
    exchange: Addr<Exchange>,
    post: Option<Post>,
    has_lease: AtomicBool,
    leaving: AtomicBool,
}

/// The half of a cluster that can start only once the hub exists.
pub struct Unstarted(Context<Exchange>, Option<Subscriber>);

impl Cluster {
    pub async fn connect(store: Shared, nats: &[String]) -> Result<(Self, Unstarted), PostError> {
        let (post, incoming) = if nats.is_empty() {
            None
        } else {
            Some(Post::connect(nats, store.node).await?)
        }
        .unzip();
        log::info!("this is node {}", store.node);
        let ctx = Context::new();
        let cluster = Self {
            store,
            exchange: ctx.address(),
            post,
            has_lease: true.into(),
            leaving: false.into(),
        };
        Ok((cluster, Unstarted(ctx, incoming)))
    }

    /// Whether this node may take tables into its memory.
    pub fn takes_tables(&self) -> bool {
        self.has_lease.load(Ordering::SeqCst) && !self.leaving.load(Ordering::SeqCst)
    }

    pub fn last_outage(&self) -> Option<Instant> {
        self.post.as_ref().map(Post::last_outage)
    }

    pub fn forward(&self, owner: NodeId, table: TableId, command: Command) {
        self.exchange.do_send(match command {
            Command::Disconnect(client) => Dispatch::Leave(table, client),
            command => Dispatch::Forward {
                owner,
                table,
                command,
            },
        });
    }

    /// For a client that goes from a table whose owner is not known just now.
    pub fn leave(&self, table: TableId, client: Client) {
        self.exchange.do_send(Dispatch::Leave(table, client));
    }

    /// Frees this node's tables for the others, once their moves in progress are stored.
    pub async fn hand_over(&self, hub: &Hub) {
        self.leaving.store(true, Ordering::SeqCst);
        hub.directory.evict_all().await;
        if let Err(fault) = self.store.resign().await {
            log::warn!("this node's tables are free only when its lease runs out: {fault}");
        }
        let _ = self.exchange.send(Dispatch::Close).await;
        if let Some(post) = &self.post {
            post.flush().await;
        }
    }
}

impl Unstarted {
    pub fn start(self, hub: &Arc<Hub>) {
        let (Self(mut ctx, incoming), Some(cluster)) = (self, &hub.cluster) else {
            return;
        };
        if let Some(incoming) = incoming {
            ctx.add_stream(incoming);
        }
        ctx.run(Exchange::new(hub.clone(), cluster.post.clone()));
        actix::spawn(keep_lease(hub.clone()));
        actix::spawn(adopt_orphans(hub.clone()));
    }
}

impl Hub {
    /// Finds a table again, wherever it now is, for a client that was at it.
    pub fn bring_back(&self, table: TableId, client: Client) {
        if let Some(cluster) = &self.cluster {
            cluster.exchange.do_send(Dispatch::Stray(table, client));
        }
    }
}

async fn keep_lease(hub: Arc<Hub>) {
    while let Some(cluster) = hub
        .cluster
        .as_ref()
        .filter(|cluster| !cluster.leaving.load(Ordering::SeqCst))
    {
        let lease = cluster.store.keep_lease().await;
        let was_held = cluster
            .has_lease
            .swap(matches!(lease, Ok(Lease::Renewed)), Ordering::SeqCst);
        match lease {
            Ok(Lease::StartedAfresh) => {
                log::warn!("this node's lease was lost, so its tables are loaded anew");
                hub.directory.evict_all().await;
                cluster.has_lease.store(true, Ordering::SeqCst);
            }
            Err(fault) if was_held => log::error!("this node's lease cannot be renewed: {fault}"),
            Ok(Lease::Renewed) | Err(_) => {}
        }
        tokio::time::sleep(LEASE_INTERVAL).await;
    }
}

/// Games go on, bots and clocks included, also where no client asks for them.
async fn adopt_orphans(hub: Arc<Hub>) {
    while let Some(cluster) = &hub.cluster {
        if cluster.takes_tables() {
            for table in cluster.store.orphans().await.unwrap_or_default() {
                hub.directory.forget_elsewhere(table);
                hub.send_to_table(table, Command::Load);
            }
            hub.directory.loaded().await;
        }
        tokio::time::sleep(ADOPTION_INTERVAL).await;
    }
}
