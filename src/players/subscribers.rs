//! This node's subscribers to `mine`. Changes that come close together reach each as one push.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use dashmap::DashMap;
use foldhash::fast::RandomState;
use parking_lot::Mutex;

use super::{RemotePlayers, TableUpdate};
use crate::client::Client;
use crate::protocol::{Frame, MyTable, PlayerId, Push, TableId};

/// The rest waits for the next push, so that a client with many tables is not dropped as slow.
const TABLES_PER_PUSH: usize = 50;

pub struct Subscribers {
    by_player: DashMap<PlayerId, Vec<Subscriber>, RandomState>,
    /// The players for whom something may be unsent.
    changed: Mutex<HashSet<PlayerId>>,
    remote: Option<Arc<dyn RemotePlayers>>,
}

struct Subscriber {
    client: Client,
    unsent: BTreeMap<TableId, Option<MyTable>>,
    /// The tables that it has been told of, and that are not gone.
    known: BTreeSet<TableId>,
    /// How many lists are being put together for it. Updates wait, because they may be newer.
    holds: usize,
}

impl Subscribers {
    pub(super) fn new(remote: Option<Arc<dyn RemotePlayers>>) -> Self {
        Self {
            by_player: DashMap::default(),
            changed: Mutex::default(),
            remote,
        }
    }

    pub fn add(&self, client: &Client) {
        let mut own = self.by_player.entry(client.player()).or_default();
        if let Some(remote) = self.remote.as_ref().filter(|_| own.is_empty()) {
            remote.listen(client.player(), true);
        }
        if own.iter().all(|other| other.client != *client) {
            own.push(Subscriber {
                client: client.clone(),
                unsent: BTreeMap::new(),
                known: BTreeSet::new(),
                holds: 0,
            });
        }
    }

    pub fn remove(&self, client: &Client) {
        self.by_player
            .remove_if_mut(&client.player(), |player, own| {
                own.retain(|other| other.client != *client);
                if let Some(remote) = self.remote.as_ref().filter(|_| own.is_empty()) {
                    remote.listen(*player, false);
                }
                own.is_empty()
            });
    }

    pub(super) fn has(&self, player: PlayerId) -> bool {
        self.by_player.contains_key(&player)
    }

    pub fn clients(&self) -> Vec<Client> {
        let clients = |own: &[Subscriber]| Vec::from_iter(own.iter().map(|one| one.client.clone()));
        self.by_player
            .iter()
            .flat_map(|own| clients(&own))
            .collect()
    }

    /// Whether the client is subscribed, and has a table to wait for.
    pub fn is_waiting(&self, client: &Client) -> bool {
        self.with(client, |subscriber| !subscriber.known.is_empty()) == Some(true)
    }

    pub fn queue(&self, player: PlayerId, update: TableUpdate) {
        let Some(mut own) = self.by_player.get_mut(&player) else {
            return;
        };
        for subscriber in own.iter_mut() {
            subscriber.unsent.insert(update.table, update.entry.clone());
        }
        self.changed.lock().insert(player);
    }

    /// Keeps the client's updates back until `release` or `replace_all`.
    pub fn hold(&self, client: &Client) {
        self.with(client, |subscriber| subscriber.holds += 1);
    }

    /// The client has been sent a reply with these tables.
    pub fn release(&self, client: &Client, sent: &[TableId]) {
        self.with(client, |subscriber| {
            subscriber.holds = subscriber.holds.saturating_sub(1);
            subscriber.known.extend(sent);
        });
        self.changed.lock().insert(client.player());
    }

    /// Brings a client that may have missed updates up to `all` of its tables.
    pub fn replace_all(&self, client: &Client, all: Vec<MyTable>) {
        self.with(client, |subscriber| {
            let gone = subscriber.known.iter().map(|table| (*table, None));
            let current = all
                .into_iter()
                .map(|entry| (entry.table.table, Some(entry)));
            let newer = std::mem::take(&mut subscriber.unsent);
            subscriber.unsent.extend(gone.chain(current).chain(newer));
        });
        self.release(client, &[]);
    }

    pub(super) fn push(&self) {
        let changed = std::mem::take(&mut *self.changed.lock());
        for mut own in changed
            .iter()
            .filter_map(|player| self.by_player.get_mut(player))
        {
            for subscriber in own.iter_mut().filter(|subscriber| subscriber.holds == 0) {
                subscriber.push();
                if !subscriber.unsent.is_empty() {
                    self.changed.lock().insert(subscriber.client.player());
                }
            }
        }
    }

    fn with<T>(&self, client: &Client, work: impl FnOnce(&mut Subscriber) -> T) -> Option<T> {
        let mut own = self.by_player.get_mut(&client.player())?;
        own.iter_mut()
            .find(|other| other.client == *client)
            .map(work)
    }
}

impl Subscriber {
    fn push(&mut self) {
        let (mut tables, mut gone) = (Vec::new(), Vec::new());
        for (table, entry) in std::iter::from_fn(|| self.unsent.pop_first()).take(TABLES_PER_PUSH) {
            if let Some(entry) = entry {
                self.known.insert(table);
                tables.push(entry);
            } else {
                self.known.remove(&table);
                gone.push(table);
            }
        }
        if !tables.is_empty() || !gone.is_empty() {
            self.client
                .push(Frame::of_push(&Push::MineUpdate { tables, gone }));
        }
    }
}
