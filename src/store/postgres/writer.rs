//! The connection that writes. A transaction commits only if this node's lease holds, and it
//! still has the epoch of every table that the transaction changes.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::NodeId;
use super::connection::Postgres;
use crate::protocol::TableId;
use crate::store::database::{Database, Param, Row, Sql};
use crate::store::error::{StoreError, StoreResult};

type Epoch = i64;

pub struct Fenced {
    db: Postgres,
    node: NodeId,
    epochs: HashMap<TableId, Epoch>,
    /// Set when it is unknown whether a commit or a claim took effect.
    in_doubt: Arc<AtomicBool>,
    staged: Staged,
}

/// What the open transaction does, held back so that a group costs few round trips.
#[derive(Default)]
struct Staged {
    guarded: HashSet<TableId>,
    steps: Vec<(TableId, i64, String)>,
    founded: Vec<(TableId, Epoch)>,
    released: Vec<TableId>,
}

impl Fenced {
    pub fn new(db: Postgres, node: NodeId, in_doubt: Arc<AtomicBool>) -> Self {
        Self {
            db,
            node,
            epochs: HashMap::new(),
            in_doubt,
            staged: Staged::default(),
        }
    }

    /// Memory may now be behind the database, so no table writes again before it is reloaded.
    fn doubt_on(&mut self, error: &StoreError) {
        if matches!(error, StoreError::Unreachable(_)) {
            self.epochs.clear();
            self.in_doubt.store(true, Ordering::SeqCst);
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
    fn check_fence(&mut self, guarded: &HashSet<TableId>) -> StoreResult<()> {
        let (tables, epochs) = self.with_epochs(guarded.iter());
        let held = self.db.change(
            "SELECT FROM ownership JOIN unnest($2::text[], $3::bigint[]) AS named (table_id, epoch) USING (table_id, epoch)
             WHERE node = $1 AND EXISTS (SELECT FROM nodes WHERE id = $1 AND lease_until > clock_timestamp())
             FOR SHARE OF ownership",
            &[&self.node.0, &tables, &epochs],
        )?;
        if held == guarded.len() as u64 {
            Ok(())
        } else {
            Err(StoreError::Fenced)
        }
    }

    fn write_steps(&mut self, steps: &[(TableId, i64, String)]) -> StoreResult<()> {
        let (tables, (seqs, steps)): (Vec<_>, (Vec<_>, Vec<_>)) = steps
            .iter()
            .map(|(table, seq, step)| (table.as_str(), (*seq, step.as_str())))
            .unzip();
        let sql = "INSERT INTO journal SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[])";
        self.db.change(sql, &[&tables, &seqs, &steps]).map(drop)
    }

    fn delete_ownership(&mut self, released: &[TableId]) -> StoreResult<()> {
        let (tables, epochs) = self.with_epochs(released.iter());
        let sql = "DELETE FROM ownership WHERE node = $1
                   AND (table_id, epoch) IN (SELECT * FROM unnest($2::text[], $3::bigint[]))";
        self.db
            .change(sql, &[&self.node.0, &tables, &epochs])
            .map(drop)
    }

    /// Returns whether the table was free. The commit need not be synced: the first write's is.
    fn take(&mut self, table: TableId) -> StoreResult<bool> {
        let taken = self.db.rows(
            "INSERT INTO ownership (table_id, node) SELECT $1, $2 FROM set_config('synchronous_commit', 'off', true)
             ON CONFLICT (table_id) DO UPDATE SET node = $2, epoch = excluded.epoch, attendance = NULL
             WHERE ownership.node IS NULL OR ownership.node = $2 RETURNING epoch",
            &[&table.as_str(), &self.node.0],
        );
        let Some(row) = taken.inspect_err(|error| self.doubt_on(error))?.pop() else {
            return Ok(false);
        };
        self.epochs.insert(table, row.int(0)?);
        Ok(true)
    }
}

impl Sql for Fenced {
    fn execute(&mut self, sql: &str, params: &[Param]) -> StoreResult<u64> {
        self.db.execute(sql, params)
    }

    fn query(&mut self, sql: &str, params: &[Param]) -> StoreResult<Vec<Row>> {
        self.db.query(sql, params)
    }
}

impl Database for Fenced {
    fn begin(&mut self) -> StoreResult<()> {
        self.db.begin()
    }

    fn commit(&mut self) -> StoreResult<()> {
        let Staged {
            guarded,
            steps,
            founded,
            released,
        } = std::mem::take(&mut self.staged);
        if !guarded.is_empty() {
            self.check_fence(&guarded)?;
        }
        if !steps.is_empty() {
            self.write_steps(&steps)?;
        }
        if !released.is_empty() {
            self.delete_ownership(&released)?;
        }
        self.db.commit().inspect_err(|error| self.doubt_on(error))?;
        for table in &released {
            self.epochs.remove(table);
        }
        self.epochs.extend(founded);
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
        let rows = self.db.rows(sql, &[&table.as_str()])?;
        rows.iter().map(|row| row.text(0)).collect()
    }

    fn forget_steps(&mut self, table: TableId) -> StoreResult<()> {
        self.db
            .change(
                "DELETE FROM journal WHERE table_id = $1",
                &[&table.as_str()],
            )
            .map(drop)
    }

    fn tidy(&mut self) -> StoreResult<()> {
        Ok(())
    }

    /// Every node reports its time, and the same minute must count only once.
    fn add_uptime(&mut self, elapsed: Duration) -> StoreResult<()> {
        let sql = "UPDATE uptime SET advanced_at = clock_timestamp(),
                   millis = millis + least($1, (1000 * extract(epoch FROM clock_timestamp() - advanced_at))::bigint)";
        self.db
            .change(sql, &[&(elapsed.as_millis() as i64)])
            .map(drop)
    }

    fn own_new(&mut self, table: TableId) -> StoreResult<()> {
        let sql = "INSERT INTO ownership (table_id, node) VALUES ($1, $2) RETURNING epoch";
        for row in self.db.rows(sql, &[&table.as_str(), &self.node.0])? {
            self.staged.founded.push((table, row.int(0)?));
        }
        Ok(())
    }

    fn claim(&mut self, table: TableId) -> StoreResult<Option<NodeId>> {
        let owner_if_it_exists = "SELECT (SELECT node FROM ownership WHERE table_id = $1)
            WHERE EXISTS (SELECT FROM tables WHERE id = $1) OR EXISTS (SELECT FROM records WHERE id = $1)";
        while let Some(row) = self.db.rows(owner_if_it_exists, &[&table.as_str()])?.pop() {
            let other = row
                .maybe_int(0)?
                .map(NodeId)
                .filter(|owner| *owner != self.node);
            if other.is_some() || self.take(table)? {
                return Ok(other);
            }
        }
        Ok(None)
    }

    fn guard(&mut self, table: TableId) {
        self.staged.guarded.insert(table);
    }

    fn release(&mut self, table: TableId) {
        self.staged.released.push(table);
    }
}
