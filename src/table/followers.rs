//! The people at finished tables that have left memory. They are put back when such a table is
//! loaded again, so that chat and a rematch offer still reach them.

use dashmap::DashMap;

use crate::client::Client;
use crate::protocol::TableId;

#[derive(Default)]
pub struct Followers(DashMap<TableId, Vec<Client>>);

impl Followers {
    pub fn keep(&self, table: TableId, clients: Vec<Client>) {
        self.0.insert(table, clients);
    }

    pub fn take(&self, table: TableId) -> Vec<Client> {
        self.0
            .remove(&table)
            .map(|(_, clients)| clients)
            .unwrap_or_default()
    }

    /// Returns whether the client was the last one there.
    pub fn remove(&self, table: TableId, client: &Client) -> bool {
        let emptied = self.0.remove_if_mut(&table, |_, clients| {
            clients.retain(|other| other != client && !other.is_gone());
            clients.is_empty()
        });
        emptied.is_some()
    }

    pub fn tables(&self) -> Vec<TableId> {
        self.0.iter().map(|entry| *entry.key()).collect()
    }
}
