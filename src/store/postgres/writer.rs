//! The connection that writes. A transaction commits only if this node's lease holds, and it
//! still has the epoch of every table that the transaction changes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::NodeId;
use super::connection::Postgres;
use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

type Epoch = i64;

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
    steps: Vec<(TableId, i64, String)>,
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
        if matches!(error, StoreError::Unreachable(_)) {
            self.epochs.clear();
            self.outcome_unknown.store(true, Ordering::SeqCst);
        }
    }

    fn with_epochs<'a>(
        &self,
        tables: impl Iterator<Item = &'a TableId>,
    ) -> (Vec<&'a str>, Vec<Epoch>) {
        tables
            .filter_map(|table| Some((table.as_str(), *self.epochs.get(table)?)))
            .unzip()
    }

    /// The lock makes a takeover wait for this transaction, and so see what it wrote.
    fn check_ownership(&mut self, must_own: &HashSet<TableId>) -> StoreResult<()> {
        let (tables, epochs) = self.with_epochs(must_own.iter());
        let held = self.db.execute_values(
            "SELECT FROM ownership JOIN unnest($2::text[], $3::bigint[]) AS named (table_id, epoch) USING (table_id, epoch)
             WHERE node = $1 AND EXISTS (SELECT FROM nodes WHERE id = $1 AND lease_until > clock_timestamp())
             FOR SHARE OF ownership",
            &[&self.node.0, &tables, &epochs],
        )?;
        if held == must_own.len() as u64 {
            Ok(())
        } else {
            Err(StoreError::NotOwner)
        }
    }

    fn write_steps(&mut self, steps: &[(TableId, i64, String)]) -> StoreResult<()> {
        let (tables, (seqs, steps)): (Vec<_>, (Vec<_>, Vec<_>)) = steps
            .iter()
            .map(|(table, seq, step)| (table.as_str(), (*seq, step.as_str())))
            .unzip();
        let sql = "INSERT INTO journal SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[])";
        self.db
            .execute_values(sql, &[&tables, &seqs, &steps])
            .map(drop)
    }

    fn delete_ownership(&mut self, released: &[TableId]) -> StoreResult<()> {
        let (tables, epochs) = self.with_epochs(released.iter());
        let sql = "DELETE FROM ownership WHERE node = $1
                   AND (table_id, epoch) IN (SELECT * FROM unnest($2::text[], $3::bigint[]))";
        self.db
            .execute_values(sql, &[&self.node.0, &tables, &epochs])
            .map(drop)
    }

    /// Returns whether the table was free. It is not synced, because the table's next write is.
    fn try_claim(&mut self, table: TableId) -> StoreResult<bool> {
        let claimed = self.db.query_values(
            "INSERT INTO ownership (table_id, node) SELECT $1, $2 FROM set_config('synchronous_commit', 'off', true)
             ON CONFLICT (table_id) DO UPDATE SET node = $2, epoch = excluded.epoch, attendance = NULL
             WHERE ownership.node IS NULL OR ownership.node = $2 RETURNING epoch",
            &[&table.as_str(), &self.node.0],
        );
        let Some(row) = claimed
            .inspect_err(|error| self.on_uncertain_error(error))?
            .pop()
        else {
            return Ok(false);
        };
        self.epochs.insert(table, row.int(0)?);
        Ok(true)
    }
}

impl Sql for FencedWriter {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.db.execute(sql, params)
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.db.query(sql, params)
    }
}

impl Database for FencedWriter {
    fn begin(&mut self) -> StoreResult<()> {
        self.db.begin()
    }

    fn commit(&mut self) -> StoreResult<()> {
        let Staged {
            must_own,
            steps,
            created,
            released,
        } = std::mem::take(&mut self.staged);
        if !must_own.is_empty() {
            self.check_ownership(&must_own)?;
        }
        if !steps.is_empty() {
            self.write_steps(&steps)?;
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

    fn append(&mut self, table: TableId, seq: u64, step: &str) -> StoreResult<()> {
        self.staged.steps.push((table, seq as i64, step.to_owned()));
        Ok(())
    }

    fn steps(&mut self, table: TableId) -> StoreResult<String> {
        let sql = r"SELECT coalesce(string_agg(step || E'\n', '' ORDER BY seq), '') FROM journal WHERE table_id = $1";
        let rows = self.db.query_values(sql, &[&table.as_str()])?;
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

    /// Every node reports its time, and the same minute must count only once.
    fn claim_new(&mut self, table: TableId) -> StoreResult<()> {
        let sql = "INSERT INTO ownership (table_id, node) VALUES ($1, $2) RETURNING epoch";
        for row in self
            .db
            .query_values(sql, &[&table.as_str(), &self.node.0])?
        {
            self.staged.created.push((table, row.int(0)?));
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

    fn require_ownership(&mut self, table: TableId) {
        self.staged.must_own.insert(table);
    }

    fn release(&mut self, table: TableId) {
        self.staged.released.push(table);
    }
}
