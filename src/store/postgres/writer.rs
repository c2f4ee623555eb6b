//! The connection that writes. A table is changed only if this node's lease holds, and it still
//! has the table's epoch, on the server that gave it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::connection::Postgres;
use super::leases::SERVER;
use super::{NodeId, locks};
use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

#[derive(Clone, Copy)]
struct Epoch {
    number: i64,
    server: i64,
}

impl Epoch {
    fn from_row(row: &Row) -> StoreResult<Self> {
        let (number, server) = (row.int(0)?, row.int(1)?);
        Ok(Self { number, server })
    }
}

/// One line for a journal.
struct Entry {
    table: TableId,
    number: i64,
    json: String,
}

pub struct FencedWriter {
    db: Postgres,
    node: NodeId,
    epochs: HashMap<TableId, Epoch>,
    /// Set when it is unknown whether a commit or a claim took effect.
    outcome_unknown: Arc<AtomicBool>,
    staged: Staged,
}

/// What the open transaction does, held back until the commit to save round trips.
#[derive(Default)]
struct Staged {
    must_own: HashSet<TableId>,
    entries: Vec<Entry>,
    created: Vec<(TableId, Epoch)>,
    released: Vec<TableId>,
}

impl FencedWriter {
    pub fn new(db: Postgres, node: NodeId, outcome_unknown: Arc<AtomicBool>) -> Self {
        Self {
            db,
            node,
            epochs: HashMap::new(),
            outcome_unknown,
            staged: Staged::default(),
        }
    }

    /// If the connection was lost, the statement may have taken effect all the same. So no table
    /// may write again before it is reloaded.
    fn on_uncertain_error(&mut self, error: &StoreError) {
        if matches!(error, StoreError::Unreachable(_) | StoreError::Refused(_)) {
            self.epochs.clear();
            self.outcome_unknown.store(true, Ordering::SeqCst);
        }
    }

    /// The tables whose epoch this node has, those epochs, and their servers.
    fn with_epochs<'a>(
        &self,
        tables: impl Iterator<Item = &'a TableId>,
    ) -> (Vec<&'a str>, Vec<i64>, Vec<i64>) {
        let with_epoch = |table: &'a TableId| {
            let epoch = self.epochs.get(table)?;
            Some((table.as_str(), epoch.number, epoch.server))
        };
        tables.filter_map(with_epoch).collect()
    }

    /// The lock makes a takeover wait for this transaction, and so see what it wrote. The epochs
    /// that have ended are forgotten, so that the transaction's next try leaves their tables out.
    fn check_ownership(&mut self, mut must_own: HashSet<TableId>) -> StoreResult<()> {
        let (tables, epochs, servers) = self.with_epochs(must_own.iter());
        let sql = format!(
            "SELECT table_id FROM ownership
             JOIN unnest($2::text[], $3::bigint[], $4::bigint[]) AS named (table_id, epoch, server) USING (table_id, epoch)
             WHERE node = $1 AND server = (SELECT {SERVER})
             AND EXISTS (SELECT FROM nodes WHERE id = $1 AND lease_until > clock_timestamp())
             FOR SHARE OF ownership"
        );
        let held = (self.db).query_values(&sql, &[&self.node.0, &tables, &epochs, &servers])?;
        if held.len() == must_own.len() {
            return Ok(());
        }
        for row in held {
            must_own.remove(&row.parsed::<TableId>(0)?);
        }
        for lost in &must_own {
            self.epochs.remove(lost);
        }
        Err(StoreError::Conflict(StoreError::NotOwner.to_string()))
    }

    fn write_entries(&mut self, entries: &[Entry]) -> StoreResult<()> {
        let mut counts = HashMap::<TableId, i64>::new();
        // The statement does not see its own rows, so each names the journal's length before it.
        let (tables, numbers, steps, lengths): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = entries
            .iter()
            .map(
                |Entry {
                     table,
                     number,
                     json,
                 }| {
                    let count = counts.entry(*table).or_default();
                    *count += 1;
                    (table.as_str(), *number, json.as_str(), number - *count)
                },
            )
            .collect();
        let written = self.db.execute_values(
            "INSERT INTO journal SELECT id, number, json
             FROM unnest($1::text[], $2::bigint[], $3::text[], $4::bigint[]) AS entries (id, number, json, length)
             WHERE length = coalesce((SELECT seq FROM journal WHERE table_id = id ORDER BY seq DESC LIMIT 1), 0)",
            &[&tables, &numbers, &steps, &lengths],
        )?;
        if written != entries.len() as u64 {
            return Err(StoreError::JournalGap);
        }
        Ok(())
    }

    fn delete_ownership(&mut self, released: &[TableId]) -> StoreResult<()> {
        let (tables, epochs, _) = self.with_epochs(released.iter());
        let sql = "DELETE FROM ownership WHERE node = $1
                   AND (table_id, epoch) IN (SELECT * FROM unnest($2::text[], $3::bigint[]))";
        self.db
            .execute_values(sql, &[&self.node.0, &tables, &epochs])
            .map(drop)
    }

    /// Returns whether the table was free. It is not synced, because the table's next write is.
    fn try_claim(&mut self, table: TableId) -> StoreResult<bool> {
        let sql = format!(
            "INSERT INTO ownership (table_id, node) SELECT $1, $2 FROM set_config('synchronous_commit', 'off', true)
             ON CONFLICT (table_id) DO UPDATE SET node = $2, epoch = excluded.epoch, attendance = NULL
             WHERE ownership.node IS NULL OR ownership.node = $2 RETURNING epoch, {SERVER}"
        );
        let claimed = self.db.query_values(&sql, &[&table.as_str(), &self.node.0]);
        let Some(row) = claimed
            .inspect_err(|error| self.on_uncertain_error(error))?
            .pop()
        else {
            return Ok(false);
        };
        self.epochs.insert(table, Epoch::from_row(&row)?);
        Ok(true)
    }
}

