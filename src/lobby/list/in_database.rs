//! The list of a server on PostgreSQL, which has the tables of all nodes.

use std::collections::HashMap;
use std::sync::Arc;

use super::{ListFuture, TableList};
use crate::protocol::{TableId, TableInfo};
use crate::store::{ListQuery, SharedStore, TableMeta};
use crate::table::Listing;

pub struct DatabaseList {
    store: SharedStore,
    /// Tables whose presence has changed since the last flush.
    unsaved: HashMap<TableId, Arc<TableInfo>>,
}

impl DatabaseList {
    pub fn new(store: SharedStore) -> Self {
        let unsaved = HashMap::new();
        Self { store, unsaved }
    }
}

impl TableList for DatabaseList {
    fn update(&mut self, listing: Listing) {
        // The store already knows which tables have ended or been unloaded.
        if let Listing::Changed(info) = listing {
            self.unsaved.insert(info.table, info);
        }
    }

    fn flush(&mut self) {
        if !self.unsaved.is_empty() {
            let changed = self.unsaved.drain();
            let changed = changed.map(|(_, info)| Arc::unwrap_or_clone(info));
            self.store.save_presence(changed.collect());
        }
    }

    fn loaded(&self, query: ListQuery, limit: usize) -> ListFuture<Vec<TableInfo>> {
        Box::pin(self.store.list(query, limit))
    }

    fn describe(&self, metas: &[TableMeta]) -> ListFuture<Vec<TableInfo>> {
        let tables = metas.iter().map(|meta| meta.table).collect();
        Box::pin(self.store.describe(tables))
    }
}
