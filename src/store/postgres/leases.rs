//! A node's lease, which goes only by PostgreSQL's clock, and the tables that have lost their owner.

use super::NodeId;
use super::connection::Postgres;
use crate::protocol::TableId;
use crate::store::error::StoreResult;

const LEASE_SECONDS: f64 = 6.0;
/// Small, so that the surviving nodes share a dead one's tables.
const UNOWNED_TABLES_PER_QUERY: i64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lease {
    Renewed,
    /// The old lease has ended, so the node owns no table any more.
    Replaced,
}

pub fn register(db: &mut Postgres, node: NodeId) -> StoreResult<()> {
    end_lease(db, node)?;
    let sql = "INSERT INTO nodes VALUES ($1, clock_timestamp() + make_interval(secs => $2))";
    db.execute_values(sql, &[&node.0, &LEASE_SECONDS]).map(drop)
}

/// Returns whether the lease still held.
pub fn renew(db: &mut Postgres, node: NodeId) -> StoreResult<bool> {
    let sql = "UPDATE nodes SET lease_until = clock_timestamp() + make_interval(secs => $2)
               WHERE id = $1 AND lease_until > clock_timestamp()";
    Ok(db.execute_values(sql, &[&node.0, &LEASE_SECONDS])? == 1)
}

/// Also frees all the node's tables.
pub fn end_lease(db: &mut Postgres, node: NodeId) -> StoreResult<()> {
    db.execute_values("DELETE FROM nodes WHERE id = $1", &[&node.0])
        .map(drop)
}

/// Ends the leases that have run out, and returns some tables that should be in a node's memory.
pub fn unowned_tables(db: &mut Postgres) -> StoreResult<Vec<TableId>> {
    db.execute_values(
        "DELETE FROM nodes WHERE id IN
         (SELECT id FROM nodes WHERE lease_until <= clock_timestamp() FOR UPDATE SKIP LOCKED)",
        &[],
    )?;
    db.execute_values(
        "DELETE FROM ownership WHERE table_id IN
         (SELECT table_id FROM ownership WHERE node IS NULL
          AND NOT EXISTS (SELECT FROM tables WHERE id = table_id AND asleep_since IS NULL) FOR UPDATE SKIP LOCKED)",
        &[],
    )?;
    let sql = "SELECT table_id FROM ownership WHERE node IS NULL ORDER BY random() LIMIT $1";
    db.query_values(sql, &[&UNOWNED_TABLES_PER_QUERY])?
        .iter()
        .map(|row| row.parsed(0))
        .collect()
}
