//! One append-only journal for all tables. Which rows belong to which table is kept in memory,
//! and old rows are folded: moved into `tables.steps`. So the journal and the start-up stay short.
//!
//! A table's rows lie far apart, and reading a page for each would cost more than writing it did.
//! So a row may have several lines: it repeats the table's rows just before it, and then adds its own.

use std::borrow::Cow;
use std::collections::hash_map::{Entry, HashMap};
use std::fs::File;

use rusqlite::{Connection, OptionalExtension, params};

use super::journal_index::{JournalIndex, RowId, Unfolded};
use super::tuning::Tuning;
use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

/// The newest rows are not folded. There are at least so many of them.
const SMALLEST_WINDOW: RowId = if cfg!(test) { 50 } else { 100_000 };
/// The window grows with the tables in memory, so that a fold moves this many rows on average.
const WINDOW_PER_TABLE: RowId = if cfg!(test) { 1 } else { 100 };
/// The journal is trimmed this often, and in such small pieces, that no move waits long for it.
const ROWS_BETWEEN_TRIMS: RowId = SMALLEST_WINDOW / 100 + 1;
/// A trim folds and deletes at most so many rows for each new one, which is enough to catch up.
const ROWS_TRIMMED_PER_NEW_ROW: RowId = 2;

/// What the open transaction has done to a table's rows.
enum Uncommitted {
    /// It is in the index already, in place of the rows that it repeats.
    Appended {
        table: TableId,
        repeated: Vec<RowId>,
    },
    /// They leave the index with the commit.
    Cleared(TableId),
}

