//! All tables of this node: the way to each of them, and what their actors share.

use std::sync::Arc;
use std::time::Instant;

use actix::{ArbiterHandle, Recipient};
use tokio::sync::{Notify, oneshot};

use super::actor::Table;
use super::arbiters::Arbiters;
use super::directory::{Directory, Location};
use super::followers::Followers;
use super::state::{TableConfig, TableState};
use super::{Command, Listing, RemoteTables, TableRequest};
use crate::bot::SearchPool;
use crate::client::{Client, Responder};
use crate::config::Config;
use crate::games::Registry;
use crate::limits::{Address, Allowances, Permit, Quota, Rate, WorkPool};
use crate::players::Players;
use crate::protocol::{ErrorReason, Failure, Limited, Reply, TableId};
use crate::store::{Liveness, Store, StoreResult, StoredTable, TableCount, TableMeta};

pub struct TablesSetup<'a> {
    pub config: &'a Config,
    pub games: Registry,
    pub store: Store,
    pub table_count: TableCount,
    pub search_pool: SearchPool,
    pub replay_pool: WorkPool,
    pub allowances: Arc<Allowances>,
    pub arbiters: Arc<Arbiters>,
    pub lobby: Recipient<Listing>,
    pub players: Arc<Players>,
    /// Set when the store is shared with other nodes.
    pub remote: Option<Arc<dyn RemoteTables>>,
}

pub struct Tables {
    pub(super) config: Arc<TableConfig>,
    pub(super) games: Registry,
    pub(super) store: Store,
    pub(super) table_count: TableCount,
    pub(super) search_pool: SearchPool,
    pub(super) replay_pool: WorkPool,
    pub(super) allowances: Arc<Allowances>,
    pub(super) lobby: Recipient<Listing>,
    pub(super) players: Arc<Players>,
    pub(super) directory: Directory,
    pub(super) followers: Followers,
    pub(super) remote: Option<Arc<dyn RemoteTables>>,
    pub(super) quota: Arc<Quota>,
    /// Notified when a tournament's game ends on this node.
    pub tournament_game_ended: Notify,
    new_tables: Rate,
    new_slow_tables: Rate,
    pub(super) arbiters: Arc<Arbiters>,
}

impl Tables {
    pub fn new(setup: TablesSetup) -> Arc<Self> {
        let Config { limits, times, .. } = setup.config;
        let per_address = limits
            .limit_addresses()
            .then_some(limits.max_tables_per_address);
        Arc::new(Self {
            config: Arc::new(TableConfig {
                grace: times.grace,
                unload_after: times.unload_after,
                expire_after: times.expire_after,
                max_spectators: limits.max_spectators,
            }),
            games: setup.games,
            store: setup.store,
            table_count: setup.table_count,
            search_pool: setup.search_pool,
            replay_pool: setup.replay_pool,
            allowances: setup.allowances,
            lobby: setup.lobby,
            players: setup.players,
            directory: Directory::default(),
            followers: Followers::default(),
            remote: setup.remote,
            quota: Quota::new(Limited::Tables, limits.max_tables, per_address),
            tournament_game_ended: Notify::new(),
            new_tables: limits.new_tables(),
            new_slow_tables: limits.new_slow_tables(),
            arbiters: setup.arbiters,
        })
    }

    /// Sends a command to a table, and loads the table first if it is in no node's memory.
    pub fn send(self: &Arc<Self>, table: TableId, command: Command) {
        let send = |location: &Location, command| self.send_to(location, table, command);
        match self.directory.route(table, command, send) {
            None | Some(Command::Evict | Command::EndOutage | Command::UnloadIfDeserted) => {}
            Some(Command::Disconnect(client)) => {
                client.unfollow(table);
                let was_last = self.followers.remove(table, &client);
                if let Some(remote) = &self.remote {
                    remote.leave(table, client);
                    // This node has owned the table for its followers. Its actor gives that up.
                    if was_last {
                        self.send(table, Command::Load);
                    }
                }
            }
            Some(command) => {
                let asker = self.asker_of(&command);
                match self.directory.begin_loading(table, Some(command)) {
                    Ok(()) => {
                        let placement = self.arbiters.place_a_table();
                        let arbiter = self.arbiters.handle(placement.arbiter);
                        arbiter.spawn(self.clone().load(table, asker, placement));
                    }
                    // Another thread began to load it meanwhile.
                    Err(command) => command
                        .into_iter()
                        .for_each(|command| self.send(table, command)),
                }
            }
        }
    }

    /// Drops the command unless the table is in this node's memory.
    pub(super) fn send_if_here(&self, table: TableId, command: Command) {
        self.directory.route(table, command, |location, command| {
            if let Location::Here(actor, _) = location {
                actor.do_send(command);
            }
        });
    }

    /// Sends a request of the server's own, whose reply does not matter.
    pub(super) fn notify(self: &Arc<Self>, table: TableId, request: TableRequest) {
        self.send(
            table,
            Command::Request(Responder::for_server(drop), request),
        );
    }

