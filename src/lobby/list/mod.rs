//! The list of waiting and running tables. On SQLite it is in memory, and on PostgreSQL it is in
//! the database, where every node sees it.

mod in_database;
mod in_memory;
mod paging;

use actix::ResponseFuture;

use in_database::DatabaseList;
use in_memory::MemoryList;
pub use paging::parse_cursor;

use crate::games::GameId;
use crate::protocol::{Page, TableInfo};
use crate::store::{ListPosition, Store, StoreResult, TableMeta};
use crate::table::Listing;

pub type ListFuture<T> = ResponseFuture<StoreResult<T>>;

pub trait TableList {
    /// Records a change at one of this node's tables.
    fn update(&mut self, listing: Listing);

    /// Lets other nodes see the changes since the last call.
    fn flush(&mut self) {}

    /// A page of the public tables.
    fn page(&self, game: Option<GameId>, after: Option<ListPosition>) -> ListFuture<Page>;

    /// Adds to stored tables who is connected at them.
    fn describe(&self, metas: &[TableMeta]) -> ListFuture<Vec<TableInfo>>;
}

pub fn for_store(store: &Store) -> Box<dyn TableList> {
    match store.shared.clone() {
        Some(shared) => Box::new(DatabaseList::new(shared)),
        None => Box::<MemoryList>::default(),
    }
}