pub struct SqliteWriter {
    connection: Connection,
    index: JournalIndex,
    uncommitted: Vec<Uncommitted>,
    next_row: RowId,
    next_row_at_last_trim: RowId,
    /// The next transaction deletes the rows before it, and can then reuse their pages.
    first_row_to_keep: Option<RowId>,
    tables_in_memory: u32,
    tuning: Tuning,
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
            first_row_to_keep: None,
            tables_in_memory: 0,
            tuning: Tuning::default(),
            _lock: lock,
        })
    }

    fn add_unfolded_steps(&self, table: TableId, steps: &mut String) -> StoreResult<()> {
        let Some(unfolded) = self.index.get(table) else {
            return Ok(());
        };
        let mut select = self
            .connection
            .prepare_cached("SELECT step FROM journal WHERE id = ?")?;
        for row in unfolded.rows_to_read() {
            select.query_row([row], |row| {
                steps.extend([row.get_ref(0)?.as_str()?, "\n"]);
                Ok(())
            })?;
        }
        *steps += unfolded.recent_lines();
        Ok(())
    }

    fn count_folded_entries(&self, table: TableId) -> StoreResult<u32> {
        let mut count = self.connection.prepare_cached(
            "SELECT length(steps) - length(replace(steps, char(10), '')) FROM tables WHERE id = ?",
        )?;
        let count = count.query_row([table.as_str()], |row| row.get(0));
        Ok(count.optional()?.unwrap_or(0))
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

    /// If a trim is due, folds the tables that need the oldest rows. Returns the first row to keep.
    fn fold_oldest_rows(&mut self) -> StoreResult<Option<RowId>> {
        let new_rows = self.next_row - self.next_row_at_last_trim;
        if new_rows < ROWS_BETWEEN_TRIMS {
            return Ok(None);
        }
        self.next_row_at_last_trim = self.next_row;
        let window = SMALLEST_WINDOW.max(WINDOW_PER_TABLE * RowId::from(self.tables_in_memory));
        let (window_start, most_rows) =
            (self.next_row - window, ROWS_TRIMMED_PER_NEW_ROW * new_rows);
        let Some(oldest) = self.oldest_row()?.filter(|row| *row < window_start) else {
            return Ok(None);
        };
        let mut first_to_keep = window_start.min(oldest + most_rows);
        let (mut tables, mut rows) = (Vec::new(), 0);
        for (first_row, table, unfolded) in self.index.older_than(first_to_keep) {
            if rows >= most_rows {
                first_to_keep = first_row;
                break;
            }
            rows += RowId::from(unfolded.entries());
            tables.push(table);
        }
        tables.into_iter().try_for_each(|table| self.fold(table))?;
        Ok(Some(first_to_keep))
    }

    fn delete_folded_rows(&mut self) -> StoreResult<()> {
        if let Some(first) = self.first_row_to_keep.take() {
            self.connection
                .prepare_cached("DELETE FROM journal WHERE id < ?")?
                .execute([first])?;
        }
        Ok(())
    }

    /// The moves in the same transaction go on, unless SQLite has rolled it back.
    fn forgive_failed_trim<T: Default>(&self, trimmed: StoreResult<T>) -> StoreResult<T> {
        match trimmed {
            Err(error) if !self.connection.is_autocommit() => {
                log::warn!("the journal could not be trimmed: {error}");
                Ok(T::default())
            }
            other => other,
        }
    }

    fn oldest_row(&self) -> StoreResult<Option<RowId>> {
        let mut select = (self.connection).prepare_cached("SELECT min(id) FROM journal")?;
        Ok(select.query_row([], |row| row.get(0))?)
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
    let mut all = connection.prepare("SELECT id, table_id, step FROM journal ORDER BY id")?;
    let mut rows = all.query([])?;
    while let Some(row) = rows.next()? {
        let text = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str()?);
        let id: RowId = row.get(0)?;
        let table: TableId = text(1)?.parse().map_err(StoreError::Unreadable)?;
        let folded = match folded_through.entry(table) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(
                select
                    .query_row([table.as_str()], |row| row.get(0))
                    .optional()?,
            ),
        };
        if folded.is_some_and(|folded| id > folded) {
            index.add_stored(table, id, text(2)?);
        }
    }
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
        self.run("BEGIN IMMEDIATE")?;
        let deleted = self.delete_folded_rows();
        self.forgive_failed_trim(deleted)
    }

    fn commit(&mut self) -> StoreResult<()> {
        let folded = self.fold_oldest_rows();
        let first_row_to_keep = self.forgive_failed_trim(folded)?;
        self.run("COMMIT")?;
        self.first_row_to_keep = first_row_to_keep;
        self.tuning.record_commit(self.uncommitted.len() as u32);
        for change in self.uncommitted.drain(..) {
            if let Uncommitted::Cleared(table) = change {
                self.index.remove(table);
            }
        }
        Ok(())
    }

    fn roll_back(&mut self) {
        for change in self.uncommitted.drain(..).rev() {
            if let Uncommitted::Appended { table, repeated } = change {
                self.index.take_back(table, repeated);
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
        let before = self.index.get(table);
        let folded_entries = match before.and_then(Unfolded::folded_entries) {
            Some(known) => known,
            None => self.count_folded_entries(table)?,
        };
        if number != u64::from(folded_entries + before.map_or(0, Unfolded::entries)) + 1 {
            return Err(StoreError::JournalGap);
        }
        let lines = match before.and_then(Unfolded::lines_to_repeat) {
            Some(earlier) => Cow::Owned([earlier, step].concat()),
            None => Cow::Borrowed(step),
        };
        self.connection
            .prepare_cached("INSERT INTO journal (id, table_id, step) VALUES (?, ?, ?)")?
            .execute(params![self.next_row, table.as_str(), &*lines])?;
        let repeated = (self.index).add_written(table, self.next_row, &lines, folded_entries);
        self.uncommitted
            .push(Uncommitted::Appended { table, repeated });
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

    fn scale_to(&mut self, tables_in_memory: u32) -> StoreResult<()> {
        self.tables_in_memory = tables_in_memory;
        Ok(self.tuning.apply(&self.connection)?)
    }
}

#[cfg(test)]
mod tests {
    use std::ops::RangeInclusive;

    use tempfile::TempDir;

    use super::*;
    use crate::store::database::Param::Text;

    fn open(folder: &TempDir) -> SqliteWriter {
        let old_result: crate::store::OldResult = Box::new(|_, _| None);
        let opened = crate::store::sqlite::open(&folder.path().join("db"), &old_result);
        let (db, _) = opened.unwrap();
        db.connection
            .execute_batch("PRAGMA synchronous = OFF")
            .unwrap();
        db
    }

    fn new_table(db: &mut SqliteWriter) -> TableId {
        let table = TableId::random();
        let insert = "INSERT INTO tables (id, sheet) VALUES ($1, '{}')";
        db.execute(insert, &[Text(table.as_str())]).unwrap();
        table
    }

    #[test]
    fn a_trim_that_fails_costs_no_move_and_is_made_up_for() {
        for refused in ["UPDATE ON tables", "DELETE ON journal"] {
            let folder = tempfile::tempdir().unwrap();
            let mut db = open(&folder);
            let table = new_table(&mut db);
            let mut rows_after = |sql: &str, numbers: RangeInclusive<u64>| {
                db.connection.execute_batch(sql).unwrap();
                for number in numbers.clone() {
                    db.begin().unwrap();
                    db.append(table, number, "{}").unwrap();
                    db.commit().unwrap();
                }
                assert_eq!(
                    db.steps(table).unwrap().lines().count() as u64,
                    *numbers.end()
                );
                db.query("SELECT id FROM journal", &[]).unwrap().len() as RowId
            };
            let refuse =
                format!("CREATE TRIGGER t BEFORE {refused} BEGIN SELECT RAISE(ABORT, 'no'); END");
            assert_eq!(rows_after(&refuse, 1..=200), 200);
            assert!(
                rows_after("DROP TRIGGER t", 201..=400) <= SMALLEST_WINDOW + ROWS_BETWEEN_TRIMS
            );
        }
    }

    /// With commits, rollbacks, trims and restarts at random.
    #[test]
    fn a_table_has_exactly_the_steps_that_were_committed() {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
        let mut db = open(&folder);
        let tables = [(); 3].map(|()| new_table(&mut db));
        let (mut committed, mut long_rows) = (tables.map(|_| String::new()), 0);
        for round in 0..500 {
            let mut steps = committed.clone();
            db.begin().unwrap();
            for _ in 0..random.usize(1..12) {
                let index = random.usize(..tables.len());
                let number = steps[index].lines().count() as u64 + 1;
                let step = format!("{index} {number} {round}");
                db.append(tables[index], number, &step).unwrap();
                steps[index].extend([&step, "\n"]);
            }
            if random.u8(..8) == 0 {
                db.roll_back();
            } else {
                db.commit().unwrap();
                committed = steps;
            }
            if random.u8(..16) == 0 {
                let long = "SELECT id FROM journal WHERE instr(step, char(10)) > 0";
                long_rows += db.query(long, &[]).unwrap().len();
                drop(db);
                db = open(&folder);
            }
            assert_eq!(tables.map(|table| db.steps(table).unwrap()), committed);
        }
        assert!(
            long_rows > 10,
            "restarts have read only {long_rows} long rows"
        );
    }
}
