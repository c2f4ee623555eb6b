//! The list of a server on SQLite.

use std::collections::{BTreeMap, HashMap};
use std::future::ready;
use std::ops::Bound;
use std::sync::Arc;

use super::paging::position_of;
use super::{ListFuture, TableList};
use crate::protocol::{TableId, TableInfo};
use crate::store::{ListPosition, ListQuery, TableMeta};
use crate::table::Listing;

/// The waiting and running tables that are loaded.
#[derive(Default)]
pub struct MemoryList {
    all: HashMap<TableId, Arc<TableInfo>>,
    public: BTreeMap<ListPosition, Arc<TableInfo>>,
}

impl MemoryList {
    fn insert(&mut self, info: Arc<TableInfo>) {
        if !info.settings.private {
            self.public.insert(position_of(&info), info.clone());
        }
        self.all.insert(info.table, info);
    }

    fn remove(&mut self, table: TableId) {
        if let Some(info) = self.all.remove(&table) {
            self.public.remove(&position_of(&info));
        }
    }
}

impl TableList for MemoryList {
    fn update(&mut self, listing: Listing) {
        match listing {
            Listing::Changed(info) => {
                self.remove(info.table);
                if !info.status.is_over() {
                    self.insert(info);
                }
            }
            Listing::Gone(table) => self.remove(table),
        }
    }

    fn loaded(&self, query: ListQuery, limit: usize) -> ListFuture<Vec<TableInfo>> {
        let start = query.after.map_or(Bound::Unbounded, Bound::Excluded);
        let listed = self
            .public
            .range((start, Bound::Unbounded))
            .map(|(_, info)| info.as_ref())
            .filter(|info| query.admits(&info.settings));
        Box::pin(ready(Ok(listed.take(limit).cloned().collect())))
    }

    fn describe(&self, metas: &[TableMeta]) -> ListFuture<Vec<TableInfo>> {
        let describe = |meta: &TableMeta| match self.all.get(&meta.table) {
            Some(loaded) => TableInfo::clone(loaded),
            None => meta.info(),
        };
        Box::pin(ready(Ok(metas.iter().map(describe).collect())))
    }
}
