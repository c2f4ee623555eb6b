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
use crate::protocol::TableId;
use crate::store::{Lease, NodeId, SharedStore};
use crate::table::Tables;
use crate::table::{Command, RemoteTables};

const LEASE_INTERVAL: Duration = Duration::from_secs(1);
const ADOPTION_INTERVAL: Duration = Duration::from_millis(500);

pub struct Cluster {
    pub store: SharedStore,
    exchange: Addr<Exchange>,
    post: Option<Post>,
    has_lease: AtomicBool,
    leaving: AtomicBool,
}

/// The half of a cluster that can start only once the tables exist.
pub struct Unstarted(Arc<Cluster>, Context<Exchange>, Option<Subscriber>);

impl Cluster {
    pub async fn connect(
        store: SharedStore,
        nats: &[String],
    ) -> Result<(Arc<Self>, Unstarted), PostError> {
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
        let cluster = Arc::new(cluster);
        Ok((cluster.clone(), Unstarted(cluster, ctx, incoming)))
    }

    /// Frees this node's tables for the others, once their moves in progress are stored.
    pub async fn hand_over(&self, tables: &Tables) {
        self.leaving.store(true, Ordering::SeqCst);
        tables.evict_all().await;
        if let Err(error) = self.store.resign().await {
            log::warn!("this node's tables are free only when its lease runs out: {error}");
        }
        let _ = self.exchange.send(Dispatch::Close).await;
        if let Some(post) = &self.post {
            post.flush().await;
        }
    }
}

impl RemoteTables for Cluster {
    fn takes_tables(&self) -> bool {
        self.has_lease.load(Ordering::SeqCst) && !self.leaving.load(Ordering::SeqCst)
    }

    fn last_outage(&self) -> Option<Instant> {
        self.post.as_ref().map(Post::last_outage)
    }

    fn forward(&self, owner: NodeId, table: TableId, command: Command) {
        self.exchange.do_send(match command {
            Command::Disconnect(client) => Dispatch::Leave(table, client),
            command => Dispatch::Forward {
                owner,
                table,
                command,
            },
        });
    }

    fn leave(&self, table: TableId, client: Client) {
        self.exchange.do_send(Dispatch::Leave(table, client));
    }

    fn reattach(&self, table: TableId, client: Client) {
        self.exchange.do_send(Dispatch::Stray(table, client));
    }
}

impl Unstarted {
    pub fn start(self, tables: &Arc<Tables>) {
        let Self(cluster, mut ctx, incoming) = self;
        if let Some(incoming) = incoming {
            ctx.add_stream(incoming);
        }
        ctx.run(Exchange::new(tables.clone(), cluster.post.clone()));
        actix::spawn(keep_lease(cluster.clone(), tables.clone()));
        actix::spawn(adopt_orphans(cluster, tables.clone()));
    }
}

async fn keep_lease(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    while !cluster.leaving.load(Ordering::SeqCst) {
        let lease = cluster.store.keep_lease().await;
        let was_held = cluster
            .has_lease
            .swap(matches!(lease, Ok(Lease::Renewed)), Ordering::SeqCst);
        match lease {
            Ok(Lease::StartedAfresh) => {
                log::warn!("this node's lease was lost, so its tables are loaded anew");
                tables.evict_all().await;
                cluster.has_lease.store(true, Ordering::SeqCst);
            }
            Err(error) if was_held => log::error!("this node's lease cannot be renewed: {error}"),
            Ok(Lease::Renewed) | Err(_) => {}
        }
        tokio::time::sleep(LEASE_INTERVAL).await;
    }
}

/// Games go on, bots and clocks included, also where no client asks for them.
async fn adopt_orphans(cluster: Arc<Cluster>, tables: Arc<Tables>) {
    loop {
        if cluster.takes_tables() {
            tables
                .load_all(cluster.store.orphans().await.unwrap_or_default())
                .await;
        }
        tokio::time::sleep(ADOPTION_INTERVAL).await;
    }
}