    /// Takes one unit of the quota, for a table that is about to be stored.
    pub fn reserve(&self, creator: Option<Address>) -> Result<Permit, Failure> {
        let permit = self.quota.take(creator)?;
        creator.map_or(Ok(()), |creator| self.new_tables.spend(creator))?;
        Ok(permit)
    }

    /// `reserve` for a tournament, whose rounds come no faster than its games end.
    pub fn reserve_without_rate(&self, payer: Option<Address>) -> Result<Permit, Failure> {
        self.quota.take(payer)
    }

    /// Whether the quota has room now.
    pub fn check_room(&self, creator: Option<Address>) -> Result<(), Failure> {
        self.quota.take(creator).map(drop)
    }

    /// For a table that is about to become slow.
    pub fn spend_slow_table(&self, creator: Option<Address>) -> Result<(), Failure> {
        creator.map_or(Ok(()), |creator| self.new_slow_tables.spend(creator))
    }

    /// Starts the actor of a table that has just been stored.
    pub fn open(self: &Arc<Self>, meta: TableMeta, permit: Permit) {
        let (tables, table) = (self.clone(), meta.table);
        // In a cluster the list shows a table once it is stored, so somebody may have been quicker.
        if self.directory.begin_loading(table, None).is_ok() {
            let placement = self.arbiters.place_a_table();
            let arbiter = self.arbiters.handle(placement.arbiter);
            arbiter.spawn_fn(move || {
                let stored = StoredTable::new(meta, String::new());
                let state = TableState::load(tables.config.clone(), &tables.games, stored);
                let location = Table::start_here(tables.clone(), state, permit, placement);
                tables.finish_loading(table, Ok(location));
            });
        }
    }

    /// Calls a game off as the server's operator, whoever is seated.
    pub async fn close(self: &Arc<Self>, table: TableId) -> Result<(), Failure> {
        let (sender, reply) = oneshot::channel();
        let responder = Responder::for_server(|reply| drop(sender.send(reply)));
        self.send(table, Command::Close(responder));
        match reply.await.map_err(|_| ErrorReason::Interrupted)? {
            Reply::Error(failure) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Loads the tables that were in memory when the server stopped.
    pub async fn restore_loaded(self: &Arc<Self>) -> StoreResult<()> {
        self.load_all(self.store.loaded_tables().await?).await;
        Ok(())
    }

    /// Loads those of `tables` that no other node has, and waits for that.
    pub async fn load_all(self: &Arc<Self>, tables: Vec<TableId>) {
        for table in tables {
            self.forget_remote(table);
            self.send(table, Command::Load);
        }
        self.directory.wait_until_loaded().await;
    }

    /// Waits until no table is in this node's memory.
    pub async fn evict_all(&self) {
        self.directory.evict_all().await;
        for table in self.followers.tables() {
            for client in self.followers.take(table) {
                self.reattach(table, client);
            }
        }
    }

    /// Forgets which other node has a table, so that the next command looks it up.
    pub fn forget_remote(&self, table: TableId) {
        self.directory.forget_remote(table);
    }

    /// In a cluster, finds a table again for a client that was at it.
    pub fn reattach(&self, table: TableId, client: Client) {
        if let Some(remote) = &self.remote {
            remote.reattach(table, client);
        }
    }

    pub fn any_arbiter(&self) -> &ArbiterHandle {
        self.arbiters.first()
    }

    /// The arbiter of a table in this node's memory, unless it is the calling thread.
    pub fn other_arbiter_of(&self, table: TableId) -> Option<&ArbiterHandle> {
        (self.arbiters).unless_current(self.directory.arbiter_of(table)?)
    }

    /// False on a node that has no lease, or is stopping.
    pub fn takes_tables(&self) -> bool {
        (self.remote.as_ref()).is_none_or(|remote| remote.takes_tables())
    }

    pub(super) fn is_in_a_cluster(&self) -> bool {
        self.remote.is_some()
    }

    /// When an outage of the store or the cluster last kept players from moving. It may be now.
    pub(super) fn last_outage(&self) -> Option<Instant> {
        let remote = self.remote.as_ref().and_then(|remote| remote.last_outage());
        self.store.last_outage().max(remote)
    }

    pub(super) fn needed_to_play_at(&self, table: TableId) -> Vec<Liveness> {
        (self.remote.as_ref()).map_or_else(Vec::new, |remote| remote.needed_to_play_at(table))
    }

    fn send_to(&self, location: &Location, table: TableId, command: Command) {
        match (location, &self.remote) {
            (Location::Here(actor, _), _) => actor.do_send(command),
            (Location::Remote(owner), Some(remote)) => remote.forward(*owner, table, command),
            (Location::Remote(_), None) => command.refuse(ErrorReason::TableUnreachable),
        }
    }

    pub(super) fn finish_loading(&self, table: TableId, found: Result<Location, Failure>) {
        let send = |location: &Location, command| self.send_to(location, table, command);
        self.directory.finish_loading(table, found, send);
    }
}
