//! What only a store that nodes share can do: leases, the list of all tables, and tickets.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use parking_lot::Mutex;

use super::NodeId;
use super::connect::Connector;
use super::connection::Postgres;
use super::leases::{self, Lease};
use super::listing;
use super::tickets::{self, ClosedTicket, NodeTickets, QueuedTicket, TicketChanges};
use crate::protocol::{TableId, TableInfo};
use crate::store::ListQuery;
use crate::store::{StoreFuture, StoreResult};

#[derive(Clone)]
pub struct SharedStore {
    pub node: NodeId,
    connector: Arc<Connector>,
    /// The writer sets it when it cannot tell whether a commit took effect. The node then takes
    /// a new lease, and so reloads its tables.
    outcome_unknown: Arc<AtomicBool>,
    /// The `leases::SERVER` at the last renewal.
    server: Arc<Mutex<Option<i64>>>,
    /// The lease has its own connection, so that a backlog of other work cannot let it run out.
    lease: ConnectionThread,
    lobby: ConnectionThread,
}

impl SharedStore {
    pub(super) fn start(
        node: NodeId,
        outcome_unknown: Arc<AtomicBool>,
        lease: Postgres,
        lobby: Postgres,
    ) -> std::io::Result<Self> {
        Ok(Self {
            node,
            connector: lease.connector(),
            outcome_unknown,
            server: Arc::default(),
            lease: ConnectionThread::start("store-lease", lease)?,
            lobby: ConnectionThread::start("store-lobby", lobby)?,
        })
    }

    pub fn renew_lease(&self) -> StoreFuture<Lease> {
        let (node, outcome_unknown) = (self.node, self.outcome_unknown.clone());
        let server = self.server.clone();
        self.lease.run(move |db| {
            let mut server = server.lock();
            if !outcome_unknown.swap(false, Ordering::SeqCst)
                && let Some(renewed_at) = leases::renew(db, node)?
                && *server.get_or_insert(renewed_at) == renewed_at
            {
                return Ok(Lease::Renewed);
            }
            *server = leases::register(db, node)
                .and_then(|()| leases::renew(db, node))
                .inspect_err(|_| outcome_unknown.store(true, Ordering::SeqCst))?;
            Ok(Lease::Replaced)
        })
    }

    pub fn live_nodes(&self) -> StoreFuture<Vec<NodeId>> {
        self.lobby.run(leases::live_nodes)
    }

    /// Ends once another server has taken the database from this single server.
    pub async fn displaced(&self) {
        self.connector.displaced().await;
    }

    pub fn end_lease(&self) -> StoreFuture<()> {
        let node = self.node;
        self.lease.run(move |db| leases::end_lease(db, node))
    }

    pub fn unowned_tables(&self) -> StoreFuture<Vec<TableId>> {
        self.lobby.run(leases::unowned_tables)
    }

    /// Lets the other nodes see who is connected at these tables.
    pub fn save_presence(&self, tables: Vec<TableInfo>) -> StoreFuture<()> {
        let node = self.node;
        self.lobby
            .run(move |db| listing::save_presence(db, node, &tables))
    }

    /// The public tables that are in some node's memory.
    pub fn list(&self, query: ListQuery, limit: usize) -> StoreFuture<Vec<TableInfo>> {
        self.lobby.run(move |db| listing::list(db, query, limit))
    }

    pub fn describe(&self, tables: Vec<TableId>) -> StoreFuture<Vec<TableInfo>> {
        self.lobby.run(move |db| listing::describe(db, &tables))
    }

    /// Makes `own` this node's tickets, confirms them, and calls `decide` with the waiting ones of
    /// all nodes, oldest first. Stores its changes, and returns this node's closed tickets.
    ///
    /// All of it is one transaction, and only one node at a time runs it.
    pub fn update_tickets<T: Send + 'static>(
        &self,
        own: NodeTickets,
        decide: impl FnOnce(Vec<QueuedTicket>) -> (TicketChanges, T) + Send + 'static,
    ) -> StoreFuture<(Vec<ClosedTicket>, T)> {
        let node = self.node;
        self.lobby
            .run(move |db| tickets::update(db, node, &own, decide))
    }
}

type Task = Box<dyn FnOnce(&mut Postgres) + Send>;

#[derive(Clone)]
struct ConnectionThread(mpsc::Sender<Task>);

impl ConnectionThread {
    fn start(name: &str, mut db: Postgres) -> std::io::Result<Self> {
        let (sender, tasks) = mpsc::channel::<Task>();
        let thread = std::thread::Builder::new().name(name.to_owned());
        thread.spawn(move || tasks.iter().for_each(|task| task(&mut db)))?;
        Ok(Self(sender))
    }

    fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Postgres) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, future) = StoreFuture::channel();
        let _ = self.0.send(Box::new(move |db| {
            let result = work(db);
            if let Err(error) = &result {
                log::debug!("the shared database failed: {error}");
            }
            let _ = done.send(result);
        }));
        future
    }
}
