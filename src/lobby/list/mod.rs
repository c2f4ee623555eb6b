//! The list of waiting and running tables. On SQLite it is in memory, and on PostgreSQL it is in
//! the database, where every node sees it.

mod in_database;
mod in_memory;
mod paging;

use actix::ResponseFuture;

use in_database::DatabaseList;
use in_memory::MemoryList;
pub use paging::{PAGE_SIZE, cursor_after, parse_cursor};

use crate::protocol::{Page, TableInfo};
use crate::store::{ListQuery, Store, StoreResult, TableMeta};
use crate::table::Listing;

pub type ListFuture<T> = ResponseFuture<StoreResult<T>>;

pub trait TableList {
    /// Records a change at one of this node's tables.
    fn update(&mut self, listing: Listing);

    /// Lets other nodes see the changes since the last call.
    fn flush(&mut self) {}

    /// Up to `limit` of the public tables that are in memory.
    fn loaded(&self, query: ListQuery, limit: usize) -> ListFuture<Vec<TableInfo>>;

    /// Adds to stored tables who is connected at them.
    fn describe(&self, metas: &[TableMeta]) -> ListFuture<Vec<TableInfo>>;
}

/// A page of the public tables. Slow games stay listed while they are out of memory.
pub fn page(list: &dyn TableList, store: &Store, query: ListQuery) -> ListFuture<Page> {
    let loaded = list.loaded(query, PAGE_SIZE + 1);
    let slow = store.list_slow_tables(query, PAGE_SIZE + 1);
    Box::pin(async {
        let (mut tables, mut slow) = (loaded.await?, slow.await?);
        slow.retain(|meta| tables.iter().all(|info| info.table != meta.table));
        tables.extend(slow.iter().map(TableMeta::info));
        tables.sort_by_key(paging::position_of);
        Ok(paging::first_page_of(tables))
    })
}

pub fn for_store(store: &Store) -> Box<dyn TableList> {
    match store.shared.clone() {
        Some(shared) => Box::new(DatabaseList::new(shared)),
        None => Box::<MemoryList>::default(),
    }
}