impl Sql for FencedWriter {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.db.execute(sql, params)
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        // A table that was claimed and then could not be read must be freed.
        (self.db.query(sql, params)).inspect_err(|error| self.on_uncertain_error(error))
    }
}

impl Database for FencedWriter {
    fn begin(&mut self) -> StoreResult<()> {
        self.db.begin()
    }

    fn commit(&mut self) -> StoreResult<()> {
        let Staged {
            must_own,
            entries,
            created,
            released,
        } = std::mem::take(&mut self.staged);
        if !must_own.is_empty() {
            self.check_ownership(must_own)?;
        }
        if !entries.is_empty() {
            self.write_entries(&entries)?;
        }
        if !released.is_empty() {
            self.delete_ownership(&released)?;
        }
        self.db
            .commit()
            .inspect_err(|error| self.on_uncertain_error(error))?;
        for table in &released {
            self.epochs.remove(table);
        }
        self.epochs.extend(created);
        Ok(())
    }

    fn roll_back(&mut self) {
        self.staged = Staged::default();
        self.db.roll_back();
    }

    fn append(&mut self, table: TableId, number: u64, step: &str) -> StoreResult<()> {
        self.staged.entries.push(Entry {
            table,
            number: number as i64,
            json: step.to_owned(),
        });
        Ok(())
    }

    fn steps(&mut self, table: TableId) -> StoreResult<String> {
        let sql = r"SELECT coalesce(string_agg(step || E'\n', '' ORDER BY seq), '') FROM journal WHERE table_id = $1";
        let rows = self.query(sql, &[Param::Text(table.as_str())])?;
        rows.iter().map(|row| row.text(0)).collect()
    }

    fn delete_steps(&mut self, table: TableId) -> StoreResult<()> {
        self.db
            .execute_values(
                "DELETE FROM journal WHERE table_id = $1",
                &[&table.as_str()],
            )
            .map(drop)
    }

    fn lock_ratings(&mut self) -> StoreResult<()> {
        self.db.execute_batch(locks::RATINGS)
    }

    fn claim_new(&mut self, table: TableId) -> StoreResult<()> {
        let sql = format!(
            "INSERT INTO ownership (table_id, node) VALUES ($1, $2) RETURNING epoch, {SERVER}"
        );
        for row in self
            .db
            .query_values(&sql, &[&table.as_str(), &self.node.0])?
        {
            self.staged.created.push((table, Epoch::from_row(&row)?));
        }
        Ok(())
    }

    fn claim(&mut self, table: TableId) -> StoreResult<Option<NodeId>> {
        let owner_if_it_exists = "SELECT (SELECT node FROM ownership WHERE table_id = $1)
            WHERE EXISTS (SELECT FROM tables WHERE id = $1) OR EXISTS (SELECT FROM records WHERE id = $1)";
        while let Some(row) = self
            .db
            .query_values(owner_if_it_exists, &[&table.as_str()])?
            .pop()
        {
            let other = row
                .maybe_int(0)?
                .map(NodeId)
                .filter(|owner| *owner != self.node);
            if other.is_some() || self.try_claim(table)? {
                return Ok(other);
            }
        }
        Ok(None)
    }

    fn require_ownership(&mut self, table: TableId) -> StoreResult<()> {
        if !self.epochs.contains_key(&table) {
            return Err(StoreError::NotOwner);
        }
        self.staged.must_own.insert(table);
        Ok(())
    }

    fn release(&mut self, table: TableId) {
        self.staged.released.push(table);
    }
}
