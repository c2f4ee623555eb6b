//! One append-only journal for all tables. Which rows belong to which table is kept in memory,
//! and old rows are folded: moved into `tables.steps`. So the journal and the start-up stay short.

use std::collections::HashMap;
use std::fs::File;

use rusqlite::{Connection, OptionalExtension, params};

use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

/// Rows older than this many moves are folded.
const WINDOW: i64 = if cfg!(test) { 50 } else { 100_000 };
/// The journal is trimmed this often, and in such small pieces, that no move waits long for it.
const MOVES_BETWEEN_TRIMS: i64 = WINDOW / 400 + 1;
const MAX_FOLDS_PER_TRIM: usize = 2 * MOVES_BETWEEN_TRIMS as usize;

type RowId = i64;

/// A change to `unfolded`, which is applied when its transaction commits.
enum IndexChange {
    Appended(TableId, RowId),
    Cleared(TableId),
}

pub struct SqliteWriter {
    connection: Connection,
    /// Each table's journal rows that are not yet folded into it, oldest first.
    unfolded: HashMap<TableId, Vec<RowId>>,
    /// The number of entries, folded or not, of the tables that have unfolded or uncommitted ones.
    /// One that is missing is counted when it is needed.
    lengths: HashMap<TableId, u64>,
    uncommitted: Vec<IndexChange>,
    next_row: RowId,
    next_trim: RowId,
    /// Held for as long as the database is open, and so dropped last.
    _lock: File,
}

impl SqliteWriter {
    pub fn new(mut connection: Connection, lock: File) -> StoreResult<Self> {
        let mut unfolded = HashMap::<_, Vec<_>>::new();
        let unfolded_rows =
            "SELECT journal.id, table_id FROM journal CROSS JOIN tables ON tables.id = table_id
                         WHERE journal.id > folded_through ORDER BY journal.id";
        for row in connection.query(unfolded_rows, &[])? {
            unfolded
                .entry(row.parsed(1)?)
                .or_default()
                .push(row.int(0)?);
        }
        let last_row = "SELECT max((SELECT coalesce(max(id), 0) FROM journal), coalesce(max(folded_through), 0)) FROM tables";
        let next_row = connection.query_row(last_row, [], |row| row.get::<_, RowId>(0))? + 1;
        Ok(Self {
            connection,
            unfolded,
            lengths: HashMap::new(),
            uncommitted: Vec::new(),
            next_row,
            next_trim: next_row,
            _lock: lock,
        })
    }

    fn add_unfolded_steps(&self, table: TableId, steps: &mut String) -> StoreResult<()> {
        let mut select = self
            .connection
            .prepare_cached("SELECT step FROM journal WHERE id = ?")?;
        for row in self.unfolded.get(&table).into_iter().flatten() {
            *steps += &select.query_row([row], |row| row.get::<_, String>(0))?;
            steps.push('\n');
        }
        Ok(())
    }

    fn length(&self, table: TableId) -> StoreResult<u64> {
        if let Some(length) = self.lengths.get(&table) {
            return Ok(*length);
        }
        let mut folded = self.connection.prepare_cached(
            "SELECT length(steps) - length(replace(steps, char(10), '')) FROM tables WHERE id = ?",
        )?;
        let folded = folded.query_row([table.as_str()], |row| row.get::<_, i64>(0));
        let unfolded = self.unfolded.get(&table).map_or(0, Vec::len);
        Ok(folded.optional()?.unwrap_or(0) as u64 + unfolded as u64)
    }

    fn fold(&mut self, table: TableId) -> StoreResult<()> {
        let mut steps = String::new();
        self.add_unfolded_steps(table, &mut steps)?;
        self.connection
            .prepare_cached(
                "UPDATE tables SET steps = steps || ?, folded_through = ? WHERE id = ?",
            )?
            .execute(params![steps, self.next_row - 1, table.as_str()])?;
        self.uncommitted.push(IndexChange::Cleared(table));
        Ok(())
    }

    /// Folds the tables that hold the oldest rows, and deletes rows that nothing needs any more.
    fn trim(&mut self) -> StoreResult<()> {
        let window_start = self.next_row - WINDOW;
        let first_rows = self
            .unfolded
            .iter()
            .filter_map(|(table, rows)| Some((*rows.first()?, *table)));
        let mut old: Vec<_> = first_rows.filter(|(row, _)| *row < window_start).collect();
        old.sort_unstable();
        let needed_from = old
            .get(MAX_FOLDS_PER_TRIM)
            .map_or(window_start, |(row, _)| *row);
        self.begin()?;
        for (_, table) in old.into_iter().take(MAX_FOLDS_PER_TRIM) {
            self.fold(table)?;
        }
        self.connection
            .prepare_cached("DELETE FROM journal WHERE id < ?")?
            .execute([needed_from])?;
        self.commit()
    }

    fn run(&self, sql: &str) -> StoreResult<()> {
        self.connection
            .prepare_cached(sql)?
            .execute([])
            .map(drop)
            .map_err(StoreError::from)
    }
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
            match change {
                IndexChange::Appended(table, row) => {
                    self.unfolded.entry(table).or_default().push(row)
                }
                IndexChange::Cleared(table) => {
                    self.unfolded.remove(&table);
                    self.lengths.remove(&table);
                }
            }
        }
        Ok(())
    }

    fn roll_back(&mut self) {
        for change in self.uncommitted.drain(..) {
            if let IndexChange::Appended(table, _) = change {
                self.lengths.remove(&table);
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
        self.uncommitted
            .push(IndexChange::Appended(table, self.next_row));
        self.lengths.insert(table, number);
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
        self.uncommitted.push(IndexChange::Cleared(table));
        Ok(())
    }

    fn trim_journal(&mut self) -> StoreResult<()> {
        if self.next_row < self.next_trim.max(WINDOW) {
            return Ok(());
        }
        self.next_trim = self.next_row + MOVES_BETWEEN_TRIMS;
        self.trim().inspect_err(|_| self.roll_back())
    }
}
