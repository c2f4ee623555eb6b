//! Finds a table by its id: in memory, in the store, or on another node.

use std::sync::Arc;
use std::time::Duration;

use actix::{Actor, Addr};
use dashmap::{DashMap, Entry};

use super::{Command, Table};
use crate::hub::Hub;
use crate::protocol::{Failure, TableId};
use crate::quota::Permit;
use crate::store::{NodeId, Sheet, StoredTable};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Directory(DashMap<TableId, Place>);

enum Place {
    /// With the commands that have come meanwhile.
    Loading(Vec<Command>),
    Found(Home),
}

#[derive(Clone)]
enum Home {
    Here(Addr<Table>),
    /// Remembered for as long as a client of this node is at the table.
    Elsewhere(NodeId),
}

impl Directory {
    /// Commands are sent under the map's lock, so none can follow this.
    pub(super) fn remove(&self, table: TableId) {
        self.0.remove(&table);
    }

    pub fn forget_elsewhere(&self, table: TableId) {
        self.0.remove_if(&table, |_, place| {
            matches!(place, Place::Found(Home::Elsewhere(_)))
        });
    }

    /// Waits until no table is being loaded.
    pub async fn loaded(&self) {
        while self
            .0
            .iter()
            .any(|place| matches!(*place, Place::Loading(_)))
        {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    /// Waits until no table is in this node's memory.
    pub async fn evict_all(&self) {
        self.loaded().await;
        loop {
            let evictions = self.0.iter().filter_map(|place| match &*place {
                Place::Found(Home::Here(actor)) => Some(actor.send(Command::Evict)),
                Place::Found(Home::Elsewhere(_)) | Place::Loading(_) => None,
            });
            if futures_util::future::join_all(evictions.collect::<Vec<_>>())
                .await
                .is_empty()
            {
                return;
            }
        }
    }
}

impl Hub {
    pub fn send_to_table(self: &Arc<Self>, table: TableId, command: Command) {
        if let Some(Place::Found(home)) = self.directory.0.get(&table).as_deref() {
            return self.send_home(home, table, command);
        }
        match (self.directory.0.entry(table), command) {
            (Entry::Occupied(mut place), command) => match place.get_mut() {
                Place::Found(home) => self.send_home(home, table, command),
                Place::Loading(waiting) => waiting.push(command),
            },
            (Entry::Vacant(_), Command::Evict) => {}
            (Entry::Vacant(_), Command::Disconnect(client)) => {
                if let Some(cluster) = &self.cluster {
                    cluster.leave(table, client);
                }
            }
            (Entry::Vacant(place), command) => {
                place.insert(Place::Loading(vec![command]));
                let hub = self.clone();
                self.arbiter_for_a_table()
                    .spawn(async move { hub.settle(table, hub.find_table(table).await) });
            }
        }
    }

    fn send_home(&self, home: &Home, table: TableId, command: Command) {
        match (home, &self.cluster) {
            (Home::Here(actor), _) => actor.do_send(command),
            (Home::Elsewhere(owner), Some(cluster)) => cluster.forward(*owner, table, command),
            (Home::Elsewhere(_), None) => command.refuse(Failure::out_of_reach()),
        }
    }

    /// Starts the actor of a table that has just been stored.
    pub fn open_table(self: &Arc<Self>, sheet: Sheet, permit: Permit) {
        let (hub, table) = (self.clone(), sheet.table);
        // In a cluster the list shows a table once it is stored, so somebody may have been quicker.
        let Entry::Vacant(place) = self.directory.0.entry(table) else {
            return;
        };
        place.insert(Place::Loading(Vec::new()));
        self.arbiter_for_a_table().spawn_fn(move || {
            let stored = StoredTable {
                sheet,
                steps: String::new(),
                asleep: false,
            };
            let opened = Table::new(hub.clone(), stored, permit).start();
            hub.settle(table, Ok(Home::Here(opened)));
        });
    }

    async fn find_table(self: &Arc<Self>, table: TableId) -> Result<Home, Failure> {
        if let Some(cluster) = &self.cluster {
            if !cluster.takes_tables() {
                return Err(Failure::out_of_reach());
            }
            if let Some(owner) = self.store.claim(table).await? {
                return Ok(Home::Elsewhere(owner));
            }
        }
        let stored = self
            .store
            .load(table)
            .await?
            .ok_or_else(|| Failure::no_such_table(table))?;
        if stored.asleep {
            self.store.wake(table);
        }
        Ok(Home::Here(
            Table::new(self.clone(), stored, self.table_quota.take_regardless()).start(),
        ))
    }

    fn settle(&self, table: TableId, found: Result<Home, Failure>) {
        let Entry::Occupied(mut place) = self.directory.0.entry(table) else {
            return;
        };
        match found {
            Ok(home) => {
                if let Place::Loading(waiting) = place.insert(Place::Found(home.clone())) {
                    waiting
                        .into_iter()
                        .for_each(|command| self.send_home(&home, table, command));
                }
            }
            Err(failure) => {
                if let Place::Loading(waiting) = place.remove() {
                    waiting
                        .into_iter()
                        .for_each(|command| command.refuse(failure.clone()));
                }
            }
        }
    }
}
