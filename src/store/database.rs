//! What the store needs from a database engine. All SQL outside an engine's own folder runs on
//! any of them, with parameters written `$1`, `$2` and so on.

use std::str::FromStr;

use super::error::{StoreError, StoreResult};
use super::postgres::NodeId;
use crate::protocol::TableId;

#[derive(Clone, Copy, Debug)]
pub enum Param<'a> {
    Int(i64),
    MaybeInt(Option<i64>),
    Real(f64),
    Text(&'a str),
    Blob(&'a [u8]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Null,
    Int(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
}

#[derive(Debug)]
pub struct Row(pub Vec<Cell>);

impl Row {
    fn wrong_type<T>(column: usize, expected: &str) -> StoreResult<T> {
        Err(StoreError::Unreadable(format!(
            "column {column} is not {expected}"
        )))
    }

    pub fn int(&self, column: usize) -> StoreResult<i64> {
        match self.0.get(column) {
            Some(Cell::Int(value)) => Ok(*value),
            _ => Self::wrong_type(column, "an integer"),
        }
    }

    pub fn maybe_int(&self, column: usize) -> StoreResult<Option<i64>> {
        match self.0.get(column) {
            Some(Cell::Null) => Ok(None),
            _ => self.int(column).map(Some),
        }
    }

    pub fn is_null(&self, column: usize) -> bool {
        self.0.get(column) == Some(&Cell::Null)
    }

    pub fn real(&self, column: usize) -> StoreResult<f64> {
        match self.0.get(column) {
            Some(Cell::Real(value)) => Ok(*value),
            _ => Self::wrong_type(column, "a number"),
        }
    }

    pub fn text(&self, column: usize) -> StoreResult<&str> {
        match self.0.get(column) {
            Some(Cell::Text(value)) => Ok(value),
            _ => Self::wrong_type(column, "text"),
        }
    }

    pub fn parsed<T: FromStr<Err = String>>(&self, column: usize) -> StoreResult<T> {
        self.text(column)?.parse().map_err(StoreError::Unreadable)
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self, column: usize) -> StoreResult<T> {
        Ok(serde_json::from_str(self.text(column)?)?)
    }
}

pub trait Sql: Send {
    /// Returns the number of rows changed.
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64>;

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>>;

    fn query_one(&mut self, sql: &str, params: &[Param]) -> StoreResult<Option<Row>> {
        Ok(self.query(sql, params)?.pop())
    }
}

/// The connection that writes. It keeps the journal in the way that suits its engine.
pub trait Database: Sql {
    fn begin(&mut self) -> StoreResult<()>;

    /// Returns once the transaction is synced to disk.
    fn commit(&mut self) -> StoreResult<()>;

    fn roll_back(&mut self);

    /// Adds an entry to an unfinished table's journal. Unless `number` is the next there, this or
    /// the commit fails with `JournalGap`.
    fn append(&mut self, table: TableId, number: u64, step: &str) -> StoreResult<()>;

    /// The steps of an unfinished table, each ending in a line feed.
    fn steps(&mut self, table: TableId) -> StoreResult<String>;

    /// Deletes the steps of a table that is over.
    fn delete_steps(&mut self, table: TableId) -> StoreResult<()>;

    /// Called after each commit, for an engine whose journal and cache grow with the load.
    fn scale_to(&mut self, _tables_in_memory: u32) -> StoreResult<()> {
        Ok(())
    }

    /// Waits until no other node's transaction changes ratings. Two that each end several games
    /// would otherwise lock the same players in different orders.
    fn lock_ratings(&mut self) -> StoreResult<()> {
        Ok(())
    }

    // The rest is about owning tables. A server that has its database to itself owns them all.

    /// Becomes the owner of a table that this transaction inserts.
    fn claim_new(&mut self, _table: TableId) -> StoreResult<()> {
        Ok(())
    }

    /// Becomes the owner of a table between transactions, or returns the node that is.
    fn claim(&mut self, _table: TableId) -> StoreResult<Option<NodeId>> {
        Ok(None)
    }

    /// Lets this transaction commit only if this node still owns the table. A write calls it
    /// before it changes anything, because after `NotOwner` the transaction goes on without it.
    fn require_ownership(&mut self, _table: TableId) -> StoreResult<()> {
        Ok(())
    }

    /// Gives up a table when this transaction commits.
    fn release(&mut self, _table: TableId) {}
}
