//! The way to a player, whichever table they are at and whichever node they are connected to.

mod available;
mod connections;
mod pruning;
mod subscribers;

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use available::AvailableBots;
use connections::Connections;
pub use subscribers::Subscribers;

use crate::client::Client;
use crate::config::Limits;
use crate::protocol::{MyTable, PlayerId, TableId, Timestamp, Token};
use crate::store::{Player, Store, StoreResult};

const PUSH_INTERVAL: Duration = Duration::from_millis(200);

/// A change to one entry of a player's `mine`.
#[derive(Clone, Serialize, Deserialize)]
pub struct TableUpdate {
    pub table: TableId,
    /// `None` if the table is over, or the player no longer has a seat there.
    pub entry: Option<MyTable>,
}

/// The way to players on other nodes.
pub trait RemotePlayers: Send + Sync {
    /// Whether this node wants the updates that other nodes have for a player.
    fn listen(&self, player: PlayerId, is_wanted: bool);

    fn send_update(&self, player: PlayerId, update: &TableUpdate);

    /// Has the other nodes call `close_signed_out_here`.
    fn announce_sign_out(&self, player: PlayerId);

    /// Has the other nodes bring a connection of the player to the table.
    fn invite(&self, player: PlayerId, table: TableId);
}

pub struct Players {
    pub subscribers: Subscribers,
    pub available: AvailableBots,
    connections: Connections,
    remote: Option<Arc<dyn RemotePlayers>>,
    store: Store,
}

impl Players {
    pub fn new(store: Store, remote: Option<Arc<dyn RemotePlayers>>, limits: &Limits) -> Arc<Self> {
        Arc::new(Self {
            subscribers: Subscribers::new(remote.clone()),
            available: AvailableBots::new(store.clone(), limits.limit_addresses()),
            connections: Connections::default(),
            remote,
            store,
        })
    }

    /// Call it again if the connection's token changes.
    pub fn on_connect(&self, client: &Client, token: Token) {
        self.connections.insert(client, token);
    }

    pub fn on_disconnect(&self, client: &Client) {
        self.connections.remove(client);
        self.subscribers.remove(client);
        self.available.remove(client);
    }

    /// The connection here that should take a player's seat. A person's is brought to a table only
    /// once, so that they can go away again.
    pub fn connection_to_invite(&self, player: PlayerId, table: TableId) -> Option<Client> {
        self.available.connection_of(player).or_else(|| {
            let connections = self.connections.of(Some(player)).into_iter();
            let clients = connections.map(|(client, _)| client);
            clients
                .filter(|client| !client.was_invited(table))
                .max_by_key(|client| (client.has_entered(), client.id()))
        })
    }

    pub fn invite_elsewhere(&self, player: PlayerId, table: TableId) {
        if let Some(remote) = &self.remote {
            remote.invite(player, table);
        }
    }

    /// `update` is called only if somebody may be subscribed, because most moves have nobody.
    pub fn update_table(&self, player: PlayerId, update: impl FnOnce() -> TableUpdate) {
        if self.remote.is_none() && !self.subscribers.has(player) {
            return;
        }
        let update = update();
        if let Some(remote) = &self.remote {
            remote.send_update(player, &update);
        }
        self.subscribers.queue(player, update);
    }

    pub async fn push_updates_regularly(self: Arc<Self>) {
        loop {
            tokio::time::sleep(PUSH_INTERVAL).await;
            self.subscribers.push();
        }
    }

    /// Closes the player's connections, on any node, whose tokens the store no longer has.
    pub async fn close_signed_out(&self, player: PlayerId) {
        if let Some(remote) = &self.remote {
            remote.announce_sign_out(player);
        }
        self.close_signed_out_here(player).await;
    }

    pub async fn close_signed_out_here(&self, player: PlayerId) {
        for (client, token) in self.connections.of(Some(player)) {
            if let Ok(None) = self.store.find_player(token).await {
                client.sign_out();
            }
        }
    }

    /// Closes all of this node's connections whose tokens have ended. A player whom the store
    /// lacks altogether was lost in a failover, and is stored again.
    pub async fn check_all_tokens(&self) -> StoreResult<()> {
        for (client, token) in self.connections.of(None) {
            if self.store.find_player(token).await?.is_some() {
                continue;
            }
            let player = Player {
                id: client.player(),
                name: client.name(),
                seen_at: Timestamp::now(),
            };
            if !self.store.restore_player(player, token).await? {
                client.sign_out();
            }
        }
        Ok(())
    }
}
