//! Durable storage, on SQLite or PostgreSQL. A write's future resolves once it is synced to disk.
//!
//! This file lists what the store can do for players and tables. The SQL is in the file of each
//! topic, and `analyses`, `available` and `tournaments` have their own lists.

mod analyses;
mod available;
pub mod backup;
mod chat;
mod clock_jumps;
mod commit_groups;
pub mod copy;
mod database;
mod error;
mod expiry;
mod finishing;
mod future;
mod health;
mod history;
mod links;
mod list_query;
mod liveness;
mod location;
mod meta;
mod next_commit;
mod occupants;
mod origins;
mod own_tables;
mod players;
mod postgres;
pub mod prune;
mod ratings;
mod reader;
mod rematches;
mod results;
mod slow_tables;
mod sqlite;
mod table_count;
mod tables;
#[cfg(test)]
mod tests;
mod tokens;
mod tournament_meta;
mod tournaments;
mod unregistered;
mod upgrade;
mod uptime;
mod writer;

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

pub use available::{AVAILABLE_FOR, Availability, ServerKey};
pub use chat::{CHAT_LINES_KEPT, ChatLine};
use database::{Database, Sql};
pub use error::{OpenError, StoreError, StoreResult};
pub use expiry::Unloading;
pub use finishing::finish_writes_on_this_thread;
pub use future::StoreFuture;
use health::Health;
pub use history::HistoryQuery;
pub use list_query::{ListPosition, ListQuery};
pub use liveness::Liveness;
pub use location::Location;
pub use meta::{
    Controls, Ending, InTournament, Opening, Owner, Pause, RematchOf, RematchOffer, TableMeta,
};
pub use next_commit::sleep_while_there_is_time;
pub use occupants::{Occupant, Occupants, Person};
pub use own_tables::OwnTable;
pub use players::Player;
pub use postgres::{
    ClosedTicket, Deployment, Lease, NodeId, NodeTickets, Queue, QueuedTicket, SharedStore, Ticket,
    TicketChanges,
};
pub use ratings::Rating;
use reader::Query;
pub use rematches::StoredRematch;
pub use results::{RatingChange, RatingRule, ReadRating};
pub use slow_tables::StoredClock;
pub use table_count::{CountedTable, TableCount};
pub use tables::{Change, StoredTable};
pub use tokens::TokenOwner;
pub use tournament_meta::{
    GameEnding, Lineup, Schedule, StoredEntrant, StoredTournament, TournamentGame, TournamentMeta,
    TournamentVersion,
};
pub use tournaments::TournamentChange;
pub use upgrade::OldResult;
pub use uptime::LONGEST_UPTIME_INTERVAL;
use writer::Job;

use crate::games::GameId;
use crate::protocol::{
    LinkCode, LinkKind, Name, PastGame, PlayerId, Standing, TableId, Timestamp, Token,
};

const PROBE_INTERVAL: Duration = Duration::from_millis(500);

pub struct StoreSetup {
    pub deployment: Deployment,
    pub rating_rule: RatingRule,
    pub old_result: OldResult,
    pub table_count: TableCount,
}

/// Its queues need no bound, because a table or a connection has at most two requests in them.
#[derive(Clone)]
pub struct Store {
    jobs: Sender<Job>,
    queries: Sender<Query>,
    health: Arc<Health>,
    rating_rule: RatingRule,
    /// Set on PostgreSQL.
    pub shared: Option<SharedStore>,
}

