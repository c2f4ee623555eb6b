//! One append-only journal for all tables. Which rows belong to which table is kept in memory,
//! and old rows are folded: moved into `tables.steps`. So the journal and the start-up stay short.

use std::collections::hash_map::{Entry, HashMap};
use std::fs::File;

use rusqlite::{Connection, OptionalExtension, params};

use super::journal_index::{JournalIndex, RowId};
use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

/// The newest rows are not folded. There are at least so many of them.
const SMALLEST_WINDOW: RowId = if cfg!(test) { 50 } else { 100_000 };
/// The window grows with the tables in memory, so that a fold moves this many rows on average.
const WINDOW_PER_TABLE: RowId = if cfg!(test) { 1 } else { 64 };
/// The journal is trimmed this often, and in such small pieces, that no move waits long for it.
const ROWS_BETWEEN_TRIMS: RowId = SMALLEST_WINDOW / 100 + 1;
/// A trim folds and deletes at most so many rows for each new one, which is enough to catch up.
const ROWS_TRIMMED_PER_NEW_ROW: RowId = 2;

/// SQLite's cache grows with the tables in memory too, because their rows are what a commit reads.
const SMALLEST_CACHE_KIB: u32 = 512;
const TABLES_PER_KIB_OF_CACHE: u32 = 2;

/// What the open transaction has done to a table's rows.
enum Uncommitted {
    /// It is in the index already.
    Appended(TableId),
    /// They leave the index with the commit.
    Cleared(TableId),
}

pub struct SqliteWriter {
    connection: Connection,
    index: JournalIndex,
    uncommitted: Vec<Uncommitted>,
    next_row: RowId,
    next_row_at_last_trim: RowId,
    /// Held for as long as the database is open, and so dropped last.
    _lock: File,
}

impl SqliteWriter {
    pub fn new(connection: Connection, lock: File) -> StoreResult<Self> {
        let last_row = "SELECT max((SELECT coalesce(max(id), 0) FROM journal), coalesce(max(folded_through), 0)) FROM tables";
        let next_row = connection.query_row(last_row, [], |row| row.get::<_, RowId>(0))? + 1;
        Ok(Self {
            index: read_index(&connection)?,
            connection,
            uncommitted: Vec::new(),
            next_row,
            // A server that never runs for long must trim too.
            next_row_at_last_trim: next_row - ROWS_BETWEEN_TRIMS,
            _lock: lock,
        })
    }

    fn add_unfolded_steps(&self, table: TableId, steps: &mut String) -> StoreResult<()> {
        let mut select = self
            .connection
            .prepare_cached("SELECT step FROM journal WHERE id = ?")?;
        for row in self.index.rows(table) {
            select.query_row([row], |row| {
                steps.extend([row.get_ref(0)?.as_str()?, "\n"]);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// The number of a table's entries.
    fn length(&self, table: TableId) -> StoreResult<u64> {
        if let Some(length) = self.index.length(table) {
            return Ok(length);
        }
        let mut folded = self.connection.prepare_cached(
            "SELECT length(steps) - length(replace(steps, char(10), '')) FROM tables WHERE id = ?",
        )?;
        let folded = folded.query_row([table.as_str()], |row| row.get::<_, i64>(0));
        Ok(folded.optional()?.unwrap_or(0) as u64 + self.index.rows(table).len() as u64)
    }

    fn fold(&mut self, table: TableId) -> StoreResult<()> {
        let mut steps = String::new();
        self.add_unfolded_steps(table, &mut steps)?;
        self.connection
            .prepare_cached(
                "UPDATE tables SET steps = steps || ?, folded_through = ? WHERE id = ?",
            )?
            .execute(params![steps, self.next_row - 1, table.as_str()])?;
        self.uncommitted.push(Uncommitted::Cleared(table));
        Ok(())
    }

    /// Deletes up to `most_rows` before `window_start`, and first folds the tables that need them.
    fn trim(&mut self, window_start: RowId, most_rows: RowId) -> StoreResult<()> {
        if self.row_after(0)?.is_none_or(|first| first >= window_start) {
            return Ok(());
        }
        let mut kept_from = window_start.min(self.row_after(most_rows)?.unwrap_or(window_start));
        let (mut tables, mut rows) = (Vec::new(), 0);
        for (first_row, table) in self.index.older_than(kept_from) {
            if rows >= most_rows {
                kept_from = first_row;
                break;
            }
            rows += self.index.rows(table).len() as RowId;
            tables.push(table);
        }
        self.begin()?;
        tables.into_iter().try_for_each(|table| self.fold(table))?;
        self.connection
            .prepare_cached("DELETE FROM journal WHERE id < ?")?
            .execute([kept_from])?;
        self.commit()
    }

    fn row_after(&self, oldest_rows: RowId) -> StoreResult<Option<RowId>> {
        let sql = "SELECT id FROM journal ORDER BY id LIMIT 1 OFFSET ?";
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select
            .query_row([oldest_rows], |row| row.get(0))
            .optional()?)
    }

    fn run(&self, sql: &str) -> StoreResult<()> {
        self.connection
            .prepare_cached(sql)?
            .execute([])
            .map(drop)
            .map_err(StoreError::from)
    }
}

fn read_index(connection: &Connection) -> StoreResult<JournalIndex> {
    let mut select = connection.prepare("SELECT folded_through FROM tables WHERE id = ?")?;
    // `None` for a table that is over. A join would look the table up again for each row.
    let mut folded_through = HashMap::<TableId, Option<RowId>>::default();
    let mut index = JournalIndex::default();
    let rows = "SELECT id, table_id FROM journal ORDER BY id";
    super::for_each_row(connection, rows, &[], |row| {
        let (id, table) = (row.int(0)?, row.parsed::<TableId>(1)?);
        let folded = match folded_through.entry(table) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(
                select
                    .query_row([table.as_str()], |row| row.get(0))
                    .optional()?,
            ),
        };
        if folded.is_some_and(|folded| id > folded) {
            index.add(table, id, None);
        }
        Ok(())
    })?;
    Ok(index)
}

impl Sql for SqliteWriter {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        Sql::execute(&mut self.connection, sql, params)
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.connection.query(sql, params)
    }
}

impl Database for SqliteWriter {
    fn begin(&mut self) -> StoreResult<()> {
        self.run("BEGIN IMMEDIATE")
    }

