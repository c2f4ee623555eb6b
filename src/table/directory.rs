//! Finds a table's actor by its id, and loads the table if it is not in memory.

use std::sync::Arc;

use actix::{Actor, Addr};
use dashmap::{DashMap, Entry};

use super::{Command, Table};
use crate::hub::Hub;
use crate::protocol::{Failure, TableId};
use crate::quota::Permit;
use crate::store::{Sheet, StoredTable};

#[derive(Default)]
pub struct Directory(DashMap<TableId, Place>);

enum Place {
    /// With the commands that have come meanwhile.
    Loading(Vec<Command>),
    Open(Addr<Table>),
}

impl Directory {
    /// Commands are sent under the map's lock, so none can follow this.
    pub(super) fn remove(&self, table: TableId) {
        self.0.remove(&table);
    }

    /// Waits until no table is being loaded.
    pub async fn loaded(&self) {
        while self
            .0
            .iter()
            .any(|place| matches!(*place, Place::Loading(_)))
        {
            tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        }
    }

    fn settle(&self, table: TableId, loaded: Result<Addr<Table>, Failure>) {
        let Entry::Occupied(mut place) = self.0.entry(table) else {
            return;
        };
        match loaded {
            Ok(actor) => {
                if let Place::Loading(waiting) = place.insert(Place::Open(actor.clone())) {
                    waiting
                        .into_iter()
                        .for_each(|command| actor.do_send(command));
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

impl Hub {
    pub fn send_to_table(self: &Arc<Self>, table: TableId, command: Command) {
        if let Some(Place::Open(actor)) = self.directory.0.get(&table).as_deref() {
            return actor.do_send(command);
        }
        match self.directory.0.entry(table) {
            Entry::Occupied(mut place) => match place.get_mut() {
                Place::Open(actor) => actor.do_send(command),
                Place::Loading(waiting) => waiting.push(command),
            },
            Entry::Vacant(_) if matches!(command, Command::Disconnect(_)) => {}
            Entry::Vacant(place) => {
                place.insert(Place::Loading(vec![command]));
                let hub = self.clone();
                self.arbiter_for_a_table().spawn(async move {
                    let loaded = hub.load_table(table).await;
                    hub.directory.settle(table, loaded);
                });
            }
        }
    }

    /// Starts the actor of a table that has just been stored.
    pub fn open_table(self: &Arc<Self>, sheet: Sheet, permit: Permit) {
        let (hub, table) = (self.clone(), sheet.table);
        self.directory.0.insert(table, Place::Loading(Vec::new()));
        self.arbiter_for_a_table().spawn_fn(move || {
            let stored = StoredTable {
                sheet,
                steps: String::new(),
                asleep: false,
            };
            let opened = Table::new(hub.clone(), stored, permit).start();
            hub.directory.settle(table, Ok(opened));
        });
    }

    async fn load_table(self: &Arc<Self>, table: TableId) -> Result<Addr<Table>, Failure> {
        let stored = self
            .store
            .load(table)
            .await?
            .ok_or_else(|| Failure::no_such_table(table))?;
        let asleep = stored.asleep;
        let actor = Table::new(self.clone(), stored, self.table_quota.take_regardless());
        if asleep {
            self.store.wake(table);
        }
        Ok(actor.start())
    }
}