impl Store {
    /// Blocks, so it must not be called on an async runtime's thread.
    pub fn open(location: &str, setup: StoreSetup) -> Result<Self, OpenError> {
        let (writer, reader, shared): (Box<dyn Database>, Box<dyn Sql>, _) =
            match Location::of(location)? {
                Location::Postgres(url) => {
                    let (writer, reader, shared) =
                        postgres::open(url, setup.deployment, &setup.old_result)?;
                    (Box::new(writer), Box::new(reader), Some(shared))
                }
                Location::Sqlite(_) if setup.deployment == Deployment::Cluster => {
                    return Err(OpenError::NotShared);
                }
                Location::Sqlite(path) => {
                    let (writer, reader) = sqlite::open(path, &setup.old_result)?;
                    (Box::new(writer), Box::new(reader), None)
                }
            };
        let health = Arc::<Health>::default();
        Ok(Self {
            jobs: writer::start(writer, health.clone(), setup.table_count)?,
            queries: reader::start(reader)?,
            health,
            rating_rule: setup.rating_rule,
            shared,
        })
    }

    /// The words for a database in an error. A URL may hold a password, so it is never shown.
    pub fn name_of(location: &str) -> &str {
        match Location::is_file(location) {
            true => location,
            false => "that --db names",
        }
    }