    fn commit(&mut self) -> StoreResult<()> {
        self.run("COMMIT")?;
        for change in self.uncommitted.drain(..) {
            if let Uncommitted::Cleared(table) = change {
                self.index.remove(table);
            }
        }
        Ok(())
    }

    fn roll_back(&mut self) {
        for change in self.uncommitted.drain(..) {
            if let Uncommitted::Appended(table) = change {
                self.index.take_back(table);
            }
        }
        // After some errors SQLite has rolled back by itself.
        if !self.connection.is_autocommit()
            && let Err(error) = self.run("ROLLBACK")
        {
            log::error!("a transaction could not be rolled back: {error}");
        }
    }

    fn append(&mut self, table: TableId, number: u64, step: &str) -> StoreResult<()> {
        if number != self.length(table)? + 1 {
            return Err(StoreError::JournalGap);
        }
        self.connection
            .prepare_cached("INSERT INTO journal (id, table_id, step) VALUES (?, ?, ?)")?
            .execute(params![self.next_row, table.as_str(), step])?;
        self.index.add(table, self.next_row, Some(number));
        self.uncommitted.push(Uncommitted::Appended(table));
        self.next_row += 1;
        Ok(())
    }

    fn steps(&mut self, table: TableId) -> StoreResult<String> {
        let mut folded = self
            .connection
            .prepare_cached("SELECT steps FROM tables WHERE id = ?")?;
        let steps = folded
            .query_row([table.as_str()], |row| row.get(0))
            .optional()?;
        let mut steps = steps.unwrap_or_default();
        self.add_unfolded_steps(table, &mut steps)?;
        Ok(steps)
    }

    fn delete_steps(&mut self, table: TableId) -> StoreResult<()> {
        self.uncommitted.push(Uncommitted::Cleared(table));
        Ok(())
    }

    fn upkeep(&mut self, tables_in_memory: u32) -> StoreResult<()> {
        let new_rows = self.next_row - self.next_row_at_last_trim;
        if new_rows < ROWS_BETWEEN_TRIMS {
            return Ok(());
        }
        self.next_row_at_last_trim = self.next_row;
        let cache_kib = SMALLEST_CACHE_KIB.max(tables_in_memory / TABLES_PER_KIB_OF_CACHE);
        (self.connection).pragma_update(None, "cache_size", -i64::from(cache_kib))?;
        let window = SMALLEST_WINDOW.max(WINDOW_PER_TABLE * RowId::from(tables_in_memory));
        self.trim(self.next_row - window, ROWS_TRIMMED_PER_NEW_ROW * new_rows)
            .inspect_err(|_| self.roll_back())
    }
}
