//! What only a store that nodes share can do. The lease has a connection of its own, so that no
//! backlog of other work lets it run out.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use tokio::sync::oneshot;

use super::connection::Postgres;
use super::leases::{self, Lease};
use super::tickets::{self, Deal, Settled, Ticket};
use super::{NodeId, listing};
use crate::games::GameId;
use crate::protocol::{TableId, TableInfo, Timestamp};
use crate::store::{StoreFuture, StoreResult};

#[derive(Clone)]
pub struct SharedStore {
    pub node: NodeId,
    in_doubt: Arc<AtomicBool>,
    keeper: Desk,
    lobby: Desk,
}

type Work = Box<dyn FnOnce(&mut Postgres) + Send>;

/// A connection on a thread of its own.
#[derive(Clone)]
struct Desk(mpsc::Sender<Work>);

impl Desk {
    fn open(name: &str, mut db: Postgres) -> std::io::Result<Self> {
        let (sender, queue) = mpsc::channel::<Work>();
        std::thread::Builder::new()
            .name(name.to_owned())
            .spawn(move || queue.iter().for_each(|work| work(&mut db)))?;
        Ok(Self(sender))
    }

    fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Postgres) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, answer) = oneshot::channel();
        let _ = self.0.send(Box::new(move |db| {
            let _ = done.send(
                work(db).inspect_err(|error| log::debug!("the shared database failed: {error}")),
            );
        }));
        StoreFuture(answer)
    }
}

impl SharedStore {
    pub fn start(
        node: NodeId,
        in_doubt: Arc<AtomicBool>,
        keeper: Postgres,
        lobby: Postgres,
    ) -> std::io::Result<Self> {
        Ok(Self {
            node,
            in_doubt,
            keeper: Desk::open("store-lease", keeper)?,
            lobby: Desk::open("store-lobby", lobby)?,
        })
    }

    pub fn keep_lease(&self) -> StoreFuture<Lease> {
        let (node, in_doubt) = (self.node, self.in_doubt.clone());
        self.keeper.ask(move |db| {
            if !in_doubt.swap(false, Ordering::SeqCst) && leases::renew(db, node)? {
                return Ok(Lease::Renewed);
            }
            leases::register(db, node).inspect_err(|_| in_doubt.store(true, Ordering::SeqCst))?;
            Ok(Lease::StartedAfresh)
        })
    }

    pub fn resign(&self) -> StoreFuture<()> {
        let node = self.node;
        self.keeper.ask(move |db| leases::resign(db, node))
    }

    pub fn orphans(&self) -> StoreFuture<Vec<TableId>> {
        self.lobby.ask(leases::orphans)
    }

    pub fn note_attendance(&self, tables: Vec<TableInfo>) -> StoreFuture<()> {
        let node = self.node;
        self.lobby
            .ask(move |db| listing::note_attendance(db, node, &tables))
    }

    pub fn list(
        &self,
        game: Option<GameId>,
        after: Option<(bool, Timestamp, TableId)>,
        most: usize,
    ) -> StoreFuture<Vec<TableInfo>> {
        self.lobby
            .ask(move |db| listing::list(db, game, after, most))
    }

    pub fn describe(&self, tables: Vec<TableId>) -> StoreFuture<Vec<TableInfo>> {
        self.lobby.ask(move |db| listing::describe(db, &tables))
    }

    pub fn exchange_tickets(&self, tickets: Vec<Ticket>, deal: Deal) -> StoreFuture<Vec<Settled>> {
        let node = self.node;
        self.lobby
            .ask(move |db| tickets::exchange(db, node, &tickets, &deal))
    }
}
