//! Durable storage. A write's future resolves once it is synced to disk.

mod copy;
mod database;
mod error;
mod gather;
mod health;
mod meta;
mod occupants;
mod origins;
mod players;
mod postgres;
pub mod prune;
mod results;
mod sqlite;
mod table_count;
mod tables;
#[cfg(test)]
mod tests;
mod threads;
mod upkeep;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use tokio::sync::oneshot;

pub use copy::copy;
use database::{Database, Sql};
pub use error::{OpenError, StoreError, StoreResult};
use health::Health;
pub use meta::{Ending, Opening, TableMeta};
pub use occupants::{Occupant, Occupants};
pub use players::Player;
pub use postgres::{Deployment, Lease, NodeId, Settled, SharedStore, Ticket};
pub use results::HistoryQuery;
pub use table_count::{CountedTable, TableCount};
pub use tables::{Change, StoredTable};
use threads::{Job, Pending, Query};

use crate::games::GameId;
use crate::protocol::{PastGame, PlayerId, Standing, TableId, Token};

/// Its queues need no bound of their own: a table or a connection has one request in them at most.
#[derive(Clone)]
pub struct Store {
    jobs: Sender<Job>,
    queries: Sender<Query>,
    health: Arc<Health>,
    /// Set on PostgreSQL.
    pub shared: Option<SharedStore>,
}

/// The answer to work that is already queued, and that is done whether or not this is awaited.
pub struct StoreFuture<T>(oneshot::Receiver<StoreResult<T>>);

impl<T> Future for StoreFuture<T> {
    type Output = StoreResult<T>;

    fn poll(
        mut self: std::pin::Pin<&mut Self>,
        cx: &mut std::task::Context<'_>,
    ) -> std::task::Poll<StoreResult<T>> {
        std::pin::Pin::new(&mut self.0)
            .poll(cx)
            .map(|answer| answer.unwrap_or(Err(StoreError::Closed)))
    }
}

impl Store {
    /// Blocks, and must not be called on an async runtime's thread.
    pub fn open(
        location: &str,
        deployment: Deployment,
        table_count: TableCount,
    ) -> Result<Self, OpenError> {
        if postgres::is_url(location) {
            let (writer, reader, shared) = postgres::open(location, deployment)?;
            Ok(Self::on(
                Box::new(writer),
                Box::new(reader),
                Some(shared),
                table_count,
            )?)
        } else if location.contains("://") {
            Err(OpenError::UnknownUrl)
        } else if deployment == Deployment::Cluster {
            Err(OpenError::NotShared)
        } else {
            let (writer, reader) = sqlite::open(location.as_ref())?;
            Ok(Self::on(
                Box::new(writer),
                Box::new(reader),
                None,
                table_count,
            )?)
        }
    }

    /// A URL may hold a password, so it is never shown.
    pub fn name_of(location: &str) -> &str {
        if location.contains("://") {
            "that --db names"
        } else {
            location
        }
    }

    fn on(
        writer: Box<dyn Database>,
        reader: Box<dyn Sql>,
        shared: Option<SharedStore>,
        table_count: TableCount,
    ) -> std::io::Result<Self> {
        let (jobs, job_queue) = mpsc::channel();
        let (queries, query_queue) = mpsc::channel();
        let named = |name: &str| thread::Builder::new().name(name.to_owned());
        let health = Arc::<Health>::default();
        let noted = health.clone();
        named("store-writer")
            .spawn(move || threads::write_in_groups(writer, &job_queue, noted, &table_count))?;
        named("store-reader").spawn(move || threads::answer_queries(reader, &query_queue))?;
        Ok(Self {
            jobs,
            queries,
            health,
            shared,
        })
    }

    /// Finishes the work that is queued. The writer goes last, and leaves one tidy file.
    pub async fn close(&self) {
        let (done, reader_closed) = oneshot::channel();
        let _ = self.queries.send(Query::Close(done));
        let _ = reader_closed.await;
        let (done, writer_closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(done));
        let _ = writer_closed.await;
    }

    pub fn save_player(&self, player: Player) -> StoreFuture<()> {
        self.write(move |db| players::save(db, &player))
    }

    pub fn find_player(&self, token: &Token) -> StoreFuture<Option<Player>> {
        let hash = token.hash();
        self.query(move |db| players::find(db, hash))
    }

    pub fn insert_table(&self, meta: TableMeta) -> StoreFuture<()> {
        self.write(move |db| tables::insert_table(db, &meta))
    }

    pub fn change(&self, change: Change) -> StoreFuture<()> {
        self.write(move |db| tables::change(db, &change))
    }

    /// A table, finished or not.
    pub fn load(&self, table: TableId) -> StoreFuture<Option<StoredTable>> {
        self.between_commits(move |db| tables::load(db, table))
    }

    /// Makes this node the owner of a table, or returns the node that is.
    pub fn claim(&self, table: TableId) -> StoreFuture<Option<NodeId>> {
        self.between_commits(move |db| db.claim(table))
    }

    pub fn release(&self, table: TableId) {
        if self.shared.is_some() {
            self.write(move |db| {
                db.release(table);
                Ok(())
            });
        }
    }

    /// A game that is over.
    pub fn load_record(&self, table: TableId) -> StoreFuture<Option<StoredTable>> {
        self.query(move |db| tables::record(db, table))
    }

    pub fn tables_held_by(&self, player: PlayerId) -> StoreFuture<Vec<TableMeta>> {
        self.query(move |db| tables::held_by(db, player))
    }

    pub fn mark_unloaded(&self, table: TableId, deserted_for: Duration) -> StoreFuture<()> {
        self.write(move |db| tables::mark_unloaded(db, table, deserted_for))
    }

    pub fn mark_loaded(&self, table: TableId) -> StoreFuture<()> {
        self.write(move |db| tables::mark_loaded(db, table))
    }

    pub fn loaded_tables(&self) -> StoreFuture<Vec<TableId>> {
        self.query(tables::awake)
    }

    pub fn expired_tables(
        &self,
        elapsed: Duration,
        longest: Duration,
    ) -> StoreFuture<Vec<TableId>> {
        self.write(move |db| tables::overslept(db, elapsed, longest))
    }

    pub fn history(&self, query: HistoryQuery) -> StoreFuture<(Vec<PastGame>, bool)> {
        self.query(move |db| results::history(db, &query))
    }

    pub fn leaderboard(
        &self,
        game: GameId,
        player: PlayerId,
    ) -> StoreFuture<(Vec<Standing>, Option<Standing>)> {
        self.query(move |db| results::leaderboard(db, game, player))
    }

    // Once a thread has closed, a send drops `done`, and the promise says so.
    fn write<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Database) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, answer) = oneshot::channel();
        let _ = self.jobs.send(Job::Write(Box::new(Pending {
            work,
            value: None,
            done,
        })));
        StoreFuture(answer)
    }

    fn between_commits<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Database) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, answer) = oneshot::channel();
        let _ = self
            .jobs
            .send(Job::Read(Box::new(move |db| send_logged(done, work(db)))));
        StoreFuture(answer)
    }

    fn query<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, answer) = oneshot::channel();
        let _ = self
            .queries
            .send(Query::Run(Box::new(move |db| send_logged(done, work(db)))));
        StoreFuture(answer)
    }
}

fn send_logged<T>(done: oneshot::Sender<StoreResult<T>>, result: StoreResult<T>) {
    let _ =
        done.send(result.inspect_err(|error| log::error!("the database cannot be read: {error}")));
}