    /// Finishes the queued work. The writer closes last, so that SQLite removes its log file.
    pub async fn close(&self) {
        let (done, reader_closed) = oneshot::channel();
        let _ = self.queries.send(Query::Close(done));
        let _ = reader_closed.await;
        let (done, writer_closed) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(done));
        let _ = writer_closed.await;
    }

    pub fn is_failing(&self) -> bool {
        self.health.is_failing()
    }

    /// When the last outage ended, or now while it lasts.
    pub fn last_outage(&self) -> Option<Instant> {
        self.health.last_outage()
    }

    /// Detects the end of each outage, also when nobody tries to move.
    pub async fn probe_during_outages(self) {
        loop {
            tokio::time::sleep(PROBE_INTERVAL).await;
            if self.is_failing() {
                let _ = self.write(|db| health::probe(db)).await;
            }
        }
    }

    pub fn insert_player(&self, player: Player, token: Token) -> StoreFuture<()> {
        self.write(move |db| {
            players::insert(db, &player)?;
            tokens::insert(db, player.id, &token, player.seen_at)
        })
    }

    /// Stores a player again who is missing, and returns whether the token is known then.
    pub fn restore_player(&self, player: Player, token: Token) -> StoreFuture<bool> {
        self.write(move |db| {
            if players::insert_if_missing(db, &player)? {
                tokens::insert(db, player.id, &token, player.seen_at)?;
            }
            Ok(tokens::find_owner(db, &token)?.is_some())
        })
    }

    pub fn rename_player(&self, player: PlayerId, name: Name) -> StoreFuture<()> {
        self.write(move |db| players::rename(db, player, &name))
    }

    pub fn mark_as_program(&self, player: PlayerId) -> StoreFuture<()> {
        self.write(move |db| players::mark_as_program(db, player))
    }

    pub fn is_program(&self, player: PlayerId) -> StoreFuture<bool> {
        self.query(move |db| players::is_program(db, player))
    }

    pub fn find_player(&self, token: Token) -> StoreFuture<Option<TokenOwner>> {
        self.query(move |db| tokens::find_owner(db, &token))
    }

    pub fn mark_token_used(&self, player: PlayerId, token: Token) -> StoreFuture<bool> {
        self.write(move |db| tokens::mark_used(db, player, &token, Timestamp::now()))
    }

    /// The old tokens stop working.
    pub fn replace_token(&self, player: PlayerId, token: Token) -> StoreFuture<()> {
        self.write(move |db| tokens::replace_all(db, player, &token, Timestamp::now()))
    }

    /// `None` if the asking token has ended.
    pub fn create_link(
        &self,
        player: PlayerId,
        asking: Token,
        kind: LinkKind,
    ) -> StoreFuture<Option<LinkCode>> {
        self.write(move |db| links::create(db, player, &asking, kind, Timestamp::now()))
    }

    pub fn find_link_owner(&self, code: LinkCode) -> StoreFuture<Option<Player>> {
        self.query(move |db| links::find_owner(db, &code, Timestamp::now()))
    }

    /// A new token, or `None` if the code has ended since it was found.
    pub fn redeem_link(&self, player: PlayerId, code: LinkCode) -> StoreFuture<Option<Token>> {
        self.write(move |db| links::redeem(db, player, &code, Timestamp::now()))
    }

    /// False if `kept` has ended itself.
    pub fn sign_out_others(&self, player: PlayerId, kept: Token) -> StoreFuture<bool> {
        self.write(move |db| links::sign_out_others(db, player, &kept, Timestamp::now()))
    }

    pub fn insert_table(&self, meta: TableMeta) -> StoreFuture<()> {
        self.write(move |db| tables::insert(db, &meta))
    }

    /// If the change ends a rated game, it returns each seat's change of rating.
    pub fn change(&self, change: Change) -> StoreFuture<Vec<Option<i64>>> {
        let rating_rule = self.rating_rule;
        self.write(move |db| tables::change(db, &change, rating_rule))
    }

    /// A table, finished or not.
    pub fn load(&self, table: TableId) -> StoreFuture<Option<StoredTable>> {
        let health = self.health.clone();
        self.between_commits(move |db| {
            // During an outage the mark that says so may be unsaved.
            let may_be_unloaded = health.is_failing();
            Ok(tables::load(db, table)?.map(|mut stored| {
                stored.unloaded |= may_be_unloaded && stored.meta.ending.is_none();
                stored
            }))
        })
    }

    /// A game that is over.
    pub fn load_record(&self, table: TableId) -> StoreFuture<Option<StoredTable>> {
        self.query(move |db| tables::load_record(db, table))
    }

    pub fn find_rematch(&self, finished: TableId) -> StoreFuture<StoredRematch> {
        self.query(move |db| rematches::find(db, finished))
    }

    /// Makes this node the owner of a table, or returns the node that is.
    pub fn claim(&self, table: TableId) -> StoreFuture<Option<NodeId>> {
        self.between_commits(move |db| db.claim(table))
    }

    /// Gives up this node's ownership of a table.
    pub fn release(&self, table: TableId) {
        if self.shared.is_some() {
            self.write(move |db| {
                db.release(table);
                Ok(())
            });
        }
    }

    /// The newest unfinished tables at which a player has a seat.
    pub fn tables_held_by(&self, player: PlayerId) -> StoreFuture<Vec<TableMeta>> {
        self.query(move |db| tables::held_by(db, player))
    }

    /// A page of the unfinished tables at which a player has a seat, newest first.
    pub fn own_tables(
        &self,
        player: PlayerId,
        after: Option<ListPosition>,
        limit: usize,
    ) -> StoreFuture<Vec<OwnTable>> {
        self.query(move |db| own_tables::page(db, player, after, limit))
    }

    /// A page of the public slow games, whether they are in memory or not.
    pub fn list_slow_tables(&self, query: ListQuery, limit: usize) -> StoreFuture<Vec<TableMeta>> {
        self.query(move |db| slow_tables::list(db, query, limit))
    }

    /// The newest games that go on although a player has resigned every seat there.
    pub fn tables_resigned_by(&self, player: PlayerId) -> StoreFuture<Vec<TableMeta>> {
        self.query(move |db| tables::resigned_by(db, player))
    }

    /// A page of the waiting and running tables, and whether another may follow it.
    pub fn unfinished_tables(&self, after: Option<TableId>) -> StoreFuture<(Vec<TableMeta>, bool)> {
        self.query(move |db| tables::unfinished(db, after))
    }

    pub fn mark_unloaded(&self, table: TableId, state: Unloading) -> StoreFuture<()> {
        self.queue_write(Some(table), move |db| {
            expiry::mark_unloaded(db, table, state)
        })
    }

    pub fn mark_loaded(&self, table: TableId) -> StoreFuture<()> {
        self.queue_write(Some(table), move |db| expiry::mark_loaded(db, table))
    }

    /// The tables that were in memory when the server stopped.
    pub fn loaded_tables(&self) -> StoreFuture<Vec<TableId>> {
        self.query(expiry::loaded_tables)
    }

    /// Unloaded tables that have been deserted for over `longest` of the uptime.
    pub fn expired_tables(&self, longest: Duration) -> StoreFuture<Vec<TableId>> {
        self.query(move |db| expiry::expired_tables(db, longest))
    }

    /// Counts the time since the last call as uptime. Call it every `LONGEST_UPTIME_INTERVAL`.
    pub fn advance_uptime(&self) -> StoreFuture<()> {
        self.write(|db| uptime::advance(db))
    }

    /// Counts the time since the last advance as downtime.
    pub fn skip_downtime(&self) -> StoreFuture<()> {
        self.write(|db| uptime::skip_downtime(db))
    }

    /// The slow games whose time has run out.
    pub fn due_tables(&self) -> StoreFuture<Vec<TableId>> {
        self.query(slow_tables::due)
    }

    pub fn slow_clock(&self, table: TableId) -> StoreFuture<Option<StoredClock>> {
        self.between_commits(move |db| slow_tables::load_clock(db, table))
    }

    /// How many unfinished slow games a player has created, apart from `except`.
    pub fn count_slow_tables(
        &self,
        owner: PlayerId,
        except: Option<TableId>,
    ) -> StoreFuture<usize> {
        self.query(move |db| slow_tables::count_owned_by(db, owner, except))
    }

    pub fn append_chat(&self, table: TableId, lines: Vec<ChatLine>) -> StoreFuture<()> {
        self.write(move |db| chat::append(db, table, &lines))
    }

    pub fn record_origin(
        &self,
        table: TableId,
        player: PlayerId,
        address: String,
    ) -> StoreFuture<u64> {
        self.write(move |db| origins::insert(db, table, player, &address))
    }

    /// The unfinished tables that a player of this name joined from this address, newest first.
    pub fn tables_joined_from(
        &self,
        address: String,
        name: Name,
        only: Option<TableId>,
    ) -> StoreFuture<Vec<(PlayerId, TableMeta)>> {
        self.query(move |db| origins::tables_joined_from(db, &address, &name, only))
    }

    /// A page of a player's games, and whether another follows it.
    pub fn history(&self, query: HistoryQuery) -> StoreFuture<(Vec<PastGame>, bool)> {
        self.query(move |db| history::page(db, &query))
    }

    /// The best players, and the standing of `player`.
    pub fn leaderboard(
        &self,
        game: GameId,
        player: PlayerId,
        of_programs: bool,
    ) -> StoreFuture<(Vec<Standing>, Option<Standing>)> {
        let rule = self.rating_rule;
        self.query(move |db| ratings::leaderboard(db, game, player, of_programs, rule))
    }

    fn write<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Database) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        self.queue_write(None, work)
    }

    // A send to a closed thread drops `done`, and the future then gives `StoreError::Closed`.
    fn queue_write<T: Send + 'static>(
        &self,
        marks: Option<TableId>,
        work: impl FnMut(&mut dyn Database) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, future) = StoreFuture::channel();
        let _ = self.jobs.send(Job::write(work, marks, done));
        future
    }

    fn between_commits<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Database) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, future) = StoreFuture::channel();
        let job = Job::BetweenCommits(Box::new(move |db| send_logged(done, work(db))));
        let _ = self.jobs.send(job);
        future
    }

    fn query<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Sql) -> StoreResult<T> + Send + 'static,
    ) -> StoreFuture<T> {
        let (done, future) = StoreFuture::channel();
        let query = Query::Run(Box::new(move |db| send_logged(done, work(db))));
        let _ = self.queries.send(query);
        future
    }
}

fn send_logged<T>(done: oneshot::Sender<StoreResult<T>>, result: StoreResult<T>) {
    if let Err(error) = &result {
        log::error!("the database cannot be read: {error}");
    }
    let _ = done.send(result);
}
