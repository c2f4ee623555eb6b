//! The list of a server on PostgreSQL, which has the tables of all nodes.

use std::collections::HashMap;
use std::sync::Arc;

use super::paging::{PAGE_SIZE, first_page_of};
use super::{ListFuture, TableList};
use crate::games::GameId;
use crate::protocol::{Page, TableId, TableInfo};
use crate::store::{ListPosition, SharedStore, TableMeta};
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

    fn page(&self, game: Option<GameId>, after: Option<ListPosition>) -> ListFuture<Page> {
        let listed = self.store.list(game, after, PAGE_SIZE + 1);
        Box::pin(async { Ok(first_page_of(listed.await?.iter())) })
    }

    fn describe(&self, metas: &[TableMeta]) -> ListFuture<Vec<TableInfo>> {
        let tables = metas.iter().map(|meta| meta.table).collect();
        Box::pin(self.store.describe(tables))
    }
}
