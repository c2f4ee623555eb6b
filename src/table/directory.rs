//! Where each table is: being loaded, in this node's memory, or on another node.

use std::time::Duration;

use actix::Addr;
use dashmap::{DashMap, Entry};
use foldhash::fast::RandomState;

use super::Command;
use super::actor::Table;
use super::arbiters::ArbiterId;
use crate::protocol::{Failure, TableId};
use crate::store::NodeId;

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Commands are sent under the map's lock, so none reaches a table after it was removed.
#[derive(Default)]
pub struct Directory(DashMap<TableId, Slot, RandomState>);

enum Slot {
    /// With the commands that have come meanwhile.
    Loading(Vec<Command>),
    Found(Location),
}

#[derive(Clone)]
pub enum Location {
    Here(Addr<Table>, ArbiterId),
    /// Remembered for as long as a client of this node is at the table.
    Remote(NodeId),
}

impl Directory {
    /// Sends the command, or queues it for a table that is being loaded. If the table is unknown
    /// it returns the command.
    pub fn route(
        &self,
        table: TableId,
        command: Command,
        send: impl FnOnce(&Location, Command),
    ) -> Option<Command> {
        // Every move passes here, so the usual case takes only a read lock.
        if let Some(Slot::Found(location)) = self.0.get(&table).as_deref() {
            send(location, command);
            return None;
        }
        match self.0.get_mut(&table).as_deref_mut() {
            Some(Slot::Found(location)) => send(location, command),
            Some(Slot::Loading(queue)) => queue.push(command),
            None => return Some(command),
        }
        None
    }

    /// The caller must then call `finish_loading`. If the table is known, `first` is given back.
    pub fn begin_loading(
        &self,
        table: TableId,
        first: Option<Command>,
    ) -> Result<(), Option<Command>> {
        match self.0.entry(table) {
            Entry::Occupied(_) => Err(first),
            Entry::Vacant(slot) => {
                slot.insert(Slot::Loading(Vec::from_iter(first)));
                Ok(())
            }
        }
    }

    /// Sends or refuses the commands that were queued.
    pub fn finish_loading(
        &self,
        table: TableId,
        found: Result<Location, Failure>,
        send: impl Fn(&Location, Command),
    ) {
        let Entry::Occupied(mut slot) = self.0.entry(table) else {
            return;
        };
        match found {
            Ok(location) => {
                if let Slot::Loading(queue) = slot.insert(Slot::Found(location.clone())) {
                    queue
                        .into_iter()
                        .for_each(|command| send(&location, command));
                }
            }
            Err(failure) => {
                if let Slot::Loading(queue) = slot.remove() {
                    queue
                        .into_iter()
                        .for_each(|command| command.refuse(failure.clone()));
                }
            }
        }
    }

    /// In place of `finish_loading`. Returns the commands that were queued.
    pub fn cancel_loading(&self, table: TableId) -> Vec<Command> {
        match self.0.remove(&table) {
            Some((_, Slot::Loading(queue))) => queue,
            _ => Vec::new(),
        }
    }

    /// `None` unless the table is in this node's memory.
    pub fn arbiter_of(&self, table: TableId) -> Option<ArbiterId> {
        match *self.0.get(&table)? {
            Slot::Found(Location::Here(_, arbiter)) => Some(arbiter),
            Slot::Found(Location::Remote(_)) | Slot::Loading(_) => None,
        }
    }

    /// For a table in this node's memory.
    pub fn relocate(&self, table: TableId, location: Location) {
        self.0.insert(table, Slot::Found(location));
    }

    pub fn remove(&self, table: TableId) {
        self.0.remove(&table);
    }

    pub fn forget_remote(&self, table: TableId) {
        self.0.remove_if(&table, |_, slot| {
            matches!(slot, Slot::Found(Location::Remote(_)))
        });
    }

    pub async fn wait_until_loaded(&self) {
        while self.0.iter().any(|slot| matches!(*slot, Slot::Loading(_))) {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    /// Waits until no table is in this node's memory.
    pub async fn evict_all(&self) {
        self.wait_until_loaded().await;
        loop {
            let evictions = self.0.iter().filter_map(|slot| match &*slot {
                Slot::Found(Location::Here(actor, _)) => Some(actor.send(Command::Evict)),
                Slot::Found(Location::Remote(_)) | Slot::Loading(_) => None,
            });
            let evictions: Vec<_> = evictions.collect();
            if futures_util::future::join_all(evictions).await.is_empty() {
                return;
            }
        }
    }
}
